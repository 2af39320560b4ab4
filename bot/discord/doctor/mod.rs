//! The `menagerie doctor` command, which finds what would stop the bot without starting it.

mod channel;
mod checks;
mod report;
mod samples;

pub use checks::doctor;
