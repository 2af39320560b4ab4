//! Moves that a player chooses out of turn, and that are played for them when their turn comes.

pub mod actions;
pub mod commands;
pub mod events;
mod model;
pub mod view;
