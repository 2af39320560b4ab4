//! All SQL. The database is the truth: what is kept in memory is a copy, which can be dropped at any time.

mod absences;
mod alerts;
mod application;
mod backup;
mod boards;
mod cache;
mod champions;
mod chores;
mod columns;
mod db;
mod erasure;
mod errands;
mod files;
mod housekeeping;
mod inspect;
mod ladders;
mod members;
mod migrations;
mod open;
mod open_error;
mod outside;
mod puzzles;
mod queued;
mod ratings;
mod rerating;
mod servers;
mod standings;
mod table_row;
mod tables;
mod tables_find;
mod tournaments;
mod votes;
mod writer;

pub use backup::backup;
pub use db::{Db, Store};
pub use files::try_creating_in;
pub use inspect::inspect;
#[cfg(test)]
pub use migrations::latest_format;
pub use sqlx::{Error, Result};
pub use tables_find::Owner;
