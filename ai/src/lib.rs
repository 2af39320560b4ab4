//! Computer players for Hare and Tortoise and Beast chess, with game reviews, daily puzzles and an arena.
//!
//! ```
//! use menagerie_ai::{Brain, Budget, Level};
//! use menagerie_rules::{Game, hare};
//!
//! let race = hare::Race::new(hare::Preset::Standard, 2)?;
//! let mv = race.think(&(), Level::Hard, Budget::nodes(2_000), 7).expect("the race is running");
//! assert!(race.check(mv).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A player is given the public position and its own seat's secrets. It never sees the deal or the dice.

pub mod arena;
pub mod beast;
mod brain;
mod budget;
pub mod hare;
mod luck;
mod matched;
mod network;
mod puzzle;
mod review;
#[doc(hidden)]
pub mod training;
mod verdict;
mod warm_up;

pub use brain::{Brain, Level};
pub use budget::Budget;
pub use matched::{Ladder, Strength};
pub use puzzle::{Puzzle, Puzzles};
pub use review::{Mistake, Review, review};
#[doc(hidden)]
pub use verdict::Verdict;
pub use warm_up::warm_up;
