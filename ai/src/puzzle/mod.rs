//! Puzzles: positions drawn from a seed, and proved to have a single winning first move.

mod beast;
mod goal;
mod hare;
mod proof;
mod random;

pub use goal::{Puzzle, Puzzles};
