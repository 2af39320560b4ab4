//! A tournament's one public message, and the private screens behind it.

use super::pages::Pages;
use super::{Linked, menus, note, rows, rules_summary, screen, text, title};
use crate::actions::tournament::{
    TOURNAMENT_CANCEL, TOURNAMENT_CONFIRM_CANCEL, TOURNAMENT_GAMES, TOURNAMENT_JOIN, TOURNAMENT_LEAVE,
    TOURNAMENT_STANDINGS, TOURNAMENT_START, TOURNAMENT_WITHDRAW,
};
use crate::buttons::Action;
use crate::delivery::{BoardId, Delivery};
use crate::ids::{MemberId, TournamentId};
use crate::reply::{Board, Button, Screen, Style};
use crate::table::Tabletop;
use crate::time::Now;
use crate::tournament::{ENTRANTS, Format, HEAT_POINTS, Phase, Schedule, Score, Tournament, Venue};
use crate::words::{Key, Language, key, say};

/// How many entrants the public message lists, and a private page.
const LISTED: usize = 16;
const PAGE: usize = 10;

fn button(tournament: &Tournament, action: Action<TournamentId>, key: Key, language: Language) -> Button {
    action.on(tournament.id, 0).button(say!(language, key))
}

pub fn board(tournament: &Tournament, delivery: Delivery, now: Now) -> Board {
    let language = tournament.language;
    let button = |action: Action<TournamentId>, key: Key| button(tournament, action, key, language);
    let buttons = match tournament.phase {
        Phase::Signup => vec![
            button(TOURNAMENT_JOIN, key!("button-join")).style(Style::Success),
            button(TOURNAMENT_LEAVE, key!("button-leave")),
            button(TOURNAMENT_START, key!("button-start")).style(Style::Primary),
            button(TOURNAMENT_CANCEL, key!("button-cancel")),
        ],
        Phase::Running => {
            vec![
                button(TOURNAMENT_STANDINGS, key!("button-standings")),
                button(TOURNAMENT_GAMES, key!("button-games")),
                button(TOURNAMENT_LEAVE, key!("button-withdraw")),
            ]
        }
        Phase::Over => vec![button(TOURNAMENT_STANDINGS, key!("button-standings"))],
        Phase::Cancelled | Phase::Expired => Vec::new(),
    };
    let lines = entrant_lines(tournament, language);
    let expiry = tournament.expires_at.map(|at| text::relative_time(now.wall_at(at)));
    let expiry = expiry.map(|deadline| say!(language, "lobby-expiry", deadline)).unwrap_or_default();
    let text = text::fitted(lines.len().min(LISTED), |count| {
        let more = (count < lines.len()).then(|| say!(language, "and-more", count = lines.len() - count));
        let listed = text::lines(lines[..count].iter().cloned().chain(more));
        text::lines([heading(tournament, language), listed, expiry.clone(), small_print(tournament, language)])
    });
    // The message may be far up the channel by now, so the winner gets a line of their own.
    let ping = tournament.winner().map(|winner| Screen {
        pings: winner.id().into_iter().collect(),
        ..note(say!(
            language,
            "call-champion",
            who = text::address(winner, language),
            game = name(tournament, language)
        ))
    });
    Board {
        id: BoardId::Tournament(tournament.id),
        version: delivery.version,
        place: tournament.place,
        screen: screen(text, rows(buttons)),
        ping_version: if ping.is_some() { delivery.version } else { 0 },
        ping,
        thread: None,
        shown: delivery.shown,
    }
}

fn name(tournament: &Tournament, language: Language) -> String {
    let format = say!(language, key!("format-{}", tournament.format));
    say!(language, "tournament-name", game = title(tournament.terms.kind, language), format)
}

/// The name, and how far it has come.
fn heading(tournament: &Tournament, language: Language) -> String {
    let entered = tournament.entrants.len();
    let state = match (tournament.phase, &tournament.schedule, tournament.winner()) {
        (Phase::Signup, ..) => {
            say!(language, "tournament-signup", entered, least = *ENTRANTS.start(), most = *ENTRANTS.end())
        }
        (Phase::Running, Some(schedule), _) => {
            let playing = schedule.bouts().iter().filter(|bout| !bout.is_decided()).count();
            let key = if schedule.is_final() { key!("tournament-final") } else { key!("tournament-round") };
            say!(language, key, round = schedule.round(), rounds = tournament.format.rounds(entered), playing)
        }
        (.., Some(winner)) => say!(language, "tournament-won", who = text::name(winner, language)),
        (Phase::Expired, ..) => say!(language, "tournament-expired"),
        _ => say!(language, "tournament-cancelled"),
    };
    format!("### {}\n{state}", name(tournament, language))
}

