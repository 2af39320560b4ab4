//! The evaluation laid open for the tuning tool. Nothing here is stable.

use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Move};

use super::board::{Board, Laws, Plies};
pub use super::eval::{FEATURES, Weights, squash};
use super::eval::{WHOLE, features, fullness};
pub use super::weights::WEIGHTS;
use crate::Budget;

/// What `hard` would play with these weights, and its expected result from -1 to 1.
pub fn think(duel: &Duel, weights: &Weights, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Move, f32)> {
    super::best(duel, &[], weights, budget, rng)
}

/// The mover's features less the opponent's, and how full the board is. `None` if the mover can eat, since
/// the search never stops there for long.
pub fn describe(duel: &Duel) -> Option<(Vec<(usize, f32)>, f32)> {
    let (board, laws) = (Board::new(duel), Laws::new(duel.rules()));
    let mut attacks = Plies::new();
    board.attacks(&laws, &mut attacks);
    if attacks.iter().any(|ply| laws.eats(board.animal(ply.from()), board.animal(ply.to()))) {
        return None;
    }
    let mut amounts = [0; FEATURES];
    features(&board, &laws, board.mover(), |feature, amount| amounts[feature] += amount);
    features(&board, &laws, 1 - board.mover(), |feature, amount| amounts[feature] -= amount);
    let present = amounts.into_iter().enumerate().filter(|&(_, amount)| amount != 0);
    Some((present.map(|(feature, amount)| (feature, amount as f32 / WHOLE as f32)).collect(), fullness(&board)))
}
