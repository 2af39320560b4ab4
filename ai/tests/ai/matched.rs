//! Strengths, and the ladder that picks one.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use menagerie_ai::arena::Deal;
use menagerie_ai::{Brain, Budget, Ladder, Level, Strength};
use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};

use crate::support::after;

const BUDGET: Budget = Budget::nodes(500);

fn climbed(results: &[Ordering]) -> Ladder {
    results.iter().fold(Ladder::default(), |ladder, &result| ladder.after(result))
}

/// The stronger one's wins less its losses, in 40 games.
fn lead<G: Deal>(start: &G, stronger: u16, weaker: u16) -> i32 {
    let play = |deal: u64| {
        let (mut game, mut rng, chair) = (start.clone(), fastrand::Rng::with_seed(deal), deal as usize % 2);
        while let Some(seat) = game.to_move() {
            let strength = Strength::from_points(if seat.index() == chair { stronger } else { weaker });
            let mv = strength.think(&game, &G::Secrets::default(), BUDGET, rng.u64(..)).unwrap();
            game = after(&game, mv, game.dealt_luck(deal / 2, mv));
        }
        let places = game.outcome().unwrap().places;
        places[1 - chair].cmp(&places[chair]) as i32
    };
    (0..40).map(play).sum()
}

#[test]
fn more_points_play_better_in_both_games() {
    for (stronger, weaker) in [(200, 0), (400, 150), (750, 400)] {
        assert!(lead(&Duel::new(Options::default(), 2).unwrap(), stronger, weaker) > 8, "{stronger} in duels");
        assert!(lead(&Race::new(Preset::Standard, 2).unwrap(), stronger, weaker) > 8, "{stronger} in races");
    }
}

#[test]
fn each_level_is_a_strength_with_a_step() {
    let race = Race::new(Preset::Standard, 2).unwrap();
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        assert_eq!(Strength::from(level).think(&race, &(), BUDGET, seed), race.think(&(), level, BUDGET, seed));
    }
    assert_eq!(Level::ALL.map(|level| Strength::from(level).step()), [4, 9, Strength::STEPS]);
    assert_eq!([0, u16::MAX].map(|points| Strength::from_points(points).step()), [1, Strength::STEPS]);
}

#[test]
fn several_players_meet_their_mean() {
    assert_eq!(Strength::mean([100, 200, 900].map(Strength::from_points)), Some(Strength::from_points(400)));
    assert_eq!(Strength::mean([]), None);
}

#[test]
fn a_run_of_results_reaches_either_end_and_a_draw_moves_nothing() {
    assert_eq!(climbed(&[Greater; 5]).strength(), Level::Hard.into());
    assert_eq!(climbed(&[Less; 5]).strength().points(), 0);
    assert_eq!(climbed(&[Greater, Equal]), climbed(&[Greater]));
}

#[test]
fn mixed_results_shorten_the_stride_and_a_long_run_lengthens_it_again() {
    let stride = |ladder: Ladder| ladder.after(Greater).strength().points() - ladder.strength().points();
    let mixed = [Greater, Less].repeat(10);
    assert_eq!([stride(Ladder::default()), stride(climbed(&mixed))], [160, 30]);
    assert_eq!(stride(climbed(&[mixed, vec![Greater; 5]].concat())), 70);
}

#[test]
fn a_stored_place_keeps_its_meaning_and_any_number_is_one() {
    let ladder = climbed(&[Greater, Less, Less]);
    assert_eq!((ladder.to_bits(), Ladder::from_bits(0xfe01_0104)), (0xfe01_0104, ladder));
    for bits in [0, u32::MAX, 0x7fff_ffff, 0x80ff_0000] {
        for result in [Greater, Less] {
            assert!(Ladder::from_bits(bits).after(result).strength().points() <= 1_000);
        }
    }
}
