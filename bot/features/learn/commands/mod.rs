//! The handlers of tutorials, puzzles, replays and reviews.

pub mod daily;
mod exercise;
mod mistake;
mod past_games;
mod practice;
mod puzzle;
mod replay;
mod review;
mod routes;
mod solving;
mod tutorial;

pub use puzzle::open_listed_puzzle;
pub use routes::routes;
