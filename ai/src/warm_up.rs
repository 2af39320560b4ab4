//! Building tables ahead of need.

use crate::{beast, hare};

/// Builds the tables now, but for those of five animals, which are too many to keep. Without this, each is built out
/// of the budget of the first moves that need it.
pub fn warm_up() {
    hare::warm_up();
    beast::warm_up();
}
