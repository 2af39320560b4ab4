//! A member's own games, preferences, absences and data.

mod absence;
mod away;
pub mod commands;
pub mod jobs;
pub mod queries;
pub mod removal;
mod view;
