//! What moderators can do to games and members.

pub mod commands;
pub mod queries;
mod view;
