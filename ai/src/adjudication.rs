//! Telling when a game is as good as over, so that it can end early.

use menagerie_rules::{Game, Seat};

use crate::budget::Budget;

/// Whether one seat should play on, accept a draw or resign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// The seat can still hope to win.
    #[default]
    PlayOn,
    /// The search finds no way for the seat to win.
    NoWin,
    /// With best play on both sides nobody wins.
    ProvedDraw,
    /// With best play on both sides the seat loses.
    ProvedLoss,
}

/// A game in which the computer can recognise a decided position. By default a game is always played to its end.
pub trait Adjudicate: Game {
    /// Judges the prospects of `seat`, from public knowledge.
    fn verdict(&self, _seat: Seat, _budget: Budget) -> Verdict {
        Verdict::PlayOn
    }

    /// Whether nothing has happened for so long that the players may want a draw.
    fn is_stalled(&self) -> bool {
        false
    }

    /// Sound moves that lead to the end of the game, if best play can no longer change its result.
    fn run_out(&self) -> Option<Vec<Self::Move>> {
        None
    }
}
