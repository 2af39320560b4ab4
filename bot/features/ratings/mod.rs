//! Ratings, seasons, the leaderboard and profiles.

pub mod commands;
pub mod events;
pub mod model;
pub mod queries;
pub mod season;
pub mod view;
