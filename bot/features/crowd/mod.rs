//! Crowd games, in which a whole channel plays against the computer and votes for each move.

mod actions;
pub mod commands;
pub mod model;
pub mod queries;
pub mod view;
