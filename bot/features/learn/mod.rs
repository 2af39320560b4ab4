//! Tutorials, daily puzzles, replays and reviews.

pub mod commands;
pub mod model;
mod queries;
pub mod view;
