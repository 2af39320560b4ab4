//! Measuring a move against the best move.

use menagerie_rules::Seat;

use crate::brain::{Brain, Level, Scores, after, weighted};
use crate::budget::Budget;

/// Each seat's winning chance after a move.
#[derive(Clone)]
pub(super) struct MoveValue<G: Brain> {
    pub mv: G::Move,
    /// The chances averaged over the move's luck.
    pub expected: Scores,
    /// The chances after each luck that the move can meet.
    pub outcomes: Vec<(Option<G::Luck>, Scores)>,
}

impl<G: Brain> MoveValue<G> {
    /// Searches the positions that `mv` can lead to, sharing `nodes` among them.
    fn search(game: &G, secrets: &G::Secrets, mv: G::Move, nodes: u64) -> Self {
        let possible = game.possible_luck(secrets, mv);
        let budget = Budget::nodes(nodes / possible.len().max(1) as u64);
        let mut value = Self { mv, expected: Scores::default(), outcomes: Vec::new() };
        for (luck, probability) in weighted(&possible) {
            let chances = after(game, mv, luck).winning_chances(secrets, budget);
            for (sum, chance) in value.expected.iter_mut().zip(chances) {
                *sum += probability * chance;
            }
            value.outcomes.push((luck, chances));
        }
        value
    }

    /// What each seat gained by the luck `met`, against the average of all that the move could have met.
    pub fn luck(&self, met: Option<G::Luck>) -> Scores {
        let actual = self.outcomes.iter().find(|&&(luck, _)| luck == met).map_or(self.expected, |&(_, it)| it);
        std::array::from_fn(|seat| actual[seat] - self.expected[seat])
    }
}

/// A move and the best move in the same position. They are the same if the search finds nothing better.
pub(super) struct Comparison<G: Brain> {
    pub seat: Seat,
    pub played: MoveValue<G>,
    pub best: MoveValue<G>,
}

impl<G: Brain> Comparison<G> {
    /// Compares the legal move `mv` with the best, in three searches of `nodes` positions each.
    pub fn search(game: &G, secrets: &G::Secrets, mv: G::Move, nodes: u64) -> Option<Self> {
        let seat = game.to_move()?;
        let choice = game.think(secrets, Level::Hard, Budget::nodes(nodes), 0)?;
        let played = MoveValue::search(game, secrets, mv, nodes);
        let other = (choice != mv).then(|| MoveValue::search(game, secrets, choice, nodes));
        let better = other.filter(|other| other.expected[seat.index()] > played.expected[seat.index()]);
        Some(Self { seat, best: better.unwrap_or_else(|| played.clone()), played })
    }

    /// The winning chance that the move gives away.
    pub fn cost(&self) -> f32 {
        self.best.expected[self.seat.index()] - self.played.expected[self.seat.index()]
    }
}
