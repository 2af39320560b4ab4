//! What players and their runners are called.

use menagerie_rules::hare::{Race, Runner};
use menagerie_rules::{Game, Seat};
use unicode_width::UnicodeWidthStr;

use crate::view::{GameView, Scene};
use crate::words::say;

/// The columns that a phone has for a name, beside a badge and a hand.
const NAME_WIDTH: usize = 18;

/// A player's name, cut to fit a phone. The badge tells apart those that then look alike.
pub(super) fn short_name(scene: &Scene<'_, Race>, seat: Seat) -> String {
    let name = &scene.names[seat.index()];
    if name.width() <= NAME_WIDTH {
        return name.clone();
    }
    let ends = name.char_indices().map(|(end, _)| &name[..end]);
    let kept = ends.take_while(|kept| kept.width() < NAME_WIDTH).last().unwrap_or_default();
    // A backslash that has lost what it escaped would show.
    format!("{}…", kept.trim_end_matches(['\\', ' ']))
}

pub(super) fn who(scene: &Scene<'_, Race>, seat: Seat) -> String {
    format!("{} {}", scene.game.badge(seat), short_name(scene, seat))
}

/// A player's runner by name, or just the player where each has only one.
pub(super) fn runner_name(scene: &Scene<'_, Race>, seat: Seat, runner: Runner) -> String {
    if has_two_runners(scene.game) {
        say!(scene.language, "hare-runner-of", who = who(scene, seat), runner = runner.to_string())
    } else {
        who(scene, seat)
    }
}

pub(super) fn has_two_runners(race: &Race) -> bool {
    race.rules().runners(race.players()) == 2
}
