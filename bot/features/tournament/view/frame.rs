//! What a tournament's screens share: its name, how far it has come, and its small print.

use std::time::Duration;

use crate::base::ids::TournamentId;
use crate::base::reply::Button;
use crate::base::time::{DAY, HOUR, MINUTE, Now, WallTime};
use crate::base::words::{Key, Language, key, say};
use crate::features::tournament::actions::{TOURNAMENT_SERIES, TOURNAMENT_STANDINGS};
use crate::features::tournament::model::{
    CallOff, ENTRANTS, Forecast, Format, Phase, Repeat, Schedule, Step, Tournament, Venue,
};
use crate::ui::buttons::Action;
use crate::ui::{rules_summary, text, title};

pub const LONGEST_NAME: usize = 60;

pub(super) fn button(tournament: &Tournament, action: Action<TournamentId>, key: Key, language: Language) -> Button {
    action.on(tournament.id, 0).button(say!(language, key))
}

/// The button that leads to a tournament's main private screen. Before the start, that screen lists the entrants.
pub(super) fn standings_button(tournament: &Tournament, language: Language) -> Button {
    let key = if tournament.schedule().is_some() { key!("button-standings") } else { key!("button-tournament-signup") };
    button(tournament, TOURNAMENT_STANDINGS, key, language)
}

/// The button that leads from a sub-screen back to the standings.
pub(super) fn back_button(tournament: &Tournament, language: Language) -> Button {
    standings_button(tournament, language).emoji("◀️")
}

/// The button for the series table. A single tournament has none.
pub(super) fn series_button(tournament: &Tournament, language: Language) -> Option<Button> {
    tournament.series_id().map(|_| button(tournament, TOURNAMENT_SERIES, key!("button-tournament-series"), language))
}

/// Names the tournament's game and format.
fn kind(tournament: &Tournament, game: String, language: Language) -> String {
    say!(language, "tournament-name", game, format = say!(language, key!("format-{}", tournament.format)))
}

/// The tournament's name, for a message's text.
pub(super) fn name(tournament: &Tournament, language: Language) -> String {
    let usual = || kind(tournament, title(tournament.terms.kind, language), language);
    tournament.plan.name.as_ref().map_or_else(usual, |name| text::escaped(name, LONGEST_NAME))
}

/// The tournament's name, for places without markdown.
pub(super) fn label(tournament: &Tournament, language: Language) -> String {
    let usual = || kind(tournament, say!(language, key!("{}-name", tournament.terms.kind)), language);
    tournament.plan.name.clone().unwrap_or_else(usual)
}

/// An entrant's name, for a message's text.
pub(super) fn entrant(tournament: &Tournament, number: usize, language: Language) -> String {
    text::name(&tournament.entrants[number].player, language)
}

/// A date and time, which each reader's client shows in their own zone.
pub(super) fn moment(WallTime(unix): WallTime) -> String {
    format!("<t:{unix}:F>")
}

/// Names the latest round, such as "Round 2 of 3" or "Final".
pub(super) fn round(schedule: &Schedule, language: Language) -> String {
    match schedule.final_heat() {
        Some(_) => say!(language, "round-final"),
        None => say!(language, "round-of", round = schedule.round(), rounds = schedule.planned()),
    }
}

