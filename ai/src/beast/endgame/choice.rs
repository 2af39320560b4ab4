//! The best move in a solved endgame.

use super::retrograde::{TURNS, WIN, result_of, turn_earlier};
use super::solver::{Solver, is_solvable};
use crate::beast::board::{Board, Plies, Ply, bits};
use crate::budget::Meter;

/// Returns the best of `plies` and its expected result from -1 to 1, if `board` can be solved in time.
///
/// Among drawing moves it picks the one that gives the opponent the most ways to go wrong. `trail` holds the boards
/// since the last flip, capture or trade.
pub fn choose(
    solver: &mut Solver,
    board: &Board,
    trail: &[u64],
    plies: &[Ply],
    meter: &mut Meter,
) -> Option<(Ply, f32)> {
    is_solvable(board).then_some(())?;
    // The solver knows nothing of repetition, so a short search looks for it once a position has occurred twice.
    let repeated = (0..trail.len()).any(|end| repetitions(&trail[..=end]) > 1);
    let depth = if repeated && !solver.rules.diagonal { 3 } else { 1 };
    let mut lookahead = Lookahead { solver, meter, trail: trail.to_vec() };
    let merits: Option<Vec<_>> = plies.iter().map(|&ply| Some((lookahead.merit(board, ply, depth)?, ply))).collect();
    let ((score, _), ply) = merits?.into_iter().max_by_key(|&(merit, _)| merit)?;
    Some((ply, f32::from(result_of(score)) / f32::from(WIN)))
}

/// How often the last board of `trail` has occurred with the same player to move.
fn repetitions(trail: &[u64]) -> usize {
    trail.iter().rev().step_by(2).filter(|&board| Some(board) == trail.last()).count()
}

struct Lookahead<'a> {
    solver: &'a mut Solver,
    meter: &'a mut Meter,
    trail: Vec<u64>,
}

impl Lookahead<'_> {
    /// The score of `ply`, and for a drawing step the share of the replies that lose.
    fn merit(&mut self, board: &Board, ply: Ply, depth: u8) -> Option<(i16, usize)> {
        let score = self.after(board, ply, depth)?;
        if score != 0 || ply.is_flip() {
            return Some((score, 0));
        }
        let next = board.step(ply);
        let replies = if next.quiet + 1 < next.quiet_limit() { self.plies(&next) } else { Plies::new() };
        let traps = replies.iter().filter(|&&reply| self.after(&next, reply, 0).is_some_and(|score| score < 0)).count();
        Some((0, 64 * traps / replies.len().max(1)))
    }

    fn plies(&self, board: &Board) -> Plies {
        let mut plies = board.steps(&self.solver.rules);
        plies.extend(board.flips());
        plies
    }

    /// The score of playing `ply`. Quick wins score above slow wins, and slow losses above quick losses.
    fn after(&mut self, board: &Board, ply: Ply, depth: u8) -> Option<i16> {
        if board.is_attack(ply) {
            return Some(turn_earlier(TURNS * result_of(self.solver.score(&board.step(ply), self.meter)?)));
        }
        if !ply.is_flip() {
            return self.arrive(&board.step(ply), depth);
        }
        let animals = self.solver.scouted.could_be(board.hidden, ply.to());
        let results = bits(animals).map(|animal| self.solver.score(&board.flip(ply.to(), animal), self.meter));
        let sum: Option<i16> = results.map(|score| score.map(result_of)).sum();
        Some(turn_earlier(TURNS * sum? / animals.count_ones() as i16))
    }

    /// The score of reaching `next` by a quiet step or a pass.
    fn arrive(&mut self, next: &Board, depth: u8) -> Option<i16> {
        self.trail.push(next.places);
        let theirs = if repetitions(&self.trail) >= 3 || next.quiet >= next.quiet_limit() {
            Some(WIN * TURNS * next.stalled(&self.solver.rules) as i16)
        } else if depth == 0 {
            self.solver.score(next, self.meter)
        } else {
            match self.plies(next).as_slice() {
                [] => self.arrive(&next.pass(), depth - 1),
                plies => {
                    plies.iter().try_fold(i16::MIN, |best, &ply| Some(best.max(self.after(next, ply, depth - 1)?)))
                }
            }
        };
        self.trail.pop();
        theirs.map(turn_earlier)
    }
}
