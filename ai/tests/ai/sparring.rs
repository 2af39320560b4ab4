//! The habits of the sparring players.

use menagerie_ai::Budget;
use menagerie_ai::arena::{Deal, Sparring};
use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Move, Options};

use crate::support::{after, best, parsed, red_to_move};

fn choice(player: Sparring, duel: &Duel, seed: u64) -> Option<Move> {
    duel.spar(player, &Vec::new(), Budget::nodes(300), seed)
}

#[test]
fn material_eats_the_more_valuable_animal() {
    let duel = red_to_move("R1 B7 . .  B2 . . .  . . ?R5 ?B4  . ?R8 ?R3 ?B6");
    assert_eq!(choice(Sparring::Material, &duel, 1), Some(parsed("a1-a2")));
}

#[test]
fn cautious_does_not_flip_next_to_its_own_animal() {
    // The lion has no step, and neither of its neighbours can eat it.
    let duel = red_to_move("R2 ?B3 ?B4 .  ?B5 . . .  . . . .  . . ?B6 ?B7");
    for seed in 0..8 {
        let mv = choice(Sparring::Cautious, &duel, seed).unwrap().to_string();
        assert!(["c1", "c4", "d4"].contains(&mv.as_str()), "{mv}");
    }
}

#[test]
fn trader_takes_a_trade_that_hard_refuses() {
    // The trade would give away Red's last animal.
    let duel = red_to_move("R2 B2 . .  . . . .  . . . .  B4 B5 B6 B7");
    assert_eq!(choice(Sparring::Trader, &duel, 1), Some(parsed("a1-b1")));
    assert_eq!(best(&duel), "a1-a2");
}

#[test]
fn every_sparring_player_plays_a_duel_to_its_end() {
    for (player, diagonal) in Sparring::ALL.into_iter().flat_map(|player| [(player, false), (player, true)]) {
        let mut options = Options::default();
        options.diagonal = diagonal;
        let mut duel = Duel::new(options, 2).unwrap();
        while let Some(mv) = choice(player, &duel, 1) {
            duel = after(&duel, mv, duel.dealt_luck(7, mv));
        }
        assert!(duel.outcome().is_some(), "{player} found no move in {:?}", duel.position());
    }
}
