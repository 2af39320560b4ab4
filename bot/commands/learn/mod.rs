//! Learning a game, and looking back on one.

mod daily;
mod exercise;
mod family;
mod past;
mod puzzle;
mod replay;
mod review;
mod tutorial;

pub use daily::prepare_puzzles;
pub(super) use family::family;
