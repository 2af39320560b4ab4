//! The SQL for ratings, leaderboards, seasons and members' histories.

mod activity;
mod histories;
mod leaderboards;
mod meetings;
mod rerating;
mod results;
mod seasons;

pub use activity::mark_some_inactive;
pub use histories::{achievements, history, past_games, rating_curve, rivals};
pub use leaderboards::{leaderboard_size, podiums, standing, standings};
pub use meetings::{erase_meetings, forget_old_meetings};
pub use rerating::{rerate, unrate};
pub use results::rate;
pub use seasons::{busiest_channel, running_rated};
