//! Tournaments.

mod find;
mod row;
mod write;
