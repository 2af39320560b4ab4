//! Tutorials, daily puzzles, replays and reviews.

pub mod commands;
pub mod model;
pub mod queries;
pub mod view;
