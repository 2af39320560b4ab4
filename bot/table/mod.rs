//! A game among people: its lobby, seats, clock, luck and result. Nothing here does I/O.

mod beast;
mod clock;
mod difficulty;
mod first;
mod hare;
mod lobby;
mod luck;
mod moves;
mod opening;
mod play;
mod playable;
mod proof;
pub mod rating;
mod seats;
mod sitter;
mod stage;
mod state;
mod terms;
mod timer;

pub use difficulty::Difficulty;
pub use first::{First, Hand, Opening};
pub use lobby::NewTable;
pub use luck::Seed;
pub use moves::{MoveLog, Played};
pub use playable::{Playable, Story};
pub use proof::verify;
pub use sitter::{Feat, Finish, Offer, Placing, Player, Sitter};
pub use stage::{Cancellation, Stage};
pub use state::{Damaged, Table, Tabletop};
pub use terms::{Pace, RulesJson, Terms};
pub use timer::{Stop, Timer};
