//! The names and pictures of runners and squares.

use menagerie_rules::hare::{Race, Runner, Square};
use menagerie_rules::{Game, Seat};

use crate::ui::tiles::{BoardTile, Ground, Mark};

/// Returns a runner's letter as players see it. Records and button ids use lower case.
pub(super) fn letter(runner: Runner) -> &'static str {
    match runner {
        Runner::A => "A",
        Runner::B => "B",
    }
}

/// Returns the letter that names a runner in a message, or `only` if each player has one runner.
pub(super) fn letter_or_only(race: &Race, runner: Runner) -> &'static str {
    if has_two_runners(race) { letter(runner) } else { "only" }
}

/// Returns a runner's piece, which has no letter if each player has only one runner.
pub(super) fn piece(race: &Race, seat: Seat, runner: Runner, mark: Mark) -> BoardTile {
    BoardTile::Runner { seat, runner: has_two_runners(race).then_some(runner), mark }
}

/// Returns the piece that opens a sentence: the runner's, or the player's badge if the sentence is not about a runner.
pub(super) fn subject_tile(race: &Race, seat: Seat, runner: Option<Runner>) -> BoardTile {
    match runner {
        Some(runner) => piece(race, seat, runner, Mark::None),
        None => BoardTile::Runner { seat, runner: None, mark: Mark::None },
    }
}

pub(super) fn has_two_runners(race: &Race) -> bool {
    race.rules().runners(race.players()) == 2
}

pub(super) fn square_emoji(square: Square) -> &'static str {
    Ground::from(square.tile()).icon()
}

/// Returns a square's number and symbol.
pub(super) fn square_name(square: Square) -> String {
    format!("{square} {}", square_emoji(square))
}
