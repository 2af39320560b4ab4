//! The command line.

mod arena;
mod command_line;
mod engine;
mod external_engine;
mod logging;
mod setup;
mod verify;

pub use command_line::Cli;
