//! A move that a player has chosen ahead of their turn.

use menagerie_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::base::time::WallTime;

/// A move that waits for its seat's turn. Only that seat's player may see it. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueuedMove {
    pub seat: Seat,
    /// The move, as a record writes it.
    pub notation: String,
    /// How many entries the game had when the player was shown the move's price and effect.
    pub entries: usize,
    /// The table's `undone` at that time. Any later take-back changes it.
    pub undone: usize,
    pub chosen_at: WallTime,
}
