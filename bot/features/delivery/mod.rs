//! Decides which boards are redrawn and which players are pinged when a table changes.

pub mod consent;
pub mod events;
pub mod jobs;
pub mod pings;
pub mod queries;
pub mod view;
