//! A Discord bot for Hare and Tortoise and Beast chess, which also plays in a terminal.
//!
//! `docs/architecture.md` follows a move through these modules.

mod actions;
mod app;
mod backups;
mod buttons;
mod cli;
mod clock;
mod commands;
mod config;
mod delivery;
mod directory;
mod discord;
mod encoding;
mod games;
mod ids;
mod model;
mod place;
mod pool;
mod reply;
mod request;
mod settings;
mod store;
mod sync;
mod table;
mod tasks;
mod terminal;
mod tiles;
mod time;
mod tournament;
mod view;
mod words;

pub use cli::Cli;
#[cfg(test)]
mod tests;
