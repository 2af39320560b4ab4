//! `hard` against a solver that shares nothing with it but the rules.

use std::collections::{HashMap, HashSet};

use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::beast::{Animal, Duel, Move, Options};
use menagerie_rules::{Game, Seat};

use crate::support::{after, duel, parsed};

/// A win with the next capture `n` turns away is `WIN - n`, a loss is `n - WIN` and a draw is 0.
const WIN: i32 = 100;

/// Four bits for each animal's square, which animals are left, and who moves.
type Key = (u64, u16, Option<Seat>);

fn key(game: &Duel) -> Key {
    let place = |(squares, alive), (at, animal): (menagerie_rules::beast::Square, Animal)| {
        (squares | (at.index() as u64) << (4 * animal.index()), alive | 1 << animal.index())
    };
    let (squares, alive) = game.shown().fold((0, 0), place);
    (squares, alive, game.to_move())
}

fn animals(cast: u16) -> Vec<Animal> {
    Animal::all().filter(|animal| cast >> animal.index() & 1 != 0).collect()
}

/// Every position of these animals in which the mover has a move.
fn positions(cast: u16) -> Vec<Duel> {
    let names: Vec<String> = animals(cast).iter().map(ToString::to_string).collect();
    let placed = |mut digits: usize| {
        let mut cells = ["."; 16];
        for name in &names {
            if std::mem::replace(&mut cells[digits % 16], name) != "." {
                return None;
            }
            digits /= 16;
        }
        Some(cells)
    };
    let boards = (0..1 << (4 * names.len())).filter_map(placed);
    boards.flat_map(|cells| [0, 1].map(|seat| duel(Options::default(), Seat(seat), &cells))).flatten().collect()
}

#[derive(Default)]
struct Solver {
    solved: HashSet<u16>,
    values: HashMap<Key, i32>,
}

impl Solver {
    /// Repeats the minimax rule over all the positions until no value changes.
    fn solve(&mut self, cast: u16) {
        if cast.to_le_bytes().contains(&0) || !self.solved.insert(cast) {
            return;
        }
        for animal in animals(cast) {
            self.solve(cast & !(1 << animal.index()));
        }
        let positions = positions(cast);
        loop {
            let values: Vec<_> = positions.iter().map(|game| (key(game), self.best(game))).collect();
            let changed = values.into_iter().filter(|&(key, value)| self.values.insert(key, value) != Some(value));
            if changed.count() == 0 {
                return;
            }
        }
    }

    fn best(&self, game: &Duel) -> i32 {
        game.legal().iter().map(|&mv| self.worth(game, mv)).max().unwrap()
    }

    fn worth(&self, game: &Duel, mv: Move) -> i32 {
        let (next, me) = (after(game, mv, None), game.to_move().unwrap().index());
        if let Some(outcome) = next.outcome() {
            return (i32::from(outcome.places[1 - me]) - i32::from(outcome.places[me])) * (WIN - 1);
        }
        let value = self.values.get(&key(&next)).copied().unwrap_or(0);
        let (value, turns) = if next.to_move() == game.to_move() { (value, 2) } else { (-value, 1) };
        if next.shown().count() < game.shown().count() {
            value.signum() * (WIN - 1)
        } else {
            value - turns * value.signum()
        }
    }

    /// Checks `hard` in every position of the cast. Returns how many there are, and the longest win.
    fn check(&mut self, cast: u16) -> (usize, i32) {
        self.solve(cast);
        let (positions, mut longest) = (positions(cast), 0);
        for game in &positions {
            let (mv, best) = (game.think(&vec![], Level::Hard, Budget::nodes(1), 0).unwrap(), self.best(game));
            assert_eq!(self.worth(game, mv), best, "{mv} in {:?}", game.position());
            if best != 0 {
                longest = longest.max(WIN - best.abs());
            }
        }
        (positions.len(), longest)
    }
}

/// One cast of `size` animals for each way that they can eat one another.
fn casts(size: u32) -> Vec<u16> {
    let pattern = |cast: u16| {
        let (red, blue, rules) = (animals(cast & 0xff), animals(cast & 0xff00), Options::default());
        let clashes = |a: &Animal, b: &Animal| (rules.clash(a.rank, b.rank), rules.clash(b.rank, a.rank));
        let rows: Vec<Vec<_>> = red.iter().map(|a| blue.iter().map(|b| clashes(a, b)).collect()).collect();
        format!("{rows:?}")
    };
    let mut seen = HashSet::new();
    let two_sided = (0..=u16::MAX).filter(|cast| cast.count_ones() == size && !cast.to_le_bytes().contains(&0));
    two_sided.filter(|&cast| seen.insert(pattern(cast))).collect()
}

fn check_all(size: u32) -> (usize, i32) {
    let checked = casts(size).into_iter().map(|cast| Solver::default().check(cast));
    checked.fold((0, 0), |(all, longest), (positions, turns)| (all + positions, longest.max(turns)))
}

#[test]
fn with_two_or_three_animals_it_wins_by_the_shortest_way_and_loses_by_the_longest() {
    assert_eq!(check_all(2).1, 10);
    assert_eq!(check_all(3).1, 22);
}

#[test]
fn it_is_perfect_with_an_elephant_and_a_wolf_against_a_lion_and_a_rat() {
    let cast = ["R1", "R5", "B2", "B8"].map(|name| 1 << parsed::<Animal>(name).index()).into_iter().sum();
    assert!(Solver::default().check(cast).1 > 10);
}

#[test]
#[ignore = "takes minutes"]
fn it_is_perfect_with_any_four_animals() {
    let (positions, longest) = check_all(4);
    println!("{positions} positions");
    assert_eq!(longest, 32);
}
