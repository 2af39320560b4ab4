//! An exhaustive search, on the rules themselves, for a forced win in so many moves.

use menagerie_rules::{Game, Seat};

use crate::brain::{after, has_won};

pub(super) struct Prover<G> {
    solver: Seat,
    nodes_left: u64,
    /// A quick test that the solver cannot win with so many more moves.
    is_hopeless: fn(&G, Seat, u8) -> bool,
}

impl<G: Game> Prover<G> {
    pub(super) fn new(solver: Seat, nodes: u64, is_hopeless: fn(&G, Seat, u8) -> bool) -> Self {
        Self { solver, nodes_left: nodes, is_hopeless }
    }

    /// Whether the nodes ran out, after which a "no" proves nothing.
    pub(super) fn gave_up(&self) -> bool {
        self.nodes_left == 0
    }

    /// Whether the solver wins against every defence with at most `turns` more moves.
    pub(super) fn wins(&mut self, game: &G, turns: u8) -> bool {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        match game.to_move() {
            None => has_won(game, self.solver),
            Some(_) if self.gave_up() || (self.is_hopeless)(game, self.solver, turns) => false,
            Some(seat) if seat == self.solver => game.legal().iter().any(|&mv| self.wins_with(game, mv, turns)),
            Some(_) => game.legal().iter().all(|&mv| self.wins(&after(game, mv, None), turns)),
        }
    }

    /// Whether the solver wins within `turns` moves, of which the first is the legal move `mv`.
    pub(super) fn wins_with(&mut self, game: &G, mv: G::Move, turns: u8) -> bool {
        turns > 0 && game.chances(mv).is_empty() && self.wins(&after(game, mv, None), turns - 1)
    }

    pub(super) fn winning_moves(&mut self, game: &G, turns: u8) -> impl Iterator<Item = G::Move> {
        let legal = game.legal();
        (0..legal.len()).map(move |index| legal[index]).filter(move |&mv| self.wins_with(game, mv, turns))
    }
}
