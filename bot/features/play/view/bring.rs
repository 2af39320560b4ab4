//! The screens that ask a game's players to move it to another channel.

use super::menus;
use crate::base::reply::{Screen, Style};
use crate::base::words::{Language, say};
use crate::table::{Participant, PublicTable};
use crate::ui::actions::{AGREE_TO_BRING, PICK_TO_BRING};
use crate::ui::{Linked, rows, screen, text};

pub fn pick(tables: &[&PublicTable], language: Language) -> Screen {
    let ids = PICK_TO_BRING.alone();
    let entries =
        tables.iter().take(25).map(|table| ids.entry(table.id, menus::table_label(table, language))).collect();
    screen(say!(language, "bring-which"), vec![ids.menu("", say!(language, "bring-menu"), entries)])
}

/// Asks the `missing` players to agree. They are pinged only if the game's own channel is locked.
pub fn ask(table: &Linked<'_, PublicTable>, agreed: usize, missing: &[&Participant]) -> Screen {
    let language = table.language;
    let who = text::list(missing.iter().map(|participant| text::address(participant, language)), language);
    let agree = AGREE_TO_BRING.on(table.id, agreed).button(say!(language, "button-bring")).style(Style::Success);
    Screen {
        pings: missing.iter().filter(|_| table.stage.is_locked()).filter_map(|participant| participant.id()).collect(),
        ..screen(text::lines([say!(language, "bring-ask", who), menus::table_quote(table, language)]), rows([agree]))
    }
}
