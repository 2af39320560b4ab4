//! Checks `hard` against an exact solver.

use std::collections::HashSet;

use fastrand::Rng;
use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::beast::{Animal, Duel, Move, Options};
use menagerie_rules::{Game, Seat};

use crate::solver::Solver;
use crate::support::duel;

/// Orders moves by their result, then quick wins above slow ones and slow losses above quick ones.
fn merit((result, turns): (i8, usize)) -> (i8, i32) {
    (result, -i32::from(result.signum()) * turns as i32)
}

pub fn best(solver: &mut Solver, game: &Duel) -> (i8, i32) {
    game.legal().iter().map(|&mv| merit(solver.worth(game, mv))).max().unwrap()
}

pub fn hard(game: &Duel, budget: Budget) -> Move {
    game.think(&vec![], Level::Hard, budget, 0).unwrap()
}

/// Checks `hard` in random positions of these animals, where `?B8` is face down and stays on its square. Returns the
/// longest win among them.
pub fn check(solver: &mut Solver, options: Options, animals: &[String], positions: usize) -> i32 {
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
        // With tiles face down, only the expected result must be the best. The length of the line may differ.
        assert!(played == best || played.0 == best.0 && game.hidden().count() > 0, "{mv} in {:?}", game.position());
        longest = longest.max(best.1.abs());
    }
    longest
}

/// Checks one set of `size` animals for each way that they can eat one another, with Red the larger side.
/// Returns how many ways there are, and the longest win.
pub fn check_all(size: u32, positions: usize) -> (usize, i32) {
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
