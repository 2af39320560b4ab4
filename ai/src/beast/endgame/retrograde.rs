//! Retrograde analysis: solving every position of one material, backwards from its captures and flips.
//!
//! A row holds the 16 squares of the first animal, and the others' squares number the rows, so that a sweep
//! vectorises. Two enemies on one square stand for the moment after an attack. With nothing face down, the board is
//! mirrored to bring the last animal into the top left quarter.

use std::array::from_fn;

use super::material::{Lineup, Material};
use crate::beast::board::{RuleTables, Scouted, bits, mirror, spread};
use crate::budget::Meter;

/// The result of a win. Counting in sixths makes an average over three tiles and then over two exact.
pub(super) const WIN: i16 = 6;
/// The scale of a score. A score is a result times this, moved towards zero by one for each turn to the next capture or
/// flip.
pub(super) const TURNS: i16 = 64;

const ILLEGAL: i16 = i16::MIN;
/// The squares of the top left quarter.
const QUARTER: u16 = 0x0033;

type Row = [i16; 16];

/// Extracts the result from a score.
pub(super) fn result_of(score: i16) -> i16 {
    (score + score.signum() * (TURNS - 1)) / TURNS
}

/// What a position of this `score` is worth to the player who moves into it.
#[inline]
pub(super) fn turn_earlier(score: i16) -> i16 {
    i16::from(score > 0).wrapping_sub((score < 0).into()).wrapping_sub(score)
}

/// A solved material that a capture or a flip leads to.
pub(super) trait Successor {
    /// The result for `mover`, with the animals at `places` and no quiet turn played.
    fn result(&self, places: u64, mover: usize) -> i16;
}

struct Attack<S> {
    /// The two animals' indices in the lineup, with the lower index first.
    pair: (usize, usize),
    /// The attacker's side.
    side: usize,
    successor: S,
}

/// The scores of every position of one material.
pub(super) struct Grid {
    lineup: Lineup,
    is_mirrored: bool,
    /// The rows in which no two animals share a square. Each comes with the squares that are free for the first animal.
    rows: Vec<(u16, u16)>,
    /// For each side, the score of moving into each position.
    arrivals: [Vec<Row>; 2],
    /// For each side, the score of its best flip in each position. The rows are empty if nothing is face down.
    flips: [Vec<Row>; 2],
}

impl Grid {
    /// Makes a grid in which only the attacks and flips are scored. Returns `None` if a successor is unsolved.
    pub fn new<S: Successor>(
        material: Material,
        rules: &RuleTables,
        scouted: &Scouted,
        meter: &mut Meter,
        mut successor: impl FnMut(Material, &mut Meter) -> Option<S>,
    ) -> Option<Self> {
        let Material { shown, hidden, down } = material;
        let (lineup, mut attacks) = (Lineup::new(shown, rules), Vec::new());
        for (who, &attacker) in lineup.animals.iter().enumerate() {
            for (whom, &target) in lineup.animals.iter().enumerate().filter(|(_, it)| rules.may_attack(attacker, **it))
            {
                let gone = 1 << target | u16::from(attacker == target ^ 8) << attacker;
                let successor = successor(Material { shown: shown & !gone, hidden, down }, meter)?;
                attacks.push(Attack { pair: (who.min(whom), who.max(whom)), side: attacker / 8, successor });
            }
        }
        let mut grid = Self::lay_out(lineup, down, &attacks, meter);
        for square in bits(down) {
            let outcome = |animal: usize| {
                let next =
                    Material { shown: shown | 1 << animal, hidden: hidden ^ 1 << animal, down: down ^ 1 << square };
                Some(((square as u64) << (4 * animal), successor(next, meter)?))
            };
            let outcomes: Option<Vec<_>> = bits(scouted.could_be(hidden, square)).map(outcome).collect();
            grid.score_flip(&outcomes?, meter);
        }
        Some(grid)
    }

