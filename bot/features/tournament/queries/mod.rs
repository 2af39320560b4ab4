//! Tournaments.

mod champions;
mod find;
mod row;
mod write;
