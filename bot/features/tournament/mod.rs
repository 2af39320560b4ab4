//! Tournaments: signups, pairings, rounds and titles.

mod actions;
mod champion;
pub mod commands;
pub mod jobs;
pub mod model;
mod queries;
pub mod rounds;
pub mod view;
