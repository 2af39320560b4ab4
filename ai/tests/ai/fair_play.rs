//! What holds for every level under every rule: legal moves, and no knowledge of the deal.

use menagerie_ai::arena::Deal;
use menagerie_ai::{Brain, Budget, Coach, Level};
use menagerie_rules::beast::{Chase, Duel, Options, Rat};
use menagerie_rules::hare::{Preset, Race};
use menagerie_rules::{Game, Seat};

use crate::support::after;

const QUICK: Budget = Budget::nodes(200);

/// Plays a game out with the levels taking turns, checking each move, its reason and the chances.
fn play_out<G: Deal + Coach>(mut game: G, deal: u64) {
    for turn in 0.. {
        let Some(seat) = game.to_move() else { break };
        let secrets = game.dealt_secrets(deal, seat);
        let mv = game.think(&secrets, Level::ALL[turn % 3], QUICK, deal).expect("a running game has a move");
        game.reason(&secrets, mv);
        let chances = game.winning_chances(&secrets, QUICK);
        assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-3, "{chances:?}");
        game = after(&game, mv, game.dealt_luck(deal, mv));
    }
    assert_eq!(game.think(&G::Secrets::default(), Level::Hard, QUICK, 0), None);
}

#[test]
fn every_level_plays_legally_under_every_duel_option() {
    for choices in 0..16 {
        let mut options = Options::default();
        options.diagonal = choices & 1 != 0;
        options.scout = choices & 2 != 0;
        options.rat = if choices & 4 != 0 { Rat::CatOnly } else { Rat::Any };
        options.chase = if choices & 8 != 0 { Chase::Bigger } else { Chase::Draw };
        play_out(Duel::new(options, 2).unwrap(), choices);
    }
}

#[test]
fn every_level_plays_legally_in_every_preset_at_every_table_size() {
    for &preset in Preset::ALL {
        for players in Race::PLAYERS {
            play_out(Race::new(preset, players).unwrap(), players as u64);
        }
    }
}

#[test]
fn no_time_at_all_still_gives_a_legal_move() {
    fn check<G: Brain>(game: G) {
        for budget in [Budget::nodes(0), Budget::time(std::time::Duration::ZERO)] {
            let mv = game.think(&G::Secrets::default(), Level::Hard, budget, 0).unwrap();
            assert!(game.check(mv).is_ok());
        }
    }
    check(Duel::new(Options::default(), 2).unwrap());
    check(Race::new(Preset::Standard, 6).unwrap());
}

#[test]
fn two_deals_that_look_alike_get_the_same_move() {
    let start = Duel::new(Options::default(), 2).unwrap();
    let flip = |deal, square| start.dealt_luck(deal, start.legal()[square]);
    // A second deal with the same animal on the first square, and others elsewhere.
    let twin = (1..).find(|&deal| flip(deal, 0) == flip(0, 0)).unwrap();
    assert!((1..16).any(|square| flip(twin, square) != flip(0, square)));
    for level in Level::ALL {
        let [one, other] = [0, twin].map(|deal| {
            let game = after(&start, start.legal()[0], flip(deal, 0));
            game.think(&game.dealt_secrets(deal, Seat(1)), level, Budget::nodes(20_000), 5)
        });
        assert_eq!(one, other);
    }
}
