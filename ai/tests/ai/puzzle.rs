//! Daily puzzles and practice puzzles.

use menagerie_ai::Puzzles;
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use crate::puzzle_check::{YEAR, check};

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

fn check_practice<G: Puzzles>() {
    for turns in 1..=G::LONGEST_PRACTICE {
        let puzzles = (0..).filter_map(|seed| Some((seed, G::practice_puzzle(turns, seed)?)));
        for (seed, puzzle) in puzzles.take(if turns <= 3 { 10 } else { 1 }) {
            assert_eq!(puzzle.turns, turns);
            check(&puzzle, seed);
        }
    }
    assert!((0..100).all(|seed| G::practice_puzzle(0, seed).is_none()));
}

#[test]
fn practice_puzzles_of_every_length_have_one_first_move_that_wins_in_time() {
    check_practice::<Race>();
    check_practice::<Duel>();
}
