//! The buttons that lead from a finished game to a look back on it.

use crate::base::reply::Button;
use crate::base::words::{Language, say};
use crate::table::PublicTable;
use crate::ui::actions::{REPLAY, REVIEW};

/// Opens a game's replay at its start.
pub fn replay_button(table: &PublicTable, language: Language) -> Button {
    REPLAY.on(table.id, 0).button(say!(language, "button-replay")).emoji("🎞️")
}

pub fn review_button(table: &PublicTable, language: Language) -> Button {
    REVIEW.on(table.id, 0).button(say!(language, "button-review")).emoji("📈")
}
