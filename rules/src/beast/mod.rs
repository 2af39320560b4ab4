//! Beast chess: a duel of 16 face-down animals on a 4×4 board.

mod animal;
mod duel;
mod event;
mod options;
mod position;
mod square;
mod turn;

pub use animal::{Animal, Rank, Side};
pub use duel::{CHASE_LIMIT, Cell, Duel, Moves, QUIET_LIMIT};
pub use event::{Ending, Event, Refusal};
pub use options::{Chase, Clash, Options, Order, Rat};
pub use position::Position;
pub use square::{Move, Square};
