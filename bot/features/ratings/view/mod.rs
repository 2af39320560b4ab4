//! The leaderboard, a profile and the closing of a season.

pub mod leaderboard;
pub mod profile;
pub mod season;
