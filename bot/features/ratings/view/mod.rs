//! The leaderboard, a profile and the closing of a season.

pub mod chart;
pub mod leaderboard;
pub mod profile;
pub mod season;
