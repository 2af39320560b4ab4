//! A puzzle: its position, its goal, and the moves that still reach the goal.

use menagerie_rules::{Game, Seat};

use super::proof::Prover;
use crate::brain::after;

/// A game that has puzzles.
pub trait Puzzles: Game {
    /// The most moves that a practice puzzle can take.
    const LONGEST_PRACTICE: u8;

    /// The daily puzzle for `seed`, which is the same on every machine. Finding it can take seconds.
    fn puzzle(seed: u64) -> Puzzle<Self>;

    /// Draws one position from `seed`, and returns it if it is a puzzle of `turns` moves. Most seeds give none.
    ///
    /// The proof is that of a daily puzzle. It takes a few milliseconds at most, so a caller can try seeds in turn
    /// and stop at any time.
    fn practice_puzzle(turns: u8, seed: u64) -> Option<Puzzle<Self>>;

    /// A quick test that `solver` cannot win with `turns` more moves, which prunes the proof.
    /// It may return false for a hopeless position, but never true for a position that can be won.
    fn is_hopeless(&self, solver: Seat, turns: u8) -> bool;
}

/// A luck-free position in which the player to move wins by force in `turns` moves and no fewer, with just
/// one first move.
#[derive(Clone, Debug)]
pub struct Puzzle<G: Game> {
    /// The position, with the solver to move.
    pub start: G,
    /// The number of the solver's moves. A turn that passes without a choice does not count.
    pub turns: u8,
    solver: Seat,
    pub(super) solution: G::Move,
}

impl<G: Puzzles> Puzzle<G> {
    /// The one first move that wins in time.
    pub fn solution(&self) -> G::Move {
        self.solution
    }

    /// Whether the solver, to move in `game`, still wins by force after `mv`. `turns_left` includes `mv`.
    pub fn keeps_goal(&self, game: &G, turns_left: u8, mv: G::Move) -> bool {
        game.to_move() == Some(self.solver)
            && game.check(mv).is_ok()
            && Prover::new(self.solver, u64::MAX, G::is_hopeless).wins_with(game, mv, turns_left.min(self.turns))
    }

    /// The reply that holds out longest, or `None` unless the opponent is to move. `turns_left` is the
    /// solver's moves still to come.
    pub fn defence(&self, game: &G, turns_left: u8) -> Option<G::Move> {
        game.to_move().filter(|&seat| seat != self.solver)?;
        let mut prover = Prover::new(self.solver, u64::MAX, G::is_hopeless);
        let turns_left = turns_left.min(self.turns);
        // Among equally long defences, prefer the one that leaves the fewest right answers.
        let stiffness = |&mv: &G::Move| {
            let next = after(game, mv, None);
            let needed = (0..=turns_left).find(|&turns| prover.wins(&next, turns)).unwrap_or(u8::MAX);
            let asks = next.to_move() == Some(self.solver);
            let answers = if asks { prover.winning_moves(&next, turns_left).count() } else { usize::MAX };
            (needed, std::cmp::Reverse(answers))
        };
        game.legal().iter().copied().max_by_key(stiffness)
    }

    /// The puzzle in `start`, if there is one that takes exactly `turns` and is proved within `nodes`.
    pub(super) fn prove(start: G, turns: u8, nodes: u64) -> Option<Self> {
        let solver = start.to_move()?;
        let mut prover = Prover::new(solver, nodes, G::is_hopeless);
        if prover.wins(&start, turns.checked_sub(1)?) {
            return None;
        }
        let winners: Vec<_> = prover.winning_moves(&start, turns).take(2).collect();
        let &[solution] = winners.as_slice() else { return None };
        (!prover.gave_up()).then_some(Self { start, turns, solver, solution })
    }

    /// The solver's moves against the longest defence, each with the position in which it is played.
    pub(super) fn main_line(&self) -> Vec<(G, G::Move)> {
        let (mut game, mut line) = (self.start.clone(), Vec::new());
        loop {
            let left = self.turns - line.len() as u8;
            let answer = game.legal().iter().copied().find(|&mv| self.keeps_goal(&game, left, mv));
            line.extend(answer.map(|mv| (game.clone(), mv)));
            let Some(mv) = answer.or_else(|| self.defence(&game, left)) else { return line };
            game = after(&game, mv, None);
        }
    }
}
