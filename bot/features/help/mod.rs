//! `/help` and each game's rules.

pub mod commands;
pub mod view;
