//! Solving one endgame backwards from its captures.
//!
//! A position is four bits of square for each animal, the first lowest. Mirroring the board is then an
//! exclusive-or, which brings the first animal into one quarter and leaves a quarter of the positions.

use super::board::{Laws, bits, spread};
use super::cast::Cast;
use crate::budget::Meter;

/// For each position, the turns to the next capture: positive if the mover wins, negative if they lose, and
/// 0 for a draw.
pub(super) struct Table(Box<[i8]>);

impl Table {
    /// The result for the side `mover`, and the turns to the next capture.
    #[inline]
    pub fn read(&self, cast: &Cast, square_of: impl Fn(usize) -> usize, mover: usize) -> (i32, i32) {
        let squares = cast.animals.iter().rev().fold(0, |squares, &animal| squares << 4 | square_of(animal));
        let turns = i32::from(self.0[index(squares, mover ^ (cast.animals[0] / 8), cast.animals.len())]);
        (turns.signum(), turns.abs())
    }
}

/// `turn` is 0 when the cast's first side is to move.
#[inline]
fn index(squares: usize, turn: usize, animals: usize) -> usize {
    let mirror = ((squares >> 1 & 1) * 0x3333) | ((squares >> 3 & 1) * 0xcccc);
    let squares = (squares ^ mirror) & ((1 << (4 * animals)) - 1);
    squares >> 4 << 3 | squares >> 1 & 2 | squares & 1 | turn << 2
}

/// The squares and the turn of an index.
fn position(index: usize) -> (usize, usize) {
    (index >> 3 << 4 | (index & 2) << 1 | index & 1, index >> 2 & 1)
}

struct Solver<'a> {
    cast: &'a Cast,
    laws: &'a Laws,
    smaller: &'a dyn Fn(&Cast) -> Option<&'static Table>,
    turns: Vec<i8>,
    /// How many of each position's moves are not yet known to lose.
    open: Vec<u8>,
    /// Decided positions, nearest to a capture first.
    queue: Vec<u32>,
}

/// Solves `cast`, whose smaller endgames must be solved. Gives up when the meter allows no more building.
pub(super) fn solve(
    cast: &Cast,
    laws: &Laws,
    smaller: impl Fn(&Cast) -> Option<&'static Table>,
    meter: &Meter,
) -> Option<Table> {
    if !meter.may_build() {
        return None;
    }
    let size = 1 << (4 * cast.animals.len() - 1);
    let mut solver =
        Solver { cast, laws, smaller: &smaller, turns: vec![0; size], open: vec![0; size], queue: Vec::new() };
    let in_time = |step: usize| !step.is_multiple_of(512) || meter.may_build();
    for index in 0..size {
        in_time(index).then(|| solver.survey(index))??;
    }
    let mut done = 0;
    while let Some(&index) = solver.queue.get(done) {
        in_time(done).then(|| solver.retract(index as usize))?;
        done += 1;
    }
    Some(Table(solver.turns.into()))
}

impl Solver<'_> {
    fn side(&self, turn: usize) -> std::ops::Range<usize> {
        if turn == 0 { 0..self.cast.first } else { self.cast.first..self.cast.animals.len() }
    }

    fn occupied(&self, squares: usize) -> u16 {
        (0..self.cast.animals.len()).fold(0, |set, who| set | 1 << at(squares, who))
    }

    /// Counts a position's moves, and decides it if its attacks alone do.
    fn survey(&mut self, index: usize) -> Option<()> {
        let (squares, turn) = position(index);
        let occupied = self.occupied(squares);
        if occupied.count_ones() as usize != self.cast.animals.len() {
            return Some(());
        }
        let (mut walks, mut best) = (0, None);
        for who in self.side(turn) {
            let around = spread(1 << at(squares, who), self.laws.diagonal);
            walks += (around & !occupied).count_ones() as u8;
            for whom in self.side(1 - turn).filter(|&whom| around >> at(squares, whom) & 1 != 0) {
                let (attacker, target) = (self.cast.animals[who], self.cast.animals[whom]);
                if attacker == target ^ 8 || self.laws.eats(attacker, target) {
                    best = best.max(Some(self.after_attack(squares, who, whom)?));
                }
            }
        }
        match best {
            Some(1) => self.decide(index, 1),
            Some(-1) if walks == 0 => self.decide(index, -1),
            // A drawing attack is a move that never turns out to lose.
            Some(0) => self.open[index] = walks + 1,
            // With no move at all, the one move is to pass.
            _ => self.open[index] = walks.max(1),
        }
        Some(())
    }

    /// The attacker's result.
    fn after_attack(&self, squares: usize, who: usize, whom: usize) -> Option<i32> {
        let animals = &self.cast.animals;
        let (attacker, target) = (animals[who], animals[whom]);
        let gone = 1 << target | u16::from(attacker == target ^ 8) << attacker;
        let alive = animals.iter().fold(0, |set, animal| set | 1 << animal) & !gone;
        let has_animals = alive.to_le_bytes().map(|ranks| i32::from(ranks != 0));
        if has_animals != [1, 1] {
            return Some(has_animals[attacker / 8] - has_animals[target / 8]);
        }
        let rest = Cast::new(alive);
        if let (true, &[a, b]) = (self.laws.bigger_wins_chase, rest.animals.as_slice()) {
            let (own, enemy) = if a / 8 == attacker / 8 { (a, b) } else { (b, a) };
            return Some(i32::from(self.laws.eats(own, enemy)) - i32::from(self.laws.eats(enemy, own)));
        }
        let square_of = |animal| match animals.iter().position(|&it| it == animal) {
            Some(other) if other != who => at(squares, other),
            _ => at(squares, whom),
        };
        Some(-(self.smaller)(&rest)?.read(&rest, square_of, target / 8).0)
    }

    fn decide(&mut self, index: usize, turns: i8) {
        (self.turns[index], self.open[index]) = (turns, 0);
        self.queue.push(index as u32);
    }

    /// Passes a decided position's result to each position that leads to it.
    fn retract(&mut self, decided: usize) {
        let (squares, turn) = position(decided);
        let (turns, before, animals) = (self.turns[decided], 1 - turn, self.cast.animals.len());
        let empty = !self.occupied(squares);
        let mut could_move = false;
        for who in self.side(before) {
            let here = at(squares, who);
            for from in bits(spread(1 << here, self.laws.diagonal) & empty) {
                could_move = true;
                self.learn(index(squares ^ (here ^ from) << (4 * who), before, animals), turns);
            }
        }
        if !could_move && !self.can_attack(squares, before) {
            self.learn(index(squares, before, animals), turns);
        }
    }

    fn can_attack(&self, squares: usize, turn: usize) -> bool {
        self.side(turn).any(|who| {
            self.side(1 - turn).any(|whom| {
                let (attacker, target) = (self.cast.animals[who], self.cast.animals[whom]);
                spread(1 << at(squares, who), self.laws.diagonal) >> at(squares, whom) & 1 != 0
                    && (attacker == target ^ 8 || self.laws.eats(attacker, target))
            })
        })
    }

    /// One of the moves at `index` leads to a position worth `next` to the opponent.
    fn learn(&mut self, index: usize, next: i8) {
        match self.open[index] {
            0 => {}
            _ if next < 0 => self.decide(index, 1 - next),
            1 => self.decide(index, -1 - next),
            _ => self.open[index] -= 1,
        }
    }
}

fn at(squares: usize, who: usize) -> usize {
    squares >> (4 * who) & 15
}
