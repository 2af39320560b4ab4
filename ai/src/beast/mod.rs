//! The computer at Beast chess.

mod board;
mod casual;
mod dead_ends;
mod endgame;
mod eval;
mod hard;
mod network;
mod player;
mod reason;
mod search;
mod transposition;
#[doc(hidden)]
pub mod tuning;
mod weights;

pub(crate) use hard::analyse;
pub(crate) use network::{FEATURES, HEAD, inputs};
pub(crate) use player::warm_up;
pub use reason::Reason;
#[doc(hidden)]
pub use tuning as lab;
