//! Searches lean on this: listing moves, drawing luck, copying a game and advancing it never allocate.

use std::hint::black_box;

use allocation_counter::measure;
use fastrand::Rng;
use menagerie_rules::Game;

use crate::support::{every_duel, every_race, random_move};

fn allocations<G: Game>(openings: impl Iterator<Item = G>) -> u64 {
    let mut rng = Rng::with_seed(3);
    let play_out = |mut game: G| {
        while game.to_move().is_some() {
            let (mv, luck) = random_move(&game, &mut rng);
            game = black_box(game.clone());
            game.advance(mv, luck).unwrap();
        }
    };
    measure(|| openings.for_each(play_out)).count_total
}

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(measure(|| drop(black_box(Box::new(1)))).count_total, 1);
}

#[test]
fn races_do_not_allocate() {
    assert_eq!(allocations(every_race()), 0);
}

#[test]
fn duels_do_not_allocate() {
    assert_eq!(allocations(every_duel()), 0);
}
