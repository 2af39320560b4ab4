//! The computer at Beast chess.

mod adjudication;
mod board;
mod casual;
mod endgame;
mod eval;
mod flaw;
mod hard;
mod material;
mod network;
mod player;
mod reason;
mod search;
mod sparring;
mod tactics;
mod threat;
mod transposition;
pub mod tuning;
mod weights;

pub use flaw::Flaw;
pub(crate) use hard::analyse;
pub(crate) use network::{FEATURES, HEAD, inputs};
pub(crate) use player::warm_up;
pub use reason::{Merit, Reason};
pub use threat::Threat;
