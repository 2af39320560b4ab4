//! Checks that a year of daily puzzles is valid, varied and not trivial.
//!
//! `cargo run --release -p menagerie-ai --example puzzle_year` prints the figures in `docs/strength.md`.

#[path = "../tests/ai/puzzle_check.rs"]
mod puzzle_check;
#[expect(dead_code, reason = "only the tests use all of it")]
#[path = "../tests/ai/support.rs"]
mod support;

use std::collections::{BTreeMap, HashSet};
use std::time::Instant;

use menagerie_ai::{Brain, Budget, Level, Puzzles};
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use crate::puzzle_check::{YEAR, check};

fn a_year_of<G: Puzzles + Brain>() {
    let (mut positions, mut lengths) = (HashSet::new(), BTreeMap::<u8, u32>::new());
    let (mut choices, mut found_by_easy, mut times) = (Vec::new(), 0, Vec::new());
    for day in YEAR {
        let began = Instant::now();
        let puzzle = G::puzzle(day);
        times.push(began.elapsed());
        let (start, legal) = (&puzzle.start, puzzle.start.legal());
        check(&puzzle, day);
        assert!(positions.insert(serde_json::to_string(&start.position()).unwrap()), "day {day} is a repeat");
        *lengths.entry(puzzle.turns).or_default() += 1;
        choices.push(legal.len());
        let easy = start.think(&G::Secrets::default(), Level::Easy, Budget::nodes(2_000), day);
        found_by_easy += usize::from(easy == Some(puzzle.solution()));
    }
    choices.sort_unstable();
    times.sort_unstable();
    let (days, middle) = (times.len(), times.len() / 2);
    println!("{}: lengths {lengths:?}, first moves {} (median {})", G::NAME, choices[0], choices[middle]);
    println!("  easy finds {found_by_easy} of {days}; made in {:.0?}, at worst {:.0?}", times[middle], times[days - 1]);
    assert!(lengths.len() > 1 && choices[0] >= 5 && found_by_easy < days / 2);
}

fn main() {
    a_year_of::<Race>();
    a_year_of::<Duel>();
}
