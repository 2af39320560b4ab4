//! What a moderator is asked before removing a player or voiding a game.

use super::{Action, menus, text};
use crate::reply::Screen;
use crate::table::{Sitter, Tabletop};
use crate::words::{Language, say};

/// Its argument is the member.
pub const TAKE_OUT: Action = Action("take-out");
pub const VOID: Action = Action("void");

pub fn confirm_taking_out(table: &Tabletop, sitter: &Sitter, language: Language) -> Screen {
    let key = if table.tournament.is_some() { "take-out-ask-tournament" } else { "take-out-ask" };
    let text =
        text::lines([say!(language, key, who = text::name(sitter, language)), menus::table_quote(table, language)]);
    menus::confirm(text, TAKE_OUT.at(table).button_for(sitter.player, language.say("button-take-out")), language)
}

pub fn confirm_voiding(table: &Tabletop, language: Language) -> Screen {
    let question = language.say(if table.is_open() { "void-ask-open" } else { "void-ask-over" });
    let replay = table.tournament.map(|_| language.say("void-tournament"));
    let text = text::lines([question].into_iter().chain(replay).chain([menus::table_quote(table, language)]));
    menus::confirm(text, VOID.at(table).button(language.say("button-void")), language)
}
