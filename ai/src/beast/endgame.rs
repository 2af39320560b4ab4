//! Perfect play with up to four animals, all face up: which table holds a position, and reading it.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::board::{Board, Laws, Ply};
use super::cast::{Cast, MOST_ANIMALS};
use super::retrograde::{self, Table};
use crate::budget::Meter;

/// With more animals than this, no search gets as far as a table.
const NEAR: u32 = 9;

/// One for each [`Cast::slot`]. Few are ever filled.
static TABLES: [OnceLock<Table>; 4 << 12] = [const { OnceLock::new() }; 4 << 12];

impl Cast {
    /// Only who eats whom matters, so most sets of animals share a table with others.
    fn slot(&self, laws: &Laws) -> &'static OnceLock<Table> {
        let (first, second) = self.animals.split_at(self.first);
        let mut pairs = 0;
        for &a in first {
            for &b in second {
                let trade = a == b ^ 8;
                pairs = pairs << 2 | usize::from(trade || laws.eats(a, b)) << 1 | usize::from(trade || laws.eats(b, a));
            }
        }
        let rules = usize::from(laws.diagonal) << 1 | usize::from(laws.bigger_wins_chase);
        &TABLES[rules << 12 | first.len() << 10 | second.len() << 8 | pairs]
    }

    pub fn table(&self, laws: &Laws) -> Option<&'static Table> {
        self.slot(laws).get()
    }
}

/// Builds the table of every few animals out of `alive`, and returns whether there was time for all.
pub(super) fn prepare(alive: u16, laws: &Laws, meter: &Meter) -> bool {
    alive.count_ones() <= NEAR && build_within(alive, laws, meter)
}

pub(super) fn build_within(alive: u16, laws: &Laws, meter: &Meter) -> bool {
    // Subsets come in rising order, so each comes after all of its own.
    let subsets = std::iter::successors(Some(0u16), |&set| (set != alive).then(|| set.wrapping_sub(alive) & alive));
    let mut casts = subsets.filter(|set| set.count_ones() as usize <= MOST_ANIMALS && !set.to_le_bytes().contains(&0));
    casts.all(|set| {
        let cast = Cast::new(set);
        let slot = cast.slot(laws);
        // Two threads may both solve a table; neither ever waits for the other.
        let solve = || retrograde::solve(&cast, laws, |rest| rest.table(laws), meter);
        slot.get().is_some() || solve().map(|table| slot.get_or_init(|| table)).is_some()
    })
}

/// The mover's result with perfect play (1, 0 or -1) and the turns to the next capture, if a table has them.
/// It heeds the quiet limit but not repetition.
#[inline]
pub(super) fn probe(board: &Board, laws: &Laws) -> Option<(i32, i32)> {
    if board.down != 0 || board.shown.count_ones() as usize > MOST_ANIMALS {
        return None;
    }
    let cast = Cast::new(board.shown);
    let (result, turns) = cast.table(laws)?.read(&cast, |animal| board.square(animal), board.mover());
    let left = i32::from(board.quiet_limit()) - i32::from(board.quiet);
    Some(if result != 0 && turns <= left { (result, turns) } else { (board.stalled(laws), left) })
}

/// Above any number of turns, so that one figure orders results and then their lengths.
const DECIDED: i32 = 1_000;

/// The best of `plies` and its result, in a position that the tables hold. Of drawing moves it picks the
/// one that leaves the most ways to go wrong.
pub(super) fn choose(board: &Board, laws: &Laws, trail: &mut Vec<u64>, plies: &[Ply]) -> Option<(Ply, i32)> {
    // The tables know nothing of repetition, so look ahead for it where a position has stood twice.
    let repeated = (0..trail.len()).any(|end| repetitions(&trail[..=end]) > 1);
    let depth = if repeated && !laws.diagonal { 3 } else { 1 };
    let scored = plies.iter().map(|&ply| {
        let next = board.step(ply);
        let score = score_of(&next, laws, trail, depth);
        let replies = if score == 0 { next.steps(laws) } else { ArrayVec::new() };
        let traps = replies.iter().filter(|&&reply| score_of(&next.step(reply), laws, &mut Vec::new(), 0) < 0).count();
        ((score, 64 * traps / replies.len().max(1)), ply)
    });
    scored.max_by_key(|&(merit, _)| merit).map(|((score, _), ply)| (ply, score.signum()))
}

/// How often the last board of `trail` has stood with the same player to move.
fn repetitions(trail: &[u64]) -> usize {
    trail.iter().rev().step_by(2).filter(|&board| Some(board) == trail.last()).count()
}

/// What moving into `next` is worth: quick wins above slow ones, and slow losses above quick ones.
fn score_of(next: &Board, laws: &Laws, trail: &mut Vec<u64>, depth: u8) -> i32 {
    trail.push(next.places);
    let read = |(result, turns): (i32, i32)| result * (DECIDED - turns);
    let theirs = if next.quiet == 0 {
        DECIDED * next.wiped_out().or_else(|| Some(probe(next, laws)?.0)).unwrap_or(0)
    } else if repetitions(trail) >= 3 || next.quiet >= next.quiet_limit() {
        DECIDED * next.stalled(laws)
    } else if depth == 0 {
        probe(next, laws).map_or(0, read)
    } else {
        let best = next.steps(laws).iter().map(|&ply| score_of(&next.step(ply), laws, trail, depth - 1)).max();
        best.unwrap_or_else(|| score_of(&next.pass(), laws, trail, depth - 1))
    };
    trail.pop();
    -theirs + theirs.signum()
}
