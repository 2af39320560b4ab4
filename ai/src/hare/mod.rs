//! The computer at Hare and Tortoise.
//!
//! It reads every hand. In the classic rules hands are secret, but each change to one follows from the
//! moves and cards that all can see, so this is only the counting that a person could do.

mod casual;
mod eval;
mod guess;
mod model;
mod network;
mod player;
mod reason;
mod search;
mod table;
mod table_cache;
#[doc(hidden)]
pub mod tuning;

pub(crate) use network::FEATURES;
pub(crate) use player::{analyse, inputs, warm_up};
pub use reason::Reason;
#[doc(hidden)]
pub use tuning as lab;
