//! The bot without a front end. It takes a request or a due time, runs it, commits once and announces.

mod application;
mod computer;
mod handle;
mod overview;
mod places;
mod requests;
mod scheduler;
mod thoughts;

pub use handle::App;
pub use places::PlaceEvent;

pub use crate::config::Config;
