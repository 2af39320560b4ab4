//! The computer at Beast chess.

mod board;
mod cast;
mod casual;
mod endgame;
mod eval;
mod hard;
mod player;
mod reason;
mod retrograde;
mod search;
mod transposition;
#[doc(hidden)]
pub mod tuning;
mod weights;

pub(crate) use player::warm_up;
pub use reason::Reason;
#[doc(hidden)]
pub use tuning as lab;