/// The tournament's name as a heading, with the lines that say how far it has come.
pub(super) fn heading(tournament: &Tournament, now: Now, language: Language) -> String {
    let (entered, least, most) = (tournament.entrants.len(), *ENTRANTS.start(), *ENTRANTS.end());
    let state = match &tournament.phase {
        Phase::Signup { .. } => match tournament.plan.starts {
            None => {
                text::lines([forecast(tournament, language), say!(language, "tournament-signup", entered, least, most)])
            }
            Some(starts) => text::lines([
                timing(tournament, starts, language),
                say!(language, "tournament-signup-scheduled", entered, least, most),
                check_in_ahead(tournament, language),
            ]),
        },
        Phase::CheckIn { closes } => text::lines([
            timing(tournament, closes.wall, language),
            say!(language, "tournament-check-in", entered, ready = tournament.starters().count(), least),
        ]),
        Phase::Running { schedule, step: Step::Break { until } } => {
            let (round, when) = (schedule.round(), text::relative_time(now.wall_at(*until)));
            say!(language, "tournament-break", round, rounds = schedule.planned(), when)
        }
        Phase::Running { schedule, .. } if schedule.final_heat().is_some() => say!(language, "tournament-final"),
        Phase::Running { schedule, .. } => {
            let playing = schedule.pairings().iter().filter(|pairing| !pairing.is_decided()).count();
            say!(language, "tournament-round", round = round(schedule, language), playing)
        }
        Phase::Over { .. } => match tournament.champion() {
            Some(winner) => say!(language, "tournament-won", who = text::name(winner, language)),
            None => say!(language, "tournament-no-champion"),
        },
        Phase::CalledOff { why: CallOff::Cancelled, .. } => say!(language, "tournament-cancelled"),
        Phase::CalledOff { why: CallOff::Expired, .. } => say!(language, "tournament-expired"),
        Phase::CalledOff { why: CallOff::Missed, .. } => say!(language, "tournament-missed"),
        Phase::CalledOff { why: CallOff::TooFew, .. } => say!(language, "tournament-had-too-few"),
    };
    format!("### {}\n{state}", name(tournament, language))
}

/// Says when the tournament starts, how often it repeats, and how long it takes.
fn timing(tournament: &Tournament, starts: WallTime, language: Language) -> String {
    let key = match tournament.plan.series.map(|series| series.repeat) {
        None => key!("tournament-starts"),
        Some(Repeat::Weekly) => key!("tournament-starts-weekly"),
        Some(Repeat::Monthly) => key!("tournament-starts-monthly"),
    };
    let when = say!(language, key, when = moment(starts), countdown = text::relative_time(starts));
    text::lines([when, forecast(tournament, language)])
}

fn forecast(tournament: &Tournament, language: Language) -> String {
    let Forecast { entrants, rounds, length } = tournament.forecast();
    say!(language, "tournament-forecast", entrants, rounds, length = roughly(length, language))
}

fn check_in_ahead(tournament: &Tournament, language: Language) -> String {
    if tournament.has_check_in() { say!(language, "tournament-check-in-ahead") } else { String::new() }
}

fn roughly(length: Duration, language: Language) -> String {
    let nearest = |unit: Duration| length.div_duration_f64(unit).round().max(1.0);
    match length {
        _ if length < HOUR - 5 * MINUTE => say!(language, "roughly-minutes", count = 10.0 * nearest(10 * MINUTE)),
        _ if length < 3 * HOUR => say!(language, "roughly-hours", count = nearest(HOUR / 2) / 2.0),
        _ if length < 2 * DAY => say!(language, "roughly-hours", count = nearest(HOUR)),
        _ => say!(language, "roughly-days", count = nearest(DAY)),
    }
}

/// The tournament's terms in small print, with a note if its games cannot have threads.
pub(super) fn small_print(tournament: &Tournament, language: Language) -> String {
    let terms = &tournament.terms;
    let kind = tournament.plan.name.as_ref().map(|_| kind(tournament, title(terms.kind, language), language));
    let parts = kind.into_iter().chain([
        rules_summary(terms.kind, Some(&terms.rules), language),
        say!(language, key!("pace-{}", terms.pace)),
        say!(language, if terms.rated { key!("rated") } else { key!("unrated") }),
    ]);
    let mut lines = vec![parts.collect::<Vec<_>>().join(" · ")];
    if tournament.schedule().is_some() && tournament.format != Format::Knockout {
        lines.push(say!(language, "tournament-brackets"));
    }
    if tournament.venue == Venue::Channel && tournament.is_open() {
        lines.push(say!(language, "tournament-no-threads"));
    }
    text::small(&text::lines(lines))
}
