//! What a moderator is asked and told.

use crate::base::ids::MemberId;
use crate::base::reply::Screen;
use crate::base::words::{Language, key, say};
use crate::features::play::view::menus;
use crate::table::PublicTable;
use crate::ui::actions::server::{INCLUDE, TAKE_OUT, VOID};
use crate::ui::{Linked, rows, screen, text};

pub fn confirm_taking_out(table: &Linked<'_, PublicTable>, member: MemberId, language: Language) -> Option<Screen> {
    let participant = table.participant(member)?;
    let key = if table.tournament.is_some() { key!("take-out-ask-tournament") } else { key!("take-out-ask") };
    let text = text::lines([
        say!(language, key, who = text::name(participant, language)),
        menus::table_quote(table, language),
    ]);
    Some(menus::confirm(text, TAKE_OUT.at(table).button_for(member, say!(language, "button-take-out")), language))
}

pub fn confirm_voiding(table: &Linked<'_, PublicTable>, language: Language) -> Screen {
    let question = say!(language, if table.stage.is_open() { key!("void-ask-open") } else { key!("void-ask-over") });
    let replay = table.tournament.map(|_| say!(language, "void-tournament"));
    let text = text::lines([question].into_iter().chain(replay).chain([menus::table_quote(table, language)]));
    menus::confirm(text, VOID.at(table).button(say!(language, "button-void")), language)
}

pub fn excluded(member: MemberId, language: Language) -> Screen {
    let back = INCLUDE.on(member, 0).button(say!(language, "button-include"));
    screen(say!(language, "excluded", who = text::mention(member)), rows([back]))
}