/// The terms, and how places are decided.
fn small_print(tournament: &Tournament, language: Language) -> String {
    let terms = &tournament.terms;
    let parts = [
        rules_summary(terms.kind, Some(&terms.rules), language),
        say!(language, key!("pace-{}", terms.pace)),
        say!(language, if terms.rated { key!("rated") } else { key!("unrated") }),
    ];
    let points = text::list(HEAT_POINTS.map(|points| points.to_string()), language);
    let scoring = say!(language, key!("scoring-{}", tournament.format), points);
    let threadless = tournament.venue == Venue::Channel && tournament.is_open();
    let threadless = threadless.then(|| say!(language, "tournament-no-threads"));
    text::small(&text::lines([parts.join(" · "), scoring].into_iter().chain(threadless)))
}

/// The standings, or before the start the list of entrants.
fn entrant_lines(tournament: &Tournament, language: Language) -> Vec<String> {
    let Some(schedule) = &tournament.schedule else {
        return tournament
            .entrants
            .iter()
            .map(|entrant| format!("- {}", text::name(&entrant.player, language)))
            .collect();
    };
    let line = |(score, rank): (Score, usize)| {
        let mut parts = vec![format!("`#{rank}` {}", text::name(&tournament.entrants[score.entrant].player, language))];
        parts.push(format!("**{}**", quarters(score.points)));
        if tournament.format != Format::Knockout {
            parts.push(format!("({})", quarters(score.tie_break)));
        }
        parts.extend(status(tournament, schedule, score, language));
        parts.join(" · ")
    };
    schedule.standings().into_iter().zip(1..).map(line).collect()
}

fn status(tournament: &Tournament, schedule: &Schedule, score: Score, language: Language) -> Option<String> {
    let own = schedule.bouts().iter().find(|bout| bout.seats.contains(&score.entrant));
    let key = match (own, score.in_final) {
        _ if score.withdrawn => key!("entrant-withdrew"),
        (_, Some(place)) => return Some(say!(language, "entrant-final", place)),
        _ if tournament.phase != Phase::Running => return None,
        _ if !schedule.is_in(score.entrant) => key!("entrant-out"),
        (Some(bout), _) if !bout.is_decided() => key!("entrant-playing"),
        (Some(bout), _) if bout.game.is_none() => key!("entrant-bye"),
        _ => return None,
    };
    Some(say!(language, key))
}

fn quarters(quarters: u32) -> String {
    match (quarters / 4, ["", "¼", "½", "¾"][quarters as usize % 4]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}

/// A page of the full standings, which always shows the caller's own line.
pub fn standings(tournament: &Linked<'_, Tournament>, caller: MemberId, page: usize, language: Language) -> Screen {
    let lines = entrant_lines(tournament, language);
    let pages = Pages::new(lines.len(), PAGE, page);
    let rank_of = |number: usize| match &tournament.schedule {
        Some(schedule) => schedule.standings().iter().position(|score| score.entrant == number),
        None => Some(number),
    };
    let own = tournament.number_of(caller).and_then(rank_of).filter(|rank| !pages.range().contains(rank));
    let listed = lines[pages.range()].iter().cloned().chain(own.map(|rank| format!("> {}", lines[rank])));
    let text = [
        heading(tournament, language),
        text::lines(listed),
        small_print(tournament, language),
        tournament.link.clone(),
    ];
    let games = (tournament.phase == Phase::Running)
        .then(|| button(tournament, TOURNAMENT_GAMES, key!("button-games"), language));
    screen(
        text::lines(text),
        rows(pages.buttons(TOURNAMENT_STANDINGS, tournament.id, language).into_iter().chain(games)),
    )
}

/// The games under way, each with its link.
pub fn games(
    tournament: &Tournament,
    tables: &[Linked<'_, Tabletop>],
    caller: MemberId,
    page: usize,
    language: Language,
) -> Screen {
    let pages = Pages::new(tables.len(), menus::TABLES_ON_A_PAGE, page);
    let lines = tables[pages.range()].iter().map(|table| menus::table_line(table, caller, language));
    screen(
        text::lines([heading(tournament, language)].into_iter().chain(lines)),
        rows(pages.buttons(TOURNAMENT_GAMES, tournament.id, language)),
    )
}

pub fn confirm_withdrawal(tournament: &Tournament, language: Language) -> Screen {
    let text = say!(language, "tournament-withdraw-ask", game = name(tournament, language));
    menus::confirm(text, button(tournament, TOURNAMENT_WITHDRAW, key!("button-withdraw"), language), language)
}

pub fn confirm_cancellation(tournament: &Tournament, language: Language) -> Screen {
    let text = say!(language, "tournament-cancel-ask", game = name(tournament, language));
    menus::confirm(
        text,
        button(tournament, TOURNAMENT_CONFIRM_CANCEL, key!("button-cancel-tournament"), language),
        language,
    )
}

/// A tournament on one line, for the list of a member's games.
pub fn line(tournament: &Linked<'_, Tournament>, language: Language) -> String {
    format!("- {} · {}", name(tournament, language), tournament.link)
}
