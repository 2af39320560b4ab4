//! Checks `hard` against an exact solver in endings of four and five animals.
//!
//! `cargo run --release -p menagerie-ai --example check_endgames` prints the figures in `docs/strength.md`.

#[path = "../tests/ai/endgame_check.rs"]
mod endgame_check;
#[path = "../tests/ai/solver.rs"]
mod solver;
#[expect(dead_code, reason = "only the tests use all of it")]
#[path = "../tests/ai/support.rs"]
mod support;

use std::time::Duration;

use fastrand::Rng;
use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Options};

use crate::endgame_check::{best, check_all, hard};
use crate::solver::{Solver, WIN};
use crate::support::after;

fn main() {
    check_face_up_endings();
    check_endings_with_tiles_face_down();
}

fn check_face_up_endings() {
    for size in [4, 5] {
        let (ways, longest) = check_all(size, 2_000);
        println!("{size} animals: 2,000 positions for each of {ways} ways, the longest win {longest} turns");
    }
}

fn check_endings_with_tiles_face_down() {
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
