//! All SQL. The database is the truth: what is kept in memory is a copy, which can be dropped at any time.

mod application;
mod backup;
mod boards;
pub mod cache;

pub mod columns;
mod db;

mod files;
mod housekeeping;
mod inspect;
mod jobs;
mod members;
mod migrations;
pub mod model;
mod open;
mod open_error;
mod outside;
pub mod pseudonyms;
mod queued;
pub mod servers;
mod table_row;
mod tables;
mod tables_find;
mod writer;

pub use backup::backup;
pub use db::{Db, Store};
pub use files::try_creating_in;
pub use inspect::inspect;
pub use jobs::{DueJob, Runner};
#[cfg(test)]
pub use migrations::latest_format;
pub use sqlx::{Error, Result};
pub use tables_find::Owner;