    /// Makes a grid in which every position is a draw, except those that stand for the result of one of the `attacks`.
    fn lay_out(lineup: Lineup, down: u16, attacks: &[Attack<impl Successor>], meter: &mut Meter) -> Self {
        let (others, is_mirrored) = (lineup.animals.len().saturating_sub(1), down == 0);
        let size = if is_mirrored { (QUARTER.ilog2() as usize + 1) << (4 * others - 4) } else { 1 << (4 * others) };
        let blank = |size| [(); 2].map(|()| vec![[ILLEGAL; 16]; size]);
        let (arrivals, flips) = (blank(size), blank(if is_mirrored { 0 } else { size }));
        let mut grid = Self { lineup, is_mirrored, rows: Vec::new(), arrivals, flips };
        for row in (0..size).filter(|row| !is_mirrored || QUARTER >> (row >> (4 * others - 4)) & 1 != 0) {
            pace(row, meter);
            let at = |who: usize| row << 4 >> (4 * who) & 15;
            let taken = (1..=others).fold(0u16, |set, who| set | 1 << at(who));
            let (meetings, free) = (others as u32 - taken.count_ones(), !(taken | down));
            if taken & down != 0 || meetings > 1 {
                continue;
            }
            if meetings == 0 {
                grid.rows.push((row as u16, free));
                grid.arrivals.iter_mut().for_each(|arrivals| bits(free).for_each(|lane| arrivals[row][lane] = 0));
            }
            let places = grid.places(row);
            for &Attack { pair: (one, other), side, ref successor } in attacks {
                let lanes = match (one, meetings) {
                    (0, 0) => 1 << at(other),
                    (1.., 1) if at(one) == at(other) => free,
                    _ => 0,
                };
                for lane in bits(lanes) {
                    grid.arrivals[side][row][lane] = turn_earlier(TURNS * successor.result(places(lane), 1 - side));
                }
            }
        }
        grid
    }

    /// The animals' places in each lane of `row`.
    fn places(&self, row: usize) -> impl Fn(usize) -> u64 + use<> {
        let others = self.lineup.animals.iter().enumerate().skip(1);
        let others: u64 = others.map(|(who, animal)| (row as u64 >> (4 * who - 4) & 15) << (4 * animal)).sum();
        let first = self.lineup.animals.first().map_or(0, |animal| 1 << (4 * animal));
        move |lane| others | (first * lane as u64)
    }

    /// Scores the flip of one square. Each of `outcomes` has the place of the animal shown, and the material that
    /// follows.
    fn score_flip(&mut self, outcomes: &[(u64, impl Successor)], meter: &mut Meter) {
        for (done, &(row, free)) in self.rows.iter().enumerate() {
            pace(done, meter);
            let places = self.places(row.into());
            for (side, flips) in self.flips.iter_mut().enumerate() {
                for lane in bits(free) {
                    let sum: i16 = outcomes
                        .iter()
                        .map(|(shown, successor)| successor.result(places(lane) | shown, 1 - side))
                        .sum();
                    let best = &mut flips[usize::from(row)][lane];
                    *best = turn_earlier(TURNS * sum / outcomes.len() as i16).max(*best);
                }
            }
        }
    }

    /// Solves the grid for `mover` to move with `turns` quiet turns left, and for the other side with one fewer.
    pub fn solve(mut self, rules: &RuleTables, mover: usize, turns: u8, meter: &mut Meter) -> Self {
        for (done, left) in (0..usize::from(turns)).rev().enumerate() {
            if !self.sweep(rules.diagonal, mover ^ (left % 2), meter) && done > 0 {
                break;
            }
        }
        self.flips = Default::default();
        self
    }

