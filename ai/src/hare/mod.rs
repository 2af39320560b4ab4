//! The computer at Hare and Tortoise.
//!
//! The computer reads every hand. In the classic rules hands are secret, but each change to a hand follows from moves
//! and cards that everybody sees. So the computer only counts as a person could.

mod casual;
mod eval;
mod flaw;
mod landing;
mod model;
mod move_order;
mod network;
mod player;
mod reason;
mod search;
mod table;
mod table_cache;
mod threat;
pub mod tuning;

pub use flaw::Flaw;
pub(crate) use network::FEATURES;
pub(crate) use player::{analyse, inputs, warm_up};
pub use reason::{Merit, Reason};
pub use threat::Threat;
