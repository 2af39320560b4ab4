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
//!
//! | Trait | Lets the computer |
//! |---|---|
//! | [`Brain`] | Choose a move, and estimate each seat's winning chance |
//! | [`Coach`] | Say why a move is good or bad, for hints and reviews |
//! | [`Adjudicate`] | Tell when a game is as good as over |
//! | [`Puzzles`] | Make puzzles with a proved solution |
//! | [`arena::Deal`] | Replay the same luck with the seats exchanged |

#![warn(missing_docs)]

mod adjudication;
pub mod arena;
pub mod beast;
mod brain;
mod budget;
mod coach;
pub mod hare;
mod luck;
mod matched;
mod network;
mod puzzle;
mod review;
pub mod training;
mod warm_up;

pub use adjudication::{Adjudicate, Verdict};
pub use brain::{Brain, Level, Scores};
pub use budget::Budget;
pub use coach::{Coach, Line};
pub use matched::{Ladder, Strength};
pub use puzzle::{Puzzle, Puzzles};
pub use review::{Assessment, Cause, Mistake, Review, Reviewer, TurningPoint, assess, review};
pub use warm_up::warm_up;
