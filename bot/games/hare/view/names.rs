//! What players and their runners are called.

use menagerie_rules::hare::{Race, Runner};
use menagerie_rules::{Game, Seat};

use crate::base::words::say;
use crate::ui::Scene;
use crate::ui::tiles::{BoardTile, Mark};

/// The width of a name in a sentence.
const NAME: u32 = 150;

pub(super) fn who(scene: &Scene<'_, Race>, seat: Seat) -> String {
    scene.short_who(seat, NAME)
}

/// A runner's letter as players see it. Records and button ids use lower case.
pub(super) fn letter(runner: Runner) -> &'static str {
    match runner {
        Runner::A => "A",
        Runner::B => "B",
    }
}

/// A runner's piece, which has no letter where each player has only one.
pub(super) fn piece(race: &Race, seat: Seat, runner: Runner, mark: Mark) -> BoardTile {
    BoardTile::Runner { seat, runner: has_two_runners(race).then_some(runner), mark }
}

/// A player's runner by name, or just the player where each has only one.
pub(super) fn runner_name(scene: &Scene<'_, Race>, seat: Seat, runner: Runner) -> String {
    let who = format!("{} {}", piece(scene.game, seat, runner, Mark::None), scene.short_name(seat, NAME));
    if has_two_runners(scene.game) {
        say!(scene.language, "hare-runner-of", who, runner = runner.to_string())
    } else {
        who
    }
}

pub(super) fn has_two_runners(race: &Race) -> bool {
    race.rules().runners(race.players()) == 2
}
