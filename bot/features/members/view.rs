//! The screens for a member's own games, preferences and data.

use super::absence::Absence;
use crate::base::ids::MemberId;
use crate::base::place::Place;
use crate::base::reply::{File, Screen, Style};
use crate::base::time::Now;
use crate::base::words::{Language, key, say};
use crate::features::access;
use crate::features::play::view::menus;
use crate::features::tournament;
use crate::features::tournament::model::Tournament;
use crate::store::model::Preferences;
use crate::table::PublicTable;
use crate::ui::actions::{COME_BACK, EXPORT, FORGET, GAMES, PREFER, Preference};
use crate::ui::pages::Pages;
use crate::ui::way_forward::ways_to_begin;
use crate::ui::{Linked, note, pairs, rows, screen, text};

pub fn games(
    place: Place,
    tables: &[Linked<'_, PublicTable>],
    tournaments: &[Linked<'_, Tournament>],
    caller: MemberId,
    page: usize,
    language: Language,
) -> Screen {
    let tables = tables.iter().map(|table| menus::table_line(table, caller, language));
    let lines: Vec<String> =
        tables.chain(tournaments.iter().map(|one| tournament::view::line(one, language))).collect();
    if lines.is_empty() {
        let none = if place.is_direct() { key!("direct-games-none") } else { key!("games-none") };
        return screen(say!(language, none), ways_to_begin(language));
    }
    let pages = Pages::new(lines.len(), menus::TABLES_ON_A_PAGE, page);
    let text = text::lines([say!(language, "games-heading")].into_iter().chain(lines[pages.range()].iter().cloned()));
    screen(text, rows(pages.buttons(GAMES, (), language)))
}

pub fn preferences(
    place: Place,
    preferences: Preferences,
    absence: Absence,
    blocked: &[Option<MemberId>],
    language: Language,
    now: Now,
) -> Screen {
    let all = [
        (Preference::Notifications, preferences.notifications),
        (Preference::Challenges, preferences.challenges),
        (Preference::Alerts, preferences.alerts),
        (Preference::Confirm, preferences.confirm),
    ];
    let all = all.into_iter().filter(|&(name, _)| !(name == Preference::Alerts && place.is_direct()));
    let state = |on: bool| if on { "on" } else { "off" };
    let lines = all.clone().map(|(name, on)| say!(language, key!("preference-{name}-{}", state(on))));
    let switch = |(name, on): (Preference, bool)| {
        PREFER.on((), usize::from(!on)).button_for(name, say!(language, key!("button-{name}-{}", state(!on))))
    };
    let away = match absence.until {
        Some(until) => say!(language, "preference-away", until = text::date_and_time(now.wall_at(until))),
        None => text::small(&say!(language, "preference-here", left = absence.days_left())),
    };
    let back =
        absence.until.map(|_| COME_BACK.alone().button(say!(language, "button-end-absence")).style(Style::Primary));
    let heading = if place.is_direct() { key!("direct-preferences-heading") } else { key!("preferences-heading") };
    let blocked = (!blocked.is_empty())
        .then(|| say!(language, "preference-blocked", members = access::view::members(blocked, language)));
    let text = text::lines([say!(language, heading)].into_iter().chain(lines).chain(blocked).chain([away]));
    screen(text, pairs(all.map(switch).chain(back)))
}

pub fn confirm_forgetting(language: Language) -> Screen {
    let mut question =
        menus::confirm(say!(language, "forget-ask"), FORGET.alone().button(say!(language, "button-forget")), language);
    question.rows.splice(..0, rows([EXPORT.alone().button(say!(language, "button-export")).emoji("📄")]));
    question
}

/// Returns the message that carries an export. `left_out` counts the oldest games, for which the file had no room.
pub fn export(json: String, left_out: usize, language: Language) -> Screen {
    let file = File { name: "menagerie-data.json".to_owned(), description: None, bytes: (json + "\n").into() };
    let cut = (left_out > 0).then(|| say!(language, "export-cut", count = left_out));
    Screen { files: vec![file], ..note(text::lines([say!(language, "export")].into_iter().chain(cut))) }
}
