//! Building tables ahead of need.

use crate::{beast, hare};

/// Builds every table now. Without this, each is built a piece at a time out of the first moves' budgets.
pub fn warm_up() {
    hare::warm_up();
    beast::warm_up();
}
