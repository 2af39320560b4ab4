//! An exact solver of small duel endings that shares nothing with `hard`: the minimax rule over every position, once
//! for each quiet turn that is left. A result counts in sixths of a win.

use std::collections::HashMap;
use std::rc::Rc;

use menagerie_rules::beast::{Animal, Cell, Clash, Duel, Move, Options, QUIET_LIMIT, Side, Square};
use menagerie_rules::{Game, Seat};

use crate::support::after;

pub const WIN: i8 = 6;

#[derive(Clone, PartialEq)]
struct Material {
    shown: Vec<Animal>,
    hidden: Vec<Animal>,
    down: u16,
}

/// A result for each position: four bits for the square of each animal shown, above one for the side to move.
type Results = Vec<i8>;

/// The key of a material's results. Materials with the same pattern have the same results.
type Pattern = (u16, usize, Vec<(Side, Vec<u8>)>);

pub struct Solver {
    options: Options,
    solved: HashMap<Pattern, Rc<Results>>,
    /// The material last asked about, with its results for 0, 1, 2, … quiet turns left.
    latest: Option<(Material, Vec<Results>)>,
}

fn index(squares: impl DoubleEndedIterator<Item = usize>, mover: Side) -> usize {
    squares.rev().fold(0, |index, square| index << 4 | square) << 1 | mover as usize
}

impl Solver {
    pub fn new(options: Options) -> Self {
        Self { options, solved: HashMap::new(), latest: None }
    }

    /// The mover's expected result after `mv`, and the turns to the next capture or flip with which that is reached.
    pub fn worth(&mut self, game: &Duel, mv: Move) -> (i8, usize) {
        let seat = game.to_move().unwrap();
        if let Move::Flip(_) = mv {
            let sum: i8 = game.hidden().map(|animal| self.result(&after(game, mv, Some(animal)), seat).0).sum();
            return (sum / game.hidden().count() as i8, 1);
        }
        let next = after(game, mv, None);
        let ((result, turns), is_attack) = (self.result(&next, seat), next.shown().count() < game.shown().count());
        (result, if is_attack { 1 } else { usize::from(next.quiet_turns() - game.quiet_turns()) + turns })
    }

    fn result(&mut self, game: &Duel, seat: Seat) -> (i8, usize) {
        if let Some(outcome) = game.outcome() {
            return (WIN * outcome.places[1 - seat.index()].cmp(&outcome.places[seat.index()]) as i8, 0);
        }
        let mut shown: Vec<_> = game.shown().collect();
        shown.sort_by_key(|(_, animal)| animal.index());
        let down = Square::all().filter(|&at| game.cell(at) == Cell::Down).map(|at| 1 << at.index()).sum();
        let material = Material { shown: shown.iter().map(|it| it.1).collect(), hidden: game.hidden().collect(), down };
        let mover = game.to_move().unwrap();
        let index = index(shown.iter().map(|(at, _)| at.index()), game.side(mover).unwrap());
        let sign = if mover == seat { 1 } else { -1 };
        if game.quiet_turns() == 0 {
            return (sign * self.results(&material)[index], 0);
        }
        if self.latest.as_ref().is_none_or(|(latest, _)| *latest != material) {
            self.latest = Some((material.clone(), self.solve(&material)));
        }
        let by_turns = &self.latest.as_ref().unwrap().1;
        let result = by_turns[usize::from(game.quiet_limit() - game.quiet_turns()).min(by_turns.len() - 1)][index];
        (sign * result, by_turns.iter().position(|results| results[index] == result).unwrap())
    }

    fn clash(&self, attacker: Animal, target: Animal) -> Option<Clash> {
        self.options.clash(attacker.rank, target.rank).filter(|_| attacker.side != target.side)
    }

    fn results(&mut self, material: &Material) -> Rc<Results> {
        let animals = || material.shown.iter().chain(&material.hidden);
        let clashes = |a: Animal| animals().map(|&b| self.clash(a, b).map_or(0, |clash| 1 + clash as u8)).collect();
        let pattern = (material.down, material.shown.len(), animals().map(|&a| (a.side, clashes(a))).collect());
        if !self.solved.contains_key(&pattern) {
            let results = self.solve(material).pop().unwrap();
            self.solved.insert(pattern.clone(), results.into());
        }
        Rc::clone(&self.solved[&pattern])
    }

