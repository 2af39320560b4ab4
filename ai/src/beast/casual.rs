//! The levels below `hard`.

use fastrand::Rng;
use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, Cell, Clash, Duel, Move, Square};

use super::board::Ply;
use super::eval::SURE;
use super::search::{Evaluator, Search};
use super::tactics::{nearest_prey, predator_of};
use super::weights::WEIGHTS;
use crate::brain::{after, best_by, gaussian, noticed};
use crate::budget::Budget;

/// How often `easy` looks at what the opponent could eat.
const ATTENTION: f32 = 0.6;
/// How far `medium` misjudges a move, as a share of a won game.
const MEDIUM_NOISE: f32 = 0.12;

/// Plays as a beginner who eats whatever is in reach, flips anywhere, chases the nearest prey, undervalues the rat,
/// and does not always notice danger.
pub(super) fn easy(duel: &Duel, rng: &mut Rng) -> Option<Move> {
    beginner(duel, &duel.legal(), rng.f32() < ATTENTION, rng)
}

/// Plays as a beginner who sees no danger, and only some of the moves.
pub(super) fn distracted(duel: &Duel, rng: &mut Rng) -> Option<Move> {
    beginner(duel, &noticed(&duel.legal(), rng), false, rng)
}

fn beginner(duel: &Duel, moves: &[Move], attentive: bool, rng: &mut Rng) -> Option<Move> {
    let size = |animal: Animal| f32::from(10 - animal.rank.number());
    let appeal = |mv: Move| {
        let Move::Step(from, to) = mv else { return 1.0 };
        let Cell::Up(animal) = duel.cell(from) else { return 0.0 };
        let next = after(duel, mv, None);
        let gain = match duel.cell(to) {
            Cell::Up(prey) if duel.rules().clash(animal.rank, prey.rank) == Some(Clash::Eat) => 2.0 + size(prey),
            Cell::Up(_) => 1.5,
            _ => match (nearest_prey(duel, from), nearest_prey(&next, to)) {
                (Some((before, _)), Some((now, _))) if now < before => 1.0,
                _ => 0.0,
            },
        };
        let risk =
            |duel: &Duel, square| if attentive && predator_of(duel, square).is_some() { size(animal) } else { 0.0 };
        gain + risk(duel, from) - risk(&next, to)
    };
    best_by(moves.iter().copied(), |&mv| appeal(mv) + 0.4 * gaussian(rng))
}

/// Searches one move and the exchange that follows it, and adds a little noise to each value.
pub(super) fn medium(duel: &Duel, secrets: &[(Square, Animal)], budget: Budget, rng: &mut Rng) -> Option<Move> {
    let mut search = Search::new(duel, secrets, Evaluator::Small(&WEIGHTS), budget);
    best_by(duel.legal(), |&mv| {
        let lead = search.worth(Ply::of(mv), 1) as f32 / SURE as f32;
        // In a nearly decided game the moves' values differ little, so the noise shrinks too.
        lead + MEDIUM_NOISE * (1.0 - lead * lead).max(0.0).powf(1.5) * gaussian(rng)
    })
}
