//! The buttons that lead into replays and reviews, and out of lessons and puzzles.

use crate::base::kind::Kind;
use crate::base::reply::Button;
use crate::base::words::{Language, say};
use crate::table::PublicTable;
use crate::ui::actions::{HELP_GAME, REPLAY, REVIEW};

/// Returns the button that opens a game's replay at its start.
pub fn replay_button(table: &PublicTable, language: Language) -> Button {
    REPLAY.on(table.id, 0).button(say!(language, "button-replay")).emoji("🎞️")
}

/// Returns the button that opens a game's review.
pub fn review_button(table: &PublicTable, language: Language) -> Button {
    REVIEW.on(table.id, 0).button(say!(language, "button-review")).emoji("📈")
}

/// Returns the button that leads back to a game's help screen, from which its tutorial and its puzzle are opened.
pub(super) fn back_to_help(kind: Kind, language: Language) -> Button {
    HELP_GAME.alone().button_for(kind, say!(language, "button-back"))
}
