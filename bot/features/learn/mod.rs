//! Tutorials, puzzles, replays and reviews.

pub mod actions;
pub mod commands;
pub mod model;
pub mod queries;
pub mod view;
