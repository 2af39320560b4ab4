//! A server's settings.

pub mod commands;
pub mod view;
