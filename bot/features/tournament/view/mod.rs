//! A tournament's public message, its announcements, and its private screens.

mod board;
pub mod details;
mod frame;
mod list;
pub mod notices;
pub mod questions;
pub mod reports;
mod results;
mod series;
pub mod shortcuts;
mod standings;

pub use board::board;
pub use frame::LONGEST_NAME;
pub use list::{ListPage, line};
pub use results::results;
pub use series::series_table;
pub use standings::{games, standings};
