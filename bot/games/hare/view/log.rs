//! A race's recent turns, a short line each. In the classic presets none names an amount that depends on a hand.

use menagerie_rules::hare::{Card, Event, Race, Runner};
use menagerie_rules::{MOST_PLAYERS, Seat};

use super::names::piece;
use super::track;
use crate::base::words::{key, say};
use crate::ui::measure::{self, EMOJI, SMALL_LINE};
use crate::ui::tiles::Mark;
use crate::ui::{GameView, Scene, text};

/// The latest turns that one player's line holds. Only a player who is stuck on the start has more.
const MOST_IN_A_LINE: usize = 3;

struct Line {
    seat: Seat,
    /// The runner that moved, unless both did or none.
    runner: Option<Runner>,
    turns: Vec<String>,
}

pub(super) fn log(scene: &Scene<'_, Race>) -> String {
    let mut lines = turns(scene);
    if lines.len() > MOST_PLAYERS {
        lines = by_player(lines);
    }
    let then = || say!(scene.language, "hare-log-then");
    let written = |Line { seat, runner, turns }: Line| {
        let tile = runner.map_or(scene.game.badge(seat), |runner| piece(scene.game, seat, runner, Mark::None));
        let latest = turns.into_iter().rev().take(MOST_IN_A_LINE).reduce(|later, earlier| earlier + &then() + &later);
        let told = latest.unwrap_or_default();
        // The piece is enough where a name would take a second line.
        match SMALL_LINE.saturating_sub(EMOJI + 8 + measure::width(&told)) {
            ..45 => format!("{tile} {told}"),
            room => format!("{tile} {} {told}", scene.short_name(seat, room.min(110))),
        }
    };
    text::lines(lines.into_iter().map(written))
}

fn turns(scene: &Scene<'_, Race>) -> Vec<Line> {
    let (mut lines, mut has_acted) = (Vec::<Line>::new(), true);
    let comma = say!(scene.language, "hare-log-comma");
    for &event in &scene.recent {
        let Some((seat, words)) = brief(scene, event) else { continue };
        let is_sequel = matches!(
            event,
            Event::Rolled { .. } | Event::Drew { .. } | Event::MustMiss { .. } | Event::GoesAgain { .. }
        );
        let runner =
            if let Event::Ran { runner, .. } | Event::WentBack { runner, .. } = event { Some(runner) } else { None };
        match lines.last_mut().filter(|line| line.seat == seat && (is_sequel || !has_acted)) {
            Some(line) => {
                line.turns[0].extend([comma.as_str(), &words]);
                line.runner = line.runner.or(runner);
            }
            None => lines.push(Line { seat, runner, turns: vec![words] }),
        }
        has_acted = !matches!(event, Event::Collected { .. });
    }
    lines
}

/// Each player's turns on one line, so that no turn is left out for want of room.
fn by_player(turns: Vec<Line>) -> Vec<Line> {
    let mut lines = Vec::<Line>::new();
    for turn in turns {
        match lines.iter_mut().find(|line| line.seat == turn.seat) {
            Some(line) => {
                line.runner = line.runner.filter(|&runner| turn.runner.is_none_or(|other| other == runner));
                line.turns.extend(turn.turns);
            }
            None => lines.push(turn),
        }
    }
    lines
}

/// Whom an event concerns, and what it was in a few words.
fn brief(scene: &Scene<'_, Race>, event: Event) -> Option<(Seat, String)> {
    let language = scene.language;
    Some(match event {
        Event::Ran { seat, from, to, cost, .. } => (seat, format!("{from}→{} −{cost}", track::named(to))),
        Event::WentBack { seat, from, to, gain, .. } => (seat, format!("{from}→{} +{gain}", track::named(to))),
        Event::Took { seat } => (seat, say!(language, "hare-log-took")),
        Event::Paid { seat } => (seat, say!(language, "hare-log-paid")),
        Event::Rolled { seat, roll, gain } => (seat, format!("🎲{roll} +{gain}")),
        Event::Drew { seat, card: Card::Show, held, .. } => (seat, say!(language, "hare-log-show", held)),
        Event::Drew { seat, card, .. } => {
            (seat, say!(language, "hare-log-drew", card = say!(language, key!("hare-card-{card}"))))
        }
        Event::MustMiss { seat } => (seat, "💤".to_owned()),
        Event::GoesAgain { seat } => (seat, say!(language, "hare-log-again")),
        Event::Missed { seat } => (seat, say!(language, "hare-log-missed")),
        Event::Ate { seat, gain, .. } => (seat, say!(language, "hare-log-ate", gain)),
        Event::Collected { seat, gain, .. } => (seat, say!(language, "hare-log-collected", gain)),
        Event::Restarted { seat, runner: Some(_) } => (seat, say!(language, "hare-log-restarted")),
        Event::Restarted { seat, runner: None } => (seat, say!(language, "hare-log-stuck")),
        Event::Left { seat, why } => (seat, say!(language, key!("hare-log-{why}"))),
        Event::TakenOver { seat } => (
            seat,
            say!(language, "hare-log-taken-over", why = say!(language, key!("hare-log-{}", scene.departure(seat)))),
        ),
        _ => return None,
    })
}
