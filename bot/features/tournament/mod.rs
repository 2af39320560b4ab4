//! Tournaments: signups, pairings, rounds and titles.

pub mod actions;
pub mod champion;
pub mod commands;
pub mod ending;
pub mod erasure;
pub mod events;
pub mod jobs;
pub mod model;
pub mod old_buttons;
pub mod publish;
pub mod queries;
mod reminders;
pub mod rounds;
pub mod stalls;
pub mod timers;
pub mod view;
