//! The small network, laid open for the example `tune_duel`. Nothing here is stable.

use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Move};

use super::board::{Board, Laws, Plies};
use super::endgame;
pub use super::eval::{BARE, FEATURES, FULL, LANES, UNITS, WHOLE, Weights, squash};
use super::eval::{features, fullness};
use super::search::Judge;
pub use super::weights::WEIGHTS;
use crate::budget::Budget;

/// What `hard` would play with these weights, and its expected result from -1 to 1.
pub fn think(duel: &Duel, weights: &Weights, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Move, f32)> {
    super::hard::best(duel, &[], Judge::Small(weights), budget, rng)
}

/// The mover's expected result, looking at attacks only.
pub fn glance(duel: &Duel, weights: &Weights) -> f32 {
    super::hard::glance(duel, Judge::Small(weights))
}

/// What the evaluation sees of a position.
pub struct Description {
    /// Each feature with its amount: the mover's, then the opponent's.
    pub sides: [Vec<(u8, u8)>; 2],
    pub fullness: f32,
}

/// `None` where the evaluation has little say: a table has the answer, the quiet limit is drawing near, or the
/// mover can eat.
pub fn describe(duel: &Duel) -> Option<Description> {
    let (board, laws) = (Board::new(duel), Laws::new(duel.rules()));
    let mut attacks = Plies::new();
    board.attacks(&laws, &mut attacks);
    let can_eat = attacks.iter().any(|ply| laws.eats(board.animal(ply.from()), board.animal(ply.to())));
    if can_eat || board.quiet > 10 || endgame::is_tabled(&board) {
        return None;
    }
    let sides = [board.mover(), 1 - board.mover()].map(|side| {
        let mut found = Vec::new();
        features(&board, &laws, side, |feature, amount| found.push((feature as u8, amount as u8)));
        found
    });
    Some(Description { sides, fullness: fullness(&board) })
}
