//! Moderators' commands for games and members.

pub mod bans;
pub mod commands;
pub mod history;
pub mod jobs;
pub mod model;
pub mod queries;
mod view;
