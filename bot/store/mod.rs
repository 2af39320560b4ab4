//! The database, and the SQL that all features share. The database is the source of truth: whatever is in memory is a
//! copy that can be dropped at any time.

mod application;
mod backup;
mod boards;
pub mod cache;
mod checkpoint;
pub mod columns;
mod db;
mod erasure_log;
mod files;
mod health;
mod housekeeping;
mod inspect;
mod jobs;
mod members;
mod migrations;
pub mod model;
mod old_copies;
mod open;
mod open_error;
mod outside;
pub mod pseudonyms;
mod queued;
mod restore;
pub mod servers;
mod table_queries;
mod table_row;
mod tables;
mod writer;

pub use backup::backup;
pub use db::{Db, Store};
pub use erasure_log::log_erasure;
pub use files::try_creating_in;
pub use inspect::inspect;
pub use jobs::{DueJob, Runner};
pub use old_copies::expire_old_copies;
pub use open_error::OpenError;
pub use restore::restore;
pub use sqlx::{Error, Result};
pub use table_queries::Owner;
