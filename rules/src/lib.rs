//! The rules of Hare and Tortoise and of Beast chess, and their game records.
//!
//! ```
//! use menagerie_rules::{Game, Seat, hare};
//!
//! let mut race = hare::Race::new(hare::Preset::Standard, 2)?;
//! // Square 3 is a hare, so the move needs a die roll. Luck is always an argument.
//! let events = race.play("a3".parse()?, Some(hare::Luck::Roll(5)))?;
//!
//! assert_eq!(events[1], hare::Event::Rolled { seat: Seat(0), roll: 5, gain: 50 });
//! assert_eq!(race.player(Seat(0)).carrots(), 95 - 6 + 50);
//! assert_eq!(race.to_move(), Some(Seat(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here reads a clock, a file or a random number. A face-down animal has no identity until a
//! flip is given one, so a position can be handed to anybody without leaking the deal.

#![warn(missing_docs)]

pub mod beast;
mod entry;
mod game;
pub mod hare;
mod record;

pub use entry::{Entry, EntryError, NotationError};
pub use game::{Chances, Departure, Game, MOST_PLAYERS, Outcome, Seat, SetupError};
pub use record::{Record, RecordError};
