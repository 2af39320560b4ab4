//! Daily puzzles: positions drawn from a seed until one is proved to have a single winning first move.

mod beast;
mod dice;
mod goal;
mod hare;
mod proof;

pub use goal::{Puzzle, Puzzles};
