//! Building tables ahead of need.

use crate::{beast, hare};

/// Builds the race tables, and the endgame tables of up to four animals. Without this call, each table is built out of
/// the budget of the first moves that need it.
pub fn warm_up() {
    hare::warm_up();
    beast::warm_up();
}
