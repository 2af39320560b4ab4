//! The confirmations and replies that a moderator sees.

use super::model::{Action, Entry};
use crate::base::ids::MemberId;
use crate::base::reply::{Row, Screen};
use crate::base::words::{Language, key, say};
use crate::features::access;
use crate::features::play::view::menus;
use crate::table::PublicTable;
use crate::ui::actions::server::{BAN, INCLUDE, MODERATION_LOG, TAKE_OUT, UNBAN, VOID};
use crate::ui::pages::Pages;
use crate::ui::{Linked, rows, screen, text};

const ACTIONS_ON_A_PAGE: usize = 6;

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

pub fn confirm_banning(member: MemberId, language: Language) -> Screen {
    let ban = BAN.on(member, 0).button(say!(language, "button-ban"));
    menus::confirm(say!(language, "ban-ask", who = text::mention(member)), ban, language)
}

pub fn banned(member: MemberId, language: Language) -> Screen {
    let undo = UNBAN.on(member, 0).button(say!(language, "button-unban"));
    screen(say!(language, "banned", who = text::mention(member)), rows([undo]))
}

fn action_line(entry: &Entry, language: Language) -> String {
    let key = match entry.action {
        Action::RemovePlayer => key!("action-remove-player"),
        Action::Void => key!("action-void"),
        Action::Close => key!("action-close"),
        Action::Exclude => key!("action-exclude"),
        Action::Include => key!("action-include"),
        Action::Ban => key!("action-ban"),
        Action::Unban => key!("action-unban"),
        Action::RemoveEntrant => key!("action-remove-entrant"),
        Action::FinishTournament => key!("action-finish-tournament"),
        Action::CancelTournament => key!("action-cancel-tournament"),
    };
    let moderator = access::view::mention(entry.moderator, language);
    let who = access::view::members(&entry.members, language);
    let number = entry.game.map(|game| game.to_string()).unwrap_or_default();
    let parts = [
        text::relative_time(entry.at),
        say!(language, key, moderator, who = &who, number),
        entry.game.map(|_| who).unwrap_or_default(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn with_latest_action(mut settings: Screen, latest: &Entry, language: Language) -> Screen {
    let line = say!(language, "moderation-latest", action = action_line(latest, language));
    settings.text = text::lines([settings.text, text::small(&line)]);
    let log = MODERATION_LOG.alone().button(say!(language, "button-moderation-log"));
    match settings.rows.last_mut() {
        Some(Row::Buttons(buttons)) if buttons.len() == 1 => buttons.push(log),
        _ => settings.rows.extend(rows([log])),
    }
    settings
}

/// Draws one page of the moderators' actions, followed by the banned members.
pub fn history(actions: &[Entry], banned: &[Option<MemberId>], page: usize, language: Language) -> Screen {
    let pages = Pages::new(actions.len(), ACTIONS_ON_A_PAGE, page);
    let mut lines = vec![say!(language, "moderation-heading")];
    lines.extend(actions[pages.range()].iter().map(|entry| format!("- {}", action_line(entry, language))));
    if !banned.is_empty() {
        lines.push(say!(language, "moderation-banned", members = access::view::members(banned, language)));
    }
    screen(text::lines(lines), rows(pages.buttons(MODERATION_LOG, (), language)))
}
