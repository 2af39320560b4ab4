//! A server's game room: its home panel, its daily post, and the welcome that offers it.

pub mod actions;
pub mod commands;
pub mod delivery;
pub mod model;
pub mod plan;
pub mod publisher;
pub mod queries;
mod schedule;
pub mod view;
