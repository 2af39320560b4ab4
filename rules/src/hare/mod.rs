//! Hare and Tortoise: a race for 2 to 6, paid for in carrots.

mod card;
mod event;
mod legal;
mod notation;
mod position;
mod preset;
mod race;
mod track;
mod turn;

pub use card::Card;
pub use event::{Ending, Event, Refusal};
pub use notation::{Luck, Move, Runner};
pub use position::{PlayerPosition, Position};
pub use preset::Preset;
pub use race::{Duty, Moves, Player, ROUND_LIMIT, Race};
pub use track::{Carrots, Square, Tile, cost, reach};
