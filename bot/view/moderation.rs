//! What a moderator is asked before removing a player or voiding a game.

use super::{Action, menus, text};
use crate::reply::Screen;
use crate::table::{Sitter, Tabletop};
use crate::words::{Language, key, say};

/// Its argument is the member.
pub const TAKE_OUT: Action = Action("take-out");
pub const VOID: Action = Action("void");

pub fn confirm_taking_out(table: &Tabletop, sitter: &Sitter, language: Language) -> Screen {
    let key = if table.tournament.is_some() { key!("take-out-ask-tournament") } else { key!("take-out-ask") };
    let text =
        text::lines([say!(language, key, who = text::name(sitter, language)), menus::table_quote(table, language)]);
    menus::confirm(text, TAKE_OUT.at(table).button_for(sitter.player, say!(language, "button-take-out")), language)
}

pub fn confirm_voiding(table: &Tabletop, language: Language) -> Screen {
    let question = say!(language, if table.is_open() { key!("void-ask-open") } else { key!("void-ask-over") });
    let replay = table.tournament.map(|_| say!(language, "void-tournament"));
    let text = text::lines([question].into_iter().chain(replay).chain([menus::table_quote(table, language)]));
    menus::confirm(text, VOID.at(table).button(say!(language, "button-void")), language)
}
