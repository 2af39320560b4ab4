//! A Discord bot for Hare and Tortoise and Beast chess, which also plays in a terminal.
//!
//! `docs/architecture.md` follows a move through these modules.

mod app;
mod base;
mod cli;
mod config;
mod discord;
mod features;
mod games;
mod handler;
mod runtime;
mod store;
mod table;
mod terminal;
mod ui;

pub use crate::cli::Cli;
#[cfg(test)]
mod tests;
