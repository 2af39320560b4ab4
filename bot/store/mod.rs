//! All SQL. The database is the truth: what is kept in memory is a copy, which can be dropped at any time.

mod boards;
mod cache;
mod columns;
mod db;
mod erasure;
mod file;
mod housekeeping;
mod members;
mod puzzles;
mod queued;
mod ratings;
mod servers;
mod standings;
mod table_row;
mod tables;
mod tables_find;
mod tournaments;
mod writer;

pub use db::{Db, Store};
pub use file::{backup, inspect};
pub use sqlx::{Error, Result};
