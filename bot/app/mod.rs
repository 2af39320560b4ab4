//! The bot without a front end. It takes a request or a due time, runs it, commits once and announces.

mod application;
pub mod backups;
mod chore_steps;
mod chores;
mod computer;
mod debts;
mod dispatch;
mod errands;
mod handle;
mod jobs;
mod overview;
mod places;
pub mod registry;
mod requests;
mod scheduler;
mod tournaments;
mod waking;

pub use handle::App;
pub use overview::TableSummary;
pub use places::PlaceEvent;
