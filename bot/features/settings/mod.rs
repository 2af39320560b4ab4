//! A server's settings.

pub mod actions;
pub mod commands;
mod pages;
pub mod queries;
pub mod view;
