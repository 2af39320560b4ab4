//! Crowds' games, and the votes in them.

mod ballots;
mod crowds;
