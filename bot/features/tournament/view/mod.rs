//! A tournament's one public message, what it tells its channel, and the private screens behind them.

mod board;
mod frame;
mod list;
pub mod notices;
pub mod questions;
pub mod reports;
mod results;
mod standings;

pub use board::board;
pub use frame::LONGEST_NAME;
pub use list::{ListPage, line};
pub use results::results;
pub use standings::{games, standings};
