//! Checks a puzzle by a plain search that shares only the rules with the generator.

use menagerie_ai::{Puzzle, Puzzles};
use menagerie_rules::Game;

use crate::support::after;

/// The days of 2027.
pub const YEAR: std::ops::Range<u64> = 20_819..21_184;

/// Whether seat 0 wins alone by force with `turns` more moves.
fn is_won<G: Game>(game: &G, turns: u8) -> bool {
    match game.to_move() {
        None => game.outcome().is_some_and(|outcome| outcome.places[..] == [1, 2]),
        Some(seat) if seat.0 == 0 => game.legal().iter().any(|&mv| wins_with(game, mv, turns)),
        Some(_) => game.legal().iter().all(|&mv| is_won(&after(game, mv, None), turns)),
    }
}

fn wins_with<G: Game>(game: &G, mv: G::Move, turns: u8) -> bool {
    turns > 0 && is_won(&after(game, mv, None), turns - 1)
}

/// Asserts that the solution, and no other move, wins in exactly the puzzle's number of turns.
pub fn check<G: Puzzles>(puzzle: &Puzzle<G>, seed: u64) {
    assert!(!is_won(&puzzle.start, puzzle.turns - 1), "seed {seed} can be won sooner");
    for &mv in puzzle.start.legal().iter() {
        let wins = wins_with(&puzzle.start, mv, puzzle.turns);
        assert_eq!(wins, mv == puzzle.solution(), "{mv} for seed {seed}");
        assert_eq!(wins, puzzle.keeps_goal(&puzzle.start, puzzle.turns, mv), "{mv} for seed {seed}");
    }
}
