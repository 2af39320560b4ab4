//! What finished games add up to.

mod histories;
mod leaderboards;
mod rerating;
mod results;
mod seasons;

pub use histories::{achievements, history, past_games, rivals};
pub use leaderboards::{ladder_size, podiums, standing, standings};
pub use rerating::{rerate, unrate};
pub use results::rate;
pub use seasons::{busiest_channel, running_rated};
