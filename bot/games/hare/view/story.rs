//! Describes a race's events in sentences. Under the classic presets, no sentence gives an amount that would reveal a
//! secret hand.

use menagerie_rules::hare::{Card, Event, Race, Runner, Square, Tile};
use menagerie_rules::{Game, Seat};

use super::names::{has_two_runners, letter, square_name, subject_tile};
use crate::base::words::{key, say};
use crate::ui::Scene;
use crate::ui::tiles::Ground;

/// The greatest width of a name in a sentence, in pixels.
const NAME: u32 = 150;

/// Describes an event in a sentence that names its player and runner in full.
pub(super) fn tell(scene: &Scene<'_, Race>, event: Event) -> String {
    let Some((seat, runner)) = subject(event) else { return String::new() };
    let who = format!("{} {}", subject_tile(scene.game, seat, runner), scene.short_name(seat, NAME));
    match runner.filter(|_| has_two_runners(scene.game)) {
        Some(runner) => sentence(scene, event, &say!(scene.language, "hare-runner-of", who, runner = letter(runner))),
        None => sentence(scene, event, &who),
    }
}

/// Returns the player whom an event is about, and their runner if it is about one.
pub(super) fn subject(event: Event) -> Option<(Seat, Option<Runner>)> {
    match event {
        Event::Ran { seat, runner, .. }
        | Event::WentBack { seat, runner, .. }
        | Event::Ate { seat, runner, .. }
        | Event::Collected { seat, runner, .. } => Some((seat, Some(runner))),
        Event::Restarted { seat, runner } => Some((seat, runner)),
        Event::Took { seat }
        | Event::Paid { seat }
        | Event::Rolled { seat, .. }
        | Event::Drew { seat, .. }
        | Event::MustMiss { seat }
        | Event::GoesAgain { seat }
        | Event::Missed { seat }
        | Event::Left { seat, .. }
        | Event::TakenOver { seat } => Some((seat, None)),
        _ => None,
    }
}

/// Describes an event in a sentence whose subject is `who`.
pub(super) fn sentence(scene: &Scene<'_, Race>, event: Event, who: &str) -> String {
    let language = scene.language;
    let set = if scene.game.rules().is_classic() { "classic" } else { "standard" };
    match event {
        Event::Ran { to: Square::FINISH, .. } => say!(language, "hare-came-home", who),
        Event::Ran { to, cost, .. } => say!(language, "hare-ran", who, to = square_name(to), cost),
        Event::WentBack { to, gain, .. } => say!(language, "hare-went-back", who, to = to.number(), gain),
        Event::Took { .. } => say!(language, "hare-took", who),
        Event::Paid { .. } => say!(language, "hare-paid", who),
        Event::Rolled { roll, gain, .. } => say!(language, "hare-rolled", who, roll, gain),
        Event::Drew { card, change, held, .. } => {
            say!(language, "hare-drew", who, drew = drew(scene, card, change, held))
        }
        Event::MustMiss { .. } => say!(language, "hare-must-miss", who),
        Event::GoesAgain { .. } => say!(language, "hare-goes-again", who),
        Event::Missed { .. } => say!(language, "hare-missed", who),
        Event::Ate { rank, gain, .. } => say!(language, "hare-ate", who, rank, gain),
        Event::Collected { rank, gain, .. } => {
            let tile = if Tile::Flag.pays(rank) { Tile::Flag } else { Tile::Number(rank) };
            say!(language, "hare-collected", who, rank, gain, square = Ground::from(tile).icon())
        }
        Event::Restarted { runner: Some(_), .. } => say!(language, "hare-restarted", who, set),
        Event::Restarted { runner: None, .. } => say!(language, "hare-stuck", who, set),
        Event::Left { why, .. } => say!(language, key!("left-{why}"), who),
        Event::TakenOver { seat } => {
            let first = say!(language, key!("left-{}", scene.departure(seat)), who);
            say!(language, "two-sentences", first, second = say!(language, "hare-taken-over"))
        }
        _ => String::new(),
    }
}

/// Returns a phrase that names a card and says what it did. Only public numbers are passed to the translation.
pub(super) fn drew(scene: &Scene<'_, Race>, card: Card, change: i32, held: u32) -> String {
    let amount = match card {
        Card::Lettuce | Card::Refund => change.unsigned_abs(),
        Card::Show | Card::Restock => held,
        Card::Gift | Card::Order | Card::Half | Card::Shuffle => 0,
    };
    say!(scene.language, key!("hare-card-{card}"), amount)
}
