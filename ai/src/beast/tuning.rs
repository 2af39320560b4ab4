//! Access to the small network, for the example `tune_duel`.

use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Move};

use super::board::{Board, Plies, RuleTables};
use super::endgame;
pub use super::eval::{BARE, FEATURES, FULL, LANES, UNITS, WHOLE, Weights, squash};
use super::eval::{features, fullness};
use super::search::Evaluator;
pub use super::weights::WEIGHTS;
use crate::budget::Budget;

/// What `hard` would play with these weights, and its expected result from -1 to 1.
pub fn think(duel: &Duel, weights: &Weights, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Move, f32)> {
    super::hard::best(duel, &[], Evaluator::Small(weights), budget, rng)
}

/// The mover's expected result from -1 to 1, by a quiescence search alone.
pub fn static_lead(duel: &Duel, weights: &Weights) -> f32 {
    super::hard::static_lead(duel, Evaluator::Small(weights))
}

/// What the evaluation sees of a position.
pub struct Description {
    /// The mover's features and then the opponent's, each with its amount.
    pub sides: [Vec<(u8, u8)>; 2],
    /// The share of the sixteen animals that are alive.
    pub fullness: f32,
}

/// Describes a position for training. Returns `None` where the evaluation matters little: an endgame table has the
/// answer, the quiet limit is near, or the mover can eat.
pub fn describe(duel: &Duel) -> Option<Description> {
    let (board, rules) = (Board::new(duel), RuleTables::new(duel.rules()));
    let mut attacks = Plies::new();
    board.attacks(&rules, &mut attacks);
    let can_eat = attacks.iter().any(|ply| rules.eats(board.animal(ply.from()), board.animal(ply.to())));
    if can_eat || board.quiet > 10 || endgame::is_tabled(&board) {
        return None;
    }
    let sides = [board.mover(), 1 - board.mover()].map(|side| {
        let mut found = Vec::new();
        features(&board, &rules, side, |feature, amount| found.push((feature as u8, amount as u8)));
        found
    });
    Some(Description { sides, fullness: fullness(&board) })
}
