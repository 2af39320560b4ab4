//! The button that leads from a table's private sub-screens back to the main one.

use super::actions::{MORE, SECRETS, TERMS, WATCH};
use super::measure;
use crate::base::ids::MemberId;
use crate::base::reply::{Button, Row, Screen};
use crate::base::words::{Language, key, say};
use crate::table::{PublicTable, Stage};

/// Returns the back button. It leads to the terms in a lobby, to the private view for a player, to More for a
/// spectator, and otherwise to the board.
pub fn way_back(table: &PublicTable, member: MemberId, language: Language) -> Button {
    let (action, label) = match table.stage {
        Stage::Lobby { .. } => (TERMS, key!("button-terms")),
        Stage::Running { .. } if table.seats(member) => (SECRETS, key!("{}-secrets-button", table.terms.kind)),
        Stage::Running { .. } => (MORE, key!("button-more")),
        Stage::Hands { .. } | Stage::Over { .. } | Stage::Cancelled { .. } => (WATCH, key!("button-board")),
    };
    action.at(table).button(say!(language, label)).emoji("◀️")
}

/// Adds the back button to a screen that lacks it: in the last row if it fits, or else in a free row.
pub fn with_way_back(mut screen: Screen, table: &PublicTable, member: MemberId, language: Language) -> Screen {
    let back = way_back(table, member, language);
    if screen.has_control(&back.id) {
        return screen;
    }
    let has_room = |row: &[Button]| measure::button_lines(&[row, std::slice::from_ref(&back)].concat()) == 1;
    let has_free_row = screen.rows.len() < Screen::MOST_ROWS;
    match screen.rows.last_mut() {
        Some(Row::Buttons(buttons)) if has_room(buttons) => buttons.push(back),
        _ if has_free_row => screen.rows.push(Row::Buttons(vec![back])),
        _ => {}
    }
    screen
}
