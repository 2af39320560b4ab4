//! The entrants in order, and the games under way.

use super::frame::{back_button, button, entrant, heading, series_button, small_print};
use crate::base::ids::MemberId;
use crate::base::reply::{Screen, Style};
use crate::base::time::Now;
use crate::base::words::{Key, Language, key, say};
use crate::features::play::view::menus;
use crate::features::tournament::actions::{
    TOURNAMENT_DETAILS, TOURNAMENT_GAMES, TOURNAMENT_JOIN, TOURNAMENT_LIST, TOURNAMENT_RESULTS, TOURNAMENT_STANDINGS,
};
use crate::features::tournament::model::{
    Admission, Entrant, Format, Guest, Phase, Points, Schedule, Score, Step, Tournament,
};
use crate::table::PublicTable;
use crate::ui::pages::Pages;
use crate::ui::{Linked, rows, screen, text};

const PAGE: usize = 10;

/// A signup has a longer heading, which leaves room for fewer entrants.
const SIGNUP_PAGE: usize = 6;

/// The standings, or before the start the list of entrants.
pub(super) fn entrant_lines(tournament: &Tournament, language: Language) -> Vec<String> {
    let Some(schedule) = tournament.schedule() else {
        let line = |entrant: &Entrant| {
            let has_checked_in = entrant.ready && matches!(tournament.phase, Phase::CheckIn { .. });
            format!("- {}{}", text::name(&entrant.player, language), if has_checked_in { " ✅" } else { "" })
        };
        return tournament.entrants.iter().map(line).collect();
    };
    let line = |(score, rank): (Score, usize)| {
        let mut parts = vec![format!("`#{rank}` {}", entrant(tournament, score.entrant, language))];
        if let Some(place) = score.in_final {
            // A finalist's points no longer count, and would look out of order.
            parts.push(say!(language, "entrant-final", place));
        } else {
            parts.push(format!("**{}**", fraction(score.points)));
            parts.extend((tournament.format != Format::Knockout).then(|| format!("({})", fraction(score.tie_break))));
        }
        parts.extend(status(tournament, schedule, score.entrant).map(|key| say!(language, key)));
        parts.join(" · ")
    };
    tournament.standings().into_iter().zip(1..).map(line).collect()
}

pub(super) fn status(tournament: &Tournament, schedule: &Schedule, number: usize) -> Option<Key> {
    let entrant = &tournament.entrants[number];
    let guest = entrant.player.id().and_then(|member| tournament.guests.get(&member));
    Some(match (tournament.step(), schedule.pairing_of(number)) {
        _ if guest == Some(&Guest::Removed) => key!("entrant-removed"),
        _ if schedule.has_withdrawn(number) => key!("entrant-withdrew"),
        (None, _) if !schedule.has_played(number) => key!("entrant-never-played"),
        (None, _) => return None,
        _ if schedule.is_out(number) => key!("entrant-out"),
        _ if schedule.is_sitting_out(number) => key!("entrant-sitting-out"),
        (Some(Step::Break { .. }), _) => return entrant.ready.then(|| key!("entrant-ready")),
        (_, None) => key!("entrant-waiting"),
        (_, Some(pairing)) if !pairing.is_decided() => key!("entrant-playing"),
        (_, Some(pairing)) if pairing.game.is_none() => key!("entrant-bye"),
        (_, Some(_)) => return None,
    })
}

fn fraction(points: Points) -> String {
    let (whole, quarters) = points.parts();
    match (whole, ["", "¼", "½", "¾"][quarters]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}

/// A page of the full standings, which always shows the caller's own line.
pub fn standings(
    tournament: &Linked<'_, Tournament>,
    caller: MemberId,
    page: usize,
    now: Now,
    language: Language,
) -> Screen {
    let lines = entrant_lines(tournament, language);
    let pages = Pages::new(lines.len(), if tournament.is_gathering() { SIGNUP_PAGE } else { PAGE }, page);
    let rank_of = |number: usize| tournament.standings().iter().position(|it| it.entrant == number).unwrap_or(number);
    let own = tournament.number_of(caller).map(rank_of).filter(|rank| !pages.range().contains(rank));
    let listed = lines[pages.range()].iter().cloned().chain(own.map(|rank| format!("> {}", lines[rank])));
    let text = [
        heading(tournament, now, language),
        text::lines(listed),
        small_print(tournament, language),
        tournament.link.clone(),
    ];
    let join = button(tournament, TOURNAMENT_JOIN, key!("button-join"), language).style(Style::Success);
    let views = [
        (tournament.admission(caller) == Ok(Admission::Entry)).then_some(join),
        tournament.is_running().then(|| button(tournament, TOURNAMENT_GAMES, key!("button-games"), language)),
        tournament.schedule().map(|_| button(tournament, TOURNAMENT_RESULTS, key!("button-results"), language)),
        series_button(tournament, language),
    ];
    let more = [
        button(tournament, TOURNAMENT_DETAILS, key!("button-tournament-details"), language),
        TOURNAMENT_LIST.alone().button(say!(language, "button-tournaments")),
    ];
    let paging = pages.buttons(TOURNAMENT_STANDINGS, tournament.id, language);
    screen(text::lines(text), [rows(paging), rows(views.into_iter().flatten()), rows(more)].concat())
}

/// The games under way, each with its link.
pub fn games(
    tournament: &Tournament,
    tables: &[Linked<'_, PublicTable>],
    caller: MemberId,
    page: usize,
    now: Now,
    language: Language,
) -> Screen {
    let pages = Pages::new(tables.len(), menus::TABLES_ON_A_PAGE, page);
    let lines = tables[pages.range()].iter().map(|table| menus::table_line(table, caller, language));
    screen(
        text::lines([heading(tournament, now, language)].into_iter().chain(lines)),
        [rows(pages.buttons(TOURNAMENT_GAMES, tournament.id, language)), rows([back_button(tournament, language)])]
            .concat(),
    )
}