    /// Scores every position with `side` to move by its best move, and returns whether any score changed.
    fn sweep(&mut self, diagonal: bool, side: usize, meter: &mut Meter) -> bool {
        let [own, enemy] = self.arrivals.get_disjoint_mut([side, 1 - side]).expect("there are two sides");
        let animals = &self.lineup.animals;
        let movers = (0..animals.len()).filter(|&who| animals[who] / 8 == side).fold(0u8, |set, who| set | 1 << who);
        let mirrored = if self.is_mirrored { movers & 1 << (animals.len() - 1) } else { 0 };
        let around: [u16; 16] = from_fn(|square| spread(1 << square, diagonal));
        let mut has_changed = false;
        for (done, &(row, free)) in self.rows.iter().enumerate() {
            pace(done, meter);
            let row = usize::from(row);
            let mut best = self.flips[side].get(row).copied().unwrap_or([ILLEGAL; 16]);
            if movers & 1 != 0 {
                best = larger(best, &best_neighbours(&own[row], diagonal));
            }
            for shift in bits((movers ^ mirrored) >> 1).map(|who| 4 * who) {
                let from = row >> shift & 15;
                best = bits(around[from]).fold(best, |best, to| larger(best, &own[row ^ (from ^ to) << shift]));
            }
            for shift in bits(mirrored >> 1).map(|who| 4 * who) {
                let (from, ones) = (row >> shift & 15, 0x1111 >> (12 - shift));
                for to in bits(around[from]) {
                    let next = &own[row ^ (from ^ to) << shift ^ (mirror(to) * ones)];
                    best = match mirror(to) {
                        0 => larger(best, next),
                        3 => larger(best, &from_fn(|lane| next[lane ^ 3])),
                        12 => larger(best, &from_fn(|lane| next[lane ^ 12])),
                        _ => larger(best, &from_fn(|lane| next[lane ^ 15])),
                    };
                }
            }
            let changes = changes(&enemy[row], &best, &own[row], free);
            enemy[row] = from_fn(|lane| enemy[row][lane] ^ changes[lane]);
            has_changed |= changes != [0; 16];
        }
        has_changed
    }

    /// The score of `mover` with the animals at `places`. The grid must have a face-down tile.
    pub fn score(&self, places: u64, mover: usize) -> i16 {
        let squares = self.lineup.squares(places);
        // With no animal face up, every free lane holds the one position.
        let lane = if self.lineup.animals.is_empty() { self.rows[0].1.trailing_zeros() as usize } else { squares & 15 };
        turn_later(self.arrivals[1 - mover][squares >> 4][lane])
    }

    /// Each row's number with the scores of its positions, in rising order of row and lane. The lineup's first side is
    /// to move if `turn` is 0, and the other side if it is 1.
    pub fn scores(&self, turn: usize) -> impl Iterator<Item = (usize, impl Iterator<Item = i16>)> {
        let arrivals = &self.arrivals[1 - (self.lineup.first_side ^ turn)];
        let rows = self.rows.iter().map(|&(row, free)| (usize::from(row), free));
        rows.map(move |(row, free)| (row, bits(free).map(move |lane| turn_later(arrivals[row][lane]))))
    }
}

/// Lets a waiting thread have the processor now and then.
#[inline]
fn pace(rows_done: usize, meter: &mut Meter) {
    if rows_done.is_multiple_of(256) {
        meter.yield_if_due();
    }
}

/// Undoes [`turn_earlier`].
fn turn_later(arrival: i16) -> i16 {
    -arrival - arrival.signum()
}

/// Returns the bits of `arrivals` that the `best` scores change in the `free` lanes. A player with no move has to pass.
/// The loop uses masks in place of branches, so that it vectorises.
#[inline(never)]
fn changes(arrivals: &Row, best: &Row, passes: &Row, free: u16) -> Row {
    let mask = |holds: bool| i16::from(holds).wrapping_neg();
    from_fn(|lane| {
        let score = best[lane] ^ (best[lane] ^ passes[lane]) & mask(best[lane] == ILLEGAL);
        (turn_earlier(score) ^ arrivals[lane]) & mask(free & 1 << lane != 0)
    })
}

#[inline]
fn larger(one: Row, other: &Row) -> Row {
    from_fn(|lane| one[lane].max(other[lane]))
}

/// For each square, the best score among its neighbours.
#[inline]
fn best_neighbours(row: &Row, diagonal: bool) -> Row {
    // A square on an edge counts its one neighbour twice.
    const BEFORE: [usize; 4] = [1, 0, 1, 2];
    const AFTER: [usize; 4] = [1, 2, 3, 2];
    let across = larger(from_fn(|at| row[at & 12 | BEFORE[at % 4]]), &from_fn(|at| row[at & 12 | AFTER[at % 4]]));
    let lines = if diagonal { larger(across, row) } else { *row };
    let down =
        larger(from_fn(|at| lines[4 * BEFORE[at / 4] + at % 4]), &from_fn(|at| lines[4 * AFTER[at / 4] + at % 4]));
    larger(across, &down)
}
