//! The bot without a front end. It takes a request or a due time, runs it, commits once and announces.

mod application;
mod chores;
mod computer;
mod debts;
mod errands;
mod handle;
mod jobs;
mod overview;
mod places;
mod requests;
mod scheduler;
mod tournaments;
mod waking;

pub use handle::App;
pub use overview::TableSummary;
pub use places::PlaceEvent;

pub use crate::config::Config;
