//! `hard` against an exact solver. `docs/computer.md` has the measurements' figures.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::beast::{Animal, Chase, Duel, Move, Options, Rat};
use menagerie_rules::{Game, Seat};

use crate::solver::{Solver, WIN};
use crate::support::{after, duel, parsed};

/// Orders moves by their result, then quick wins above slow ones and slow losses above quick ones.
fn merit((result, turns): (i8, usize)) -> (i8, i32) {
    (result, -i32::from(result.signum()) * turns as i32)
}

fn best(solver: &mut Solver, game: &Duel) -> (i8, i32) {
    game.legal().iter().map(|&mv| merit(solver.worth(game, mv))).max().unwrap()
}

fn hard(game: &Duel, budget: Budget) -> Move {
    game.think(&vec![], Level::Hard, budget, 0).unwrap()
}

/// Checks `hard` in random positions of these animals, where `?B8` is face down and stays on its square. Returns the
/// longest win among them.
fn check(solver: &mut Solver, options: Options, animals: &[String], positions: usize) -> i32 {
    let (mut rng, mut longest) = (Rng::with_seed(1), 0);
    let mut cells: Vec<&str> = animals.iter().map(String::as_str).chain(["."; 16]).take(16).collect();
    rng.shuffle(&mut cells);
    let free: Vec<usize> = (0..16).filter(|&square| !cells[square].starts_with('?')).collect();
    let shuffled = std::iter::repeat_with(|| {
        (1..free.len()).for_each(|last| cells.swap(free[last], free[rng.usize(..=last)]));
        duel(options, Seat(rng.u8(..2)), &cells)
    });
    for game in shuffled.flatten().take(positions) {
        let (mv, best) = (hard(&game, Budget::nodes(1)), best(solver, &game));
        let played = merit(solver.worth(&game, mv));
        // A part of a win can be had in ways of many lengths.
        assert!(played == best || played.0 == best.0 && game.hidden().count() > 0, "{mv} in {:?}", game.position());
        longest = longest.max(best.1.abs());
    }
    longest
}

fn check_one(options: Options, animals: &str, positions: usize) -> i32 {
    check(&mut Solver::new(options), options, &animals.split(' ').map(String::from).collect::<Vec<_>>(), positions)
}

/// Checks one set of `size` animals for each way that they can eat one another, with Red the larger side.
/// Returns how many ways there are, and the longest win.
fn check_all(size: u32, positions: usize) -> (usize, i32) {
    let (options, mut seen) = (Options::default(), HashSet::new());
    let animals = |cast: u16| Animal::all().filter(move |animal| cast >> animal.index() & 1 != 0);
    let pattern = |cast: u16| {
        let clashes = |a: Animal, b: Animal| (options.clash(a.rank, b.rank), options.clash(b.rank, a.rank));
        let row = |a| animals(cast & 0xff00).map(|b| clashes(a, b)).collect::<Vec<_>>();
        format!("{:?}", animals(cast & 0xff).map(row).collect::<Vec<_>>())
    };
    let mut solver = Solver::new(options);
    let casts = (0..=u16::MAX).filter(|cast| cast.count_ones() == size && !cast.to_le_bytes().contains(&0));
    let checked =
        casts.filter(|&cast| (cast & 0xff).count_ones() >= size.div_ceil(2) && seen.insert(pattern(cast))).map(
            |cast| check(&mut solver, options, &animals(cast).map(|it| it.to_string()).collect::<Vec<_>>(), positions),
        );
    checked.fold((0, 0), |(ways, longest), turns| (ways + 1, longest.max(turns)))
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
        assert!(chase == Chase::Draw || game.outlook(&vec![], Budget::nodes(1))[0] == 1.0);
        after(&game, parsed("a1-b1"), None).outlook(&vec![], Budget::nodes(1))[0]
    };
    assert_eq!([Chase::Bigger, Chase::Draw].map(chance), [1.0, 0.5]);
}

#[test]
fn scouting_one_of_two_tiles_leaves_nothing_to_chance() {
    let is_sure = |game: &Duel, seen| (2.0 * game.outlook(&seen, Budget::nodes(1))[0]).fract() == 0.0;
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

#[test]
#[ignore = "a measurement"]
fn it_is_perfect_with_any_four_or_five_animals() {
    for size in [4, 5] {
        let (ways, longest) = check_all(size, 2_000);
        println!("{size} animals: 2,000 positions for each of {ways} ways, the longest win {longest} turns");
    }
}

#[test]
#[ignore = "a measurement"]
fn endings_from_play_with_tiles_face_down_give_next_to_nothing_away() {
    const ENDINGS: usize = 1_000;
    let (options, mut rng) = (Options::default(), Rng::with_seed(2027));
    let (mut solver, mut by_tiles, mut lost, mut games) = (Solver::new(options), [0; 4], 0.0, 0);
    while by_tiles.iter().sum::<usize>() < ENDINGS {
        let (mut game, mut endings) = (Duel::new(options, 2).unwrap(), Vec::new());
        while let Some(mv) = game.think(&vec![], Level::Medium, Budget::nodes(10_000), rng.u64(..)) {
            let tiles = game.hidden().count();
            if (1..=3).contains(&tiles) && tiles + game.shown().count() <= 5 && game.legal().len() > 1 {
                endings.extend(Duel::from_position(options, &game.position()));
            }
            game = after(&game, mv, game.draw_luck(mv, |ways| rng.u32(..ways)));
        }
        games += 1;
        for ending in rng.choose_multiple(endings, 4.min(ENDINGS - by_tiles.iter().sum::<usize>())) {
            let mv = hard(&ending, Budget::time(Duration::from_millis(100)));
            lost += f64::from(best(&mut solver, &ending).0 - solver.worth(&ending, mv).0) / f64::from(2 * WIN);
            by_tiles[ending.hidden().count()] += 1;
        }
    }
    let lost = lost / ENDINGS as f64;
    println!("{:?} endings with 1, 2 and 3 tiles, from {games} games: {lost:.4} of a point a move", &by_tiles[1..]);
    assert!(lost < 0.005);
}
