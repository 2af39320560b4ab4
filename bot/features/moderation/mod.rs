//! What moderators can do to games and members.

pub mod commands;
mod queries;
mod view;
