//! A member's own games, preferences, absences and data.

mod absence;
mod away;
pub mod commands;
mod queries;
mod view;
