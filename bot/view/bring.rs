//! Asking the players of a game to move it to another channel.

use super::{Action, menus, rows, screen, text};
use crate::reply::{Menu, MenuEntry, Row, Screen, Style};
use crate::table::{Sitter, Tabletop};
use crate::words::{Language, say};

/// Its argument is the table.
pub const PICK: Action = Action("pick-to-bring");
/// Its number has a bit for each player who has agreed, by their order of joining.
pub const AGREE: Action = Action("bring");

pub fn pick(tables: &[&Tabletop], language: Language) -> Screen {
    let entry = |table: &&Tabletop| MenuEntry {
        value: table.id.to_string(),
        label: menus::table_label(table, language),
        detail: None,
        emoji: None,
    };
    let entries = tables.iter().take(25).map(entry).collect();
    let menu = Menu { id: PICK.alone().id(""), prompt: say!(language, "bring-menu"), entries };
    screen(say!(language, "bring-which"), vec![Row::Menu(menu)])
}

/// Asks those who are `missing` to agree. They are notified only if their own thread cannot tell them.
pub fn ask(table: &Tabletop, agreed: usize, missing: &[&Sitter]) -> Screen {
    let language = table.language;
    let who = text::list(missing.iter().map(|sitter| text::address(sitter, language)), language);
    let agree = AGREE.on(table.id.0, agreed).button(say!(language, "button-bring")).style(Style::Success);
    Screen {
        pings: missing.iter().filter(|_| table.timer.locked).filter_map(|sitter| sitter.id()).collect(),
        ..screen(text::lines([say!(language, "bring-ask", who), menus::table_quote(table, language)]), rows([agree]))
    }
}
