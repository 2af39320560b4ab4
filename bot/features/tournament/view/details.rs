//! The private screens that explain a tournament's scoring, its reminders, and how to host one.

use super::frame::{back_button, button, name, series_button};
use crate::base::reply::{Button, Screen};
use crate::base::words::{Language, key, say};
use crate::features::tournament::actions::{TOURNAMENT_CLEAR_ROLE, TOURNAMENT_LIST, TOURNAMENT_REMINDERS};
use crate::features::tournament::model::{Format, HEAT_WIN, ORIGINAL_HEAT_POINTS, Scoring, Tournament};
use crate::ui::actions::HELP;
use crate::ui::{rows, screen, text};

/// What decides which buttons a reader of [`how_it_works`] gets.
#[derive(Clone, Copy)]
pub struct Reader {
    pub wants_reminders: bool,
    /// Whether the reader is the host or a moderator.
    pub may_edit: bool,
}

/// Explains how a tournament is scored, and what its series does.
pub fn how_it_works(tournament: &Tournament, reader: Reader, language: Language) -> Screen {
    let mut lines = vec![format!("### {}", name(tournament, language)), scoring(tournament, language)];
    let mut buttons = rows([back_button(tournament, language)].into_iter().chain(series_button(tournament, language)));
    if tournament.series_id().is_some() {
        lines.push(say!(language, "series-about"));
        buttons.extend(rows([reminders_button(tournament, !reader.wants_reminders, language)]));
    }
    if let Some(role) = tournament.plan.role.filter(|_| reader.may_edit && tournament.is_open()) {
        lines.push(say!(language, "tournament-role-about", role = format!("<@&{role}>")));
        buttons.extend(rows([button(tournament, TOURNAMENT_CLEAR_ROLE, key!("button-tournament-no-role"), language)]));
    }
    screen(text::lines(lines), buttons)
}

fn scoring(tournament: &Tournament, language: Language) -> String {
    let is_original = tournament.schedule().is_some_and(|schedule| schedule.scoring == Scoring::Original);
    match tournament.format {
        Format::Swiss if is_original => say!(language, "original-scoring-swiss"),
        Format::Heats if is_original => {
            let points = text::list(ORIGINAL_HEAT_POINTS.map(|points| points.to_string()), language);
            say!(language, "original-scoring-heats", points)
        }
        format => say!(language, key!("scoring-{format}"), points = HEAT_WIN),
    }
}

/// The button that turns the reminders of the member who taps it on or off.
pub(super) fn reminders_button(tournament: &Tournament, turns_on: bool, language: Language) -> Button {
    let key = if turns_on { key!("button-tournament-remind") } else { key!("button-tournament-stop-reminding") };
    TOURNAMENT_REMINDERS.on(tournament.id, 0).button_for(turns_on, say!(language, key))
}

/// Confirms that reminders are now on or off, and offers to undo that.
pub fn reminders_set(tournament: &Tournament, is_on: bool, language: Language) -> Screen {
    let key = if is_on { key!("series-reminders-on") } else { key!("series-reminders-off") };
    screen(say!(language, key), rows([reminders_button(tournament, !is_on, language)]))
}

pub fn how_to_host(language: Language) -> Screen {
    let buttons = [
        TOURNAMENT_LIST.alone().button(say!(language, "button-tournaments")),
        HELP.alone().button(say!(language, "button-tournament-more-help")),
    ];
    screen(say!(language, "tournament-help"), rows(buttons))
}
