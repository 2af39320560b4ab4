//! A Discord bot for Hare and Tortoise and Beast chess, which also plays in a terminal.
//!
//! `docs/architecture.md` follows a move through these modules.

mod app;
mod commands;
mod encoding;
mod games;
mod ids;
mod reply;
mod request;
mod settings;
mod store;
mod table;
mod view;
mod words;
