//! Ratings, seasons, the leaderboard and profiles.

pub mod commands;
pub mod events;
pub mod model;
mod queries;
pub mod season;
pub mod view;
