//! An opponent that follows a player's results.

mod ladder;
mod strength;

pub use ladder::Ladder;
pub use strength::Strength;
