//! The bot without a front end. It runs a request, a timer or a job, commits the changes, and announces the boards that
//! changed.

mod application;
mod backpressure;
pub mod backups;

mod computer;

mod dispatch;

mod events;
mod failed_requests;
mod homes;
mod jobs;
mod lifecycle;
mod outbox;
mod overview;
mod places;
mod private_views;
mod refusals;
pub mod registry;
mod requests;
mod scheduler;
mod timers;
mod tournaments;
mod unknown_buttons;
mod votes;
mod workers;

pub use lifecycle::App;
pub use overview::TableSummary;

pub use crate::features::places::events::PlaceEvent;
pub use crate::features::play::private_view::PrivateView;
