//! `hard` in endings. The example `check_endgames` makes the same checks on many more positions.

use menagerie_ai::{Brain, Budget};
use menagerie_rules::Seat;
use menagerie_rules::beast::{Chase, Duel, Options, Rat};

use crate::endgame_check::{check, check_all};
use crate::solver::Solver;
use crate::support::{after, duel, parsed};

fn check_one(options: Options, animals: &str, positions: usize) -> i32 {
    check(&mut Solver::new(options), options, &animals.split(' ').map(String::from).collect::<Vec<_>>(), positions)
}

#[test]
fn with_two_or_three_animals_it_wins_by_the_shortest_way_and_loses_by_the_longest() {
    assert_eq!(check_all(2, 1_000).1, 10);
    assert_eq!(check_all(3, 3_000).1, 22);
}

#[test]
fn it_is_perfect_with_four_and_five_animals_face_up() {
    let mut other_rules = Options::default();
    (other_rules.diagonal, other_rules.rat) = (true, Rat::CatOnly);
    assert!(check_one(Options::default(), "R1 R5 B2 B8", 2_000) > 10);
    assert!(check_one(Options::default(), "R1 R5 B2 B5 B8", 2_000) > 20);
    assert!(check_one(other_rules, "R1 R7 R4 B2 B8", 1_000) > 5);
}

#[test]
fn it_gives_nothing_away_with_up_to_three_tiles_face_down() {
    for animals in ["?R1 R5 B2 B8", "?R1 ?B8 R5 B2", "?R3 ?R8 ?B1 B4", "R3 ?B3 ?R8", "?R2 R6 ?B1 B6 ?B7"] {
        assert!(check_one(Options::default(), animals, 20) > 0, "{animals}");
    }
}

#[test]
fn it_counts_a_chase_as_won_only_where_the_bigger_animal_wins_one() {
    // After the wolves trade, the lion never catches the cat.
    let cells: Vec<_> = "R5 B5 . .  . . . .  . . . R2  . B7 . .".split_whitespace().collect();
    let chance = |chase| {
        let mut options = Options::default();
        options.chase = chase;
        let game = duel(options, Seat(0), &cells).unwrap();
        assert!(chase == Chase::Draw || game.winning_chances(&vec![], Budget::nodes(1))[0] == 1.0);
        after(&game, parsed("a1-b1"), None).winning_chances(&vec![], Budget::nodes(1))[0]
    };
    assert_eq!([Chase::Bigger, Chase::Draw].map(chance), [1.0, 0.5]);
}

#[test]
fn scouting_one_of_two_tiles_leaves_nothing_to_chance() {
    let is_sure = |game: &Duel, seen| (2.0 * game.winning_chances(&seen, Budget::nodes(1))[0]).fract() == 0.0;
    let mut gambles = 0;
    for (wolf, lion) in (2..16).flat_map(|wolf| (2..wolf).map(move |lion| (wolf, lion))) {
        let mut cells = ["."; 16];
        [cells[0], cells[1], cells[wolf], cells[lion]] = ["?R1", "?B8", "R5", "B2"];
        let game = duel(Options::default(), Seat(0), &cells).unwrap();
        assert!(is_sure(&game, vec![(parsed("a1"), parsed("R1"))]), "{cells:?}");
        gambles += usize::from(!is_sure(&game, vec![]));
    }
    assert!(gambles > 0);
}
