//! A race's events in words. In the classic presets none names an amount that depends on a hand.

use menagerie_rules::Game;
use menagerie_rules::hare::{Card, Event, Race, Square};

use super::names::{runner_name, who};
use super::track;
use crate::base::words::{key, say};
use crate::ui::Scene;

pub(super) fn tell(scene: &Scene<'_, Race>, event: Event) -> String {
    let language = scene.language;
    match event {
        Event::Ran { seat, runner, to: Square::FINISH, cost, .. } => {
            say!(language, "hare-came-home", who = runner_name(scene, seat, runner), cost)
        }
        Event::Ran { seat, runner, from, to, cost } => {
            say!(
                language,
                "hare-ran",
                who = runner_name(scene, seat, runner),
                steps = to.number() - from.number(),
                to = track::named(to),
                cost
            )
        }
        Event::WentBack { seat, runner, to, gain, .. } => {
            say!(language, "hare-went-back", who = runner_name(scene, seat, runner), to = track::named(to), gain)
        }
        Event::Took { seat } => say!(language, "hare-took", who = who(scene, seat)),
        Event::Paid { seat } => say!(language, "hare-paid", who = who(scene, seat)),
        Event::Rolled { seat, roll, gain } => say!(language, "hare-rolled", who = who(scene, seat), roll, gain),
        Event::Drew { seat, card: Card::Show, held, .. } => {
            say!(language, "hare-drew-show", who = who(scene, seat), held)
        }
        Event::Drew { seat, card, .. } => say!(language, key!("hare-drew-{card}"), who = who(scene, seat)),
        Event::MustMiss { seat } => say!(language, "hare-must-miss", who = who(scene, seat)),
        Event::GoesAgain { seat } => say!(language, "hare-goes-again", who = who(scene, seat)),
        Event::Missed { seat } => say!(language, "hare-missed", who = who(scene, seat)),
        Event::Ate { seat, rank, gain, .. } => say!(language, "hare-ate", who = who(scene, seat), rank, gain),
        Event::Collected { seat, runner, rank, gain } => {
            say!(language, "hare-collected", who = runner_name(scene, seat, runner), rank, gain)
        }
        Event::Restarted { seat, runner } => {
            let set = if scene.game.rules().is_classic() { "classic" } else { "standard" };
            match runner {
                Some(runner) => say!(language, "hare-restarted", who = runner_name(scene, seat, runner), set),
                None => say!(language, "hare-stuck", who = who(scene, seat), set),
            }
        }
        Event::Left { seat, why } => say!(language, key!("left-{why}"), who = who(scene, seat)),
        Event::TakenOver { seat } => {
            let first = say!(language, key!("left-{}", scene.departure(seat)), who = who(scene, seat));
            say!(language, "two-sentences", first, second = say!(language, "hare-taken-over"))
        }
        _ => String::new(),
    }
}
