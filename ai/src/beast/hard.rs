//! The level `hard`: the exact answer where an endgame can be solved, and a search elsewhere.

use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Duel, Move, Square};

use super::board::{Plies, Ply};
use super::eval::SURE;
use super::search::{Evaluator, Search};
use crate::brain::{Scores, scores};
use crate::budget::Budget;

/// Returns the best move, and the mover's expected result from -1 to 1.
pub(super) fn best(
    duel: &Duel,
    secrets: &[(Square, Animal)],
    evaluator: Evaluator,
    budget: Budget,
    rng: &mut fastrand::Rng,
) -> Option<(Move, f32)> {
    let plies = duel.legal().iter().copied().map(Ply::of).collect();
    best_among(plies, duel, secrets, evaluator, budget, rng)
}

/// Like [`best`], but chooses among `plies`, which must hold at least one legal move if the duel is running.
pub(super) fn best_among(
    mut plies: Plies,
    duel: &Duel,
    secrets: &[(Square, Animal)],
    evaluator: Evaluator,
    budget: Budget,
    rng: &mut fastrand::Rng,
) -> Option<(Move, f32)> {
    duel.to_move()?;
    let mut search = Search::new(duel, secrets, evaluator, budget);
    rng.shuffle(&mut plies);
    // If time runs out at once, an attack is the best guess.
    plies.sort_by_key(|&ply| !search.root.is_attack(ply));
    let solved = if budget.is_capped() { None } else { search.solve(&plies) };
    let (ply, lead) = solved.unwrap_or_else(|| {
        let (ply, value) = search.deepen(&mut plies);
        (ply, as_lead(value))
    });
    Some((ply.to_move()?, lead))
}

/// Returns the best move, and each seat's winning chance.
pub fn analyse(
    duel: &Duel,
    secrets: &[(Square, Animal)],
    budget: Budget,
    rng: &mut fastrand::Rng,
) -> Option<(Move, Scores)> {
    best(duel, secrets, Evaluator::Network, budget, rng).map(|(mv, lead)| (mv, chances(duel, lead)))
}

/// The mover's expected result from -1 to 1, by a quiescence search alone.
pub(super) fn static_lead(duel: &Duel, evaluator: Evaluator) -> f32 {
    as_lead(Search::new(duel, &[], evaluator, Budget::nodes(200)).quiet_value())
}

/// Each seat's winning chance when the mover expects `lead`, or its points if the duel is over.
pub(super) fn chances(duel: &Duel, lead: f32) -> Scores {
    let Some(seat) = duel.to_move() else { return duel.outcome().as_ref().map(scores).unwrap_or_default() };
    let mut chances = Scores::default();
    chances[seat.index()] = 0.5 + lead / 2.0;
    chances[1 - seat.index()] = 0.5 - lead / 2.0;
    chances
}

fn as_lead(value: i32) -> f32 {
    (value as f32 / SURE as f32).clamp(-1.0, 1.0)
}
