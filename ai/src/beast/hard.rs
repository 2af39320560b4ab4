//! The top level: an endgame table where one has the answer, and else a search.

use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Duel, Move, Square};

use super::board::{Plies, Ply};
use super::endgame;
use super::eval::{SURE, Weights};
use super::search::Search;
use crate::budget::Budget;

/// The best move, and the mover's expected result from -1 to 1.
pub(super) fn best(
    duel: &Duel,
    secrets: &[(Square, Animal)],
    weights: &Weights,
    budget: Budget,
    rng: &mut fastrand::Rng,
) -> Option<(Move, f32)> {
    duel.to_move()?;
    let mut search = Search::new(duel, secrets, weights, budget);
    let mut plies: Plies = duel.legal().iter().copied().map(Ply::of).collect();
    rng.shuffle(&mut plies);
    // If time runs out at once, an attack is the best guess.
    plies.sort_by_key(|&ply| !search.root.is_attack(ply));
    let (ply, lead) = if !budget.is_cut() && search.use_tables() {
        let (ply, result) = endgame::choose(&search.root, &search.laws, &mut search.trail, &plies)?;
        (ply, result as f32)
    } else {
        let (ply, value) = search.deepen(&mut plies);
        (ply, (value as f32 / SURE as f32).clamp(-1.0, 1.0))
    };
    Some((ply.to_move()?, lead))
}
