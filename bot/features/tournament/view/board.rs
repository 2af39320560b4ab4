//! A tournament's one public message.

use super::frame::{self, heading, name, small_print};
use super::standings::entrant_lines;
use crate::base::delivery::{BoardId, Delivery};
use crate::base::ids::TournamentId;
use crate::base::reply::{Board, PingKind, Row, Screen, Style};
use crate::base::time::Now;
use crate::base::words::{Key, key, say};
use crate::features::delivery::consent::Reason;
use crate::features::tournament::actions::{
    TOURNAMENT_CANCEL, TOURNAMENT_CHECK_IN, TOURNAMENT_DETAILS, TOURNAMENT_GAMES, TOURNAMENT_JOIN, TOURNAMENT_LEAVE,
    TOURNAMENT_READY, TOURNAMENT_RESULTS, TOURNAMENT_STANDINGS, TOURNAMENT_START,
};
use crate::features::tournament::model::{Phase, Step, Tournament};
use crate::ui::buttons::Action;
use crate::ui::{measure, note, rows, screen, text};

/// The most entrants that the message lists.
const LISTED: usize = 16;

pub fn board(tournament: &Tournament, delivery: Delivery, now: Now) -> Board {
    let language = tournament.language;
    let lines = entrant_lines(tournament, language);
    let expiry = match tournament.phase {
        Phase::Signup { expires: Some(at) } => {
            say!(language, "lobby-expiry", deadline = text::relative_time(now.wall_at(at)))
        }
        _ => String::new(),
    };
    let screen = measure::fitted(lines.len().min(LISTED), |count| {
        let more = (count < lines.len()).then(|| say!(language, "and-more", count = lines.len() - count));
        let listed = text::lines(lines[..count].iter().cloned().chain(more));
        let parts = [heading(tournament, now, language), listed, expiry.clone(), small_print(tournament, language)];
        screen(text::lines(parts), controls(tournament))
    });
    // The message may be far up the channel by now, so the winner gets a new line. That line is deleted with the title.
    let ping = tournament.champion().map(|winner| Screen {
        pings: winner.id().filter(|_| Reason::News.reaches(winner.wants_notifications)).into_iter().collect(),
        ..note(say!(
            language,
            "call-champion",
            who = text::address(winner, language),
            name = name(tournament, language)
        ))
    });
    Board {
        id: BoardId::Tournament(tournament.id),
        version: delivery.version,
        place: tournament.place,
        screen,
        ping_version: delivery.ping_version,
        ping,
        ping_kind: PingKind::default(),
        thread: None,
        shown: delivery.shown,
    }
}

fn controls(tournament: &Tournament) -> Vec<Row> {
    let button = |action: Action<TournamentId>, key: Key| frame::button(tournament, action, key, tournament.language);
    let join = button(TOURNAMENT_JOIN, key!("button-join")).style(Style::Success);
    let standings = button(TOURNAMENT_STANDINGS, key!("button-standings"));
    let leave = button(TOURNAMENT_LEAVE, key!("button-leave"));
    let details = button(TOURNAMENT_DETAILS, key!("button-tournament-details"));
    let hosting = rows([
        button(TOURNAMENT_START, key!("button-start")).style(Style::Primary),
        button(TOURNAMENT_CANCEL, key!("button-cancel")),
    ]);
    match tournament.phase {
        Phase::Signup { .. } => [rows([join, leave, details]), hosting].concat(),
        Phase::CheckIn { .. } => {
            let check_in = button(TOURNAMENT_CHECK_IN, key!("button-check-in")).style(Style::Success);
            [rows([check_in]), rows([join, leave, details]), hosting].concat()
        }
        Phase::Running { step, .. } => {
            let is_break = matches!(step, Step::Break { .. });
            let ready = is_break.then(|| button(TOURNAMENT_READY, key!("button-ready")).style(Style::Primary));
            let games = (!is_break).then(|| button(TOURNAMENT_GAMES, key!("button-games")));
            let withdraw = button(TOURNAMENT_LEAVE, key!("button-withdraw"));
            let late = tournament.takes_latecomers(false).then_some(join);
            [rows([ready, Some(standings), games, Some(withdraw)].into_iter().flatten()), rows(late)].concat()
        }
        Phase::Over { .. } => {
            let results = button(TOURNAMENT_RESULTS, key!("button-results"));
            rows([standings, results].into_iter().chain(frame::series_button(tournament, tournament.language)))
        }
        Phase::CalledOff { .. } => Vec::new(),
    }
}
