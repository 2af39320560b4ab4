//! Which boards are redrawn and which players are pinged when a table changes.

pub mod events;
pub mod pings;
pub mod view;