    /// What follows when `gone` leave the board and `flipped` is turned up: the result for the side that did it, by
    /// the index of the position in `material` with the attacker already moved.
    fn sequel(
        &mut self,
        material: &Material,
        gone: &[Animal],
        flipped: Option<(Animal, usize)>,
    ) -> impl Fn(usize) -> i8 + use<> {
        let mut next = material.clone();
        next.shown.retain(|animal| !gone.contains(animal));
        if let Some((animal, square)) = flipped {
            next.hidden.retain(|&it| it != animal);
            next.down &= !(1 << square);
            next.shown.push(animal);
            next.shown.sort_by_key(|animal| animal.index());
        }
        let was: Vec<_> = next.shown.iter().map(|animal| material.shown.iter().position(|it| it == animal)).collect();
        let results = self.results(&next);
        move |old| {
            let square = |who: &Option<usize>| who.map_or_else(|| flipped.unwrap().1, |who| old >> (1 + 4 * who) & 15);
            -results[index(was.iter().map(square), !Side::BOTH[old & 1])]
        }
    }

    fn solve(&mut self, material: &Material) -> Vec<Results> {
        let Material { shown, hidden, down } = material;
        let size = 2 << (4 * shown.len());
        let lives = Side::BOTH.map(|side| i8::from(shown.iter().chain(hidden).any(|it| it.side == side)));
        if lives != [1, 1] {
            return vec![(0..size).map(|index| WIN * (lives[index & 1] - lives[!index & 1])).collect()];
        }
        let mut attacks = Vec::new();
        for (who, &attacker) in shown.iter().enumerate() {
            for (whom, &target) in shown.iter().enumerate() {
                let gone = |clash| if clash == Clash::Trade { vec![attacker, target] } else { vec![target] };
                attacks
                    .extend(self.clash(attacker, target).map(|it| (who, whom, self.sequel(material, &gone(it), None))));
            }
        }
        let flip = |square| hidden.iter().map(|&animal| self.sequel(material, &[], Some((animal, square)))).collect();
        let flips: Vec<Vec<_>> = (0..16).filter(|square| down >> square & 1 != 0).map(flip).collect();
        let around = |from: Square| from.neighbours(self.options.diagonal).map(Square::index).collect();
        let around: Vec<Vec<_>> = Square::all().map(around).collect();

        // Each position with its best attack or flip, and the positions that it can walk or pass into.
        let (mut open, mut walks) = (Vec::new(), Vec::new());
        for index in 0..size {
            let at = |who: usize| index >> (1 + 4 * who) & 15;
            let moved = |who: usize, to: usize| index ^ (at(who) ^ to) << (1 + 4 * who);
            let is_mover = |who: usize| shown[who].side as usize == index & 1;
            let taken = (0..shown.len()).fold(*down, |taken, who| taken | 1 << at(who));
            if (taken ^ down).count_ones() as usize != shown.len() {
                continue;
            }
            let in_reach =
                attacks.iter().filter(|(who, whom, _)| is_mover(*who) && around[at(*who)].contains(&at(*whom)));
            let flips = flips.iter().map(|shows| shows.iter().map(|it| it(index)).sum::<i8>() / shows.len() as i8);
            let best = in_reach.map(|(who, whom, sequel)| sequel(moved(*who, at(*whom)))).chain(flips).max();
            let first = walks.len();
            for who in (0..shown.len()).filter(|&who| is_mover(who)) {
                walks.extend(
                    around[at(who)].iter().filter(|&to| taken >> to & 1 == 0).map(|&to| moved(who, to) as u32 ^ 1),
                );
            }
            walks.extend((best.is_none() && walks.len() == first).then_some(index as u32 ^ 1));
            open.push((index, best.unwrap_or(-WIN), first..walks.len()));
        }
        let mut by_turns = vec![vec![0; size]];
        while by_turns.len() <= QUIET_LIMIT.into() {
            let last = &by_turns[by_turns.len() - 1];
            let mut results = last.clone();
            open.retain(|(index, best, span)| {
                results[*index] = walks[span.clone()].iter().fold(*best, |best, &next| best.max(-last[next as usize]));
                results[*index].abs() < WIN
            });
            if results == *last {
                break;
            }
            by_turns.push(results);
        }
        by_turns
    }
}
