//! Puzzles, checked by a plain search that shares nothing with the generator's but the rules.

use std::collections::{BTreeMap, HashSet};
use std::time::Instant;

use menagerie_ai::{Brain, Budget, Level, Puzzle, Puzzles};
use menagerie_rules::Game;
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use crate::support::after;

/// The days of 2027.
const YEAR: std::ops::Range<u64> = 20_819..21_184;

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

fn check<G: Puzzles>(puzzle: &Puzzle<G>, day: u64) {
    assert!(!is_won(&puzzle.start, puzzle.turns - 1), "day {day} can be won sooner");
    for &mv in puzzle.start.legal().iter() {
        let wins = wins_with(&puzzle.start, mv, puzzle.turns);
        assert_eq!(wins, mv == puzzle.solution(), "{mv} on day {day}");
        assert_eq!(wins, puzzle.keeps_goal(&puzzle.start, puzzle.turns, mv), "{mv} on day {day}");
    }
}

#[test]
fn a_puzzle_has_one_first_move_that_wins_in_time() {
    for day in YEAR.take(7) {
        check(&Race::puzzle(day), day);
        check(&Duel::puzzle(day), day);
    }
}

/// FNV-1a over eight days' rules, positions, lengths and solutions.
fn digest<G: Puzzles>() -> u64 {
    let written = |day| {
        let puzzle = G::puzzle(day);
        let rules = serde_json::to_string(&puzzle.start.rules()).unwrap();
        let position = serde_json::to_string(&puzzle.start.position()).unwrap();
        format!("{rules} {position} {} {}", puzzle.turns, puzzle.solution()).into_bytes()
    };
    let bytes = (20_812..20_820).flat_map(written);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn the_days_have_the_puzzles_that_the_first_release_gave_them() {
    assert_eq!([digest::<Duel>(), digest::<Race>()], [0x950d_ac2b_6699_c542, 0x654e_4013_876e_4dad]);
}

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

#[test]
#[ignore = "a measurement"]
fn a_year_of_puzzles_is_valid_varied_and_not_trivial() {
    a_year_of::<Race>();
    a_year_of::<Duel>();
}
