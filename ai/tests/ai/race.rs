//! Hare and Tortoise tactics, and the reasons given for them.

use std::collections::HashSet;

use menagerie_ai::hare::{Merit, Threat};
use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::hare::{Preset, Race};
use menagerie_rules::{Game, Seat};

use crate::support::{after, best, parsed, race, reason};

#[test]
fn every_level_finishes_when_it_can() {
    let game = race(Preset::Standard, &[(&[60, 64], 12, 0), (&[40, 41], 50, 0)]);
    for level in Level::ALL {
        assert_eq!(game.think(&(), level, Budget::nodes(100), 0), Some(parsed("a4")));
    }
    assert_eq!(reason(&game, "a4").merit, Some(Merit::Wins));
}

#[test]
fn it_sets_up_the_finish_when_a_rival_is_close_behind() {
    // Too many carrots to finish now. The rival is home in two turns.
    let game = race(Preset::ClassicStrategic, &[(&[63], 21, 0), (&[50], 60, 0), (&[10], 20, 3), (&[12], 20, 3)]);
    assert_eq!(best(&game), "pay");
    assert_eq!(reason(&game, "pay").merit, Some(Merit::SetsUpFinish));
}

#[test]
fn it_does_not_pass_the_last_lettuce_while_it_holds_one() {
    let game = race(Preset::ClassicStrategic, &[(&[54], 30, 1), (&[45], 80, 0), (&[44], 60, 0), (&[40], 60, 1)]);
    assert_eq!(best(&game), "a3");
    assert_eq!(reason(&game, "a3").merit, Some(Merit::EatsLettuce { gain: 10, left: 0 }));
}

#[test]
fn with_an_empty_hand_it_goes_back_to_earn() {
    let game = race(Preset::ClassicStrategic, &[(&[18], 1, 2), (&[21], 40, 2), (&[25], 40, 2), (&[26], 40, 2)]);
    assert_eq!(best(&game), "a-back");
    assert_eq!(reason(&game, "a-back").merit, Some(Merit::GoesBack { gain: 30 }));
}

#[test]
fn the_reason_for_a_hare_gives_its_numbers() {
    let standard = race(Preset::Standard, &[(&[0, 0], 50, 3), (&[10, 2], 40, 3)]);
    assert_eq!(reason(&standard, "a6").merit, Some(Merit::Rolls { cost: 21, left: 29 }));
    let classic = race(Preset::Classic, &[(&[0], 50, 3), (&[10], 40, 3), (&[2], 40, 3)]);
    assert_eq!(reason(&classic, "a6").merit, Some(Merit::DrawsCard { cost: 21, left: 29, rank: 2 }));
}

#[test]
fn without_luck_it_still_varies_its_opening_against_the_same_replies() {
    for (preset, chair) in [Preset::Strategic, Preset::ClassicStrategic].into_iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let opening = |seed| {
            let (mut game, mut rng, mut own) = (Race::new(preset, 2).unwrap(), fastrand::Rng::with_seed(seed), vec![]);
            while own.len() < 6 {
                let is_own = game.to_move() == Some(Seat(chair));
                let (level, seed) = if is_own { (Level::Hard, rng.u64(..)) } else { (Level::Medium, 0) };
                let mv = game.think(&(), level, Budget::nodes(50_000), seed).unwrap();
                // By squares, since the two runners are alike.
                own.extend(is_own.then(|| game.destination(mv)));
                game = after(&game, mv, None);
            }
            own
        };
        let openings: HashSet<_> = (0..8).map(opening).collect();
        assert!(openings.len() >= 5, "{preset}, seat {chair}: {openings:?}");
    }
}

#[test]
fn without_luck_a_table_of_computers_still_varies_against_the_same_player() {
    for (preset, players) in [Preset::Strategic, Preset::ClassicStrategic].into_iter().flat_map(|it| [(it, 4), (it, 6)])
    {
        let opening = |seed| {
            let mut game = Race::new(preset, players).unwrap();
            let (mut rng, mut squares) = (fastrand::Rng::with_seed(seed), vec![]);
            while game.round() <= 6 {
                let is_member = game.to_move() == Some(Seat(0));
                let (level, seed) = if is_member { (Level::Medium, 0) } else { (Level::Hard, rng.u64(..)) };
                let mv = game.think(&(), level, Budget::nodes(20_000), seed).unwrap();
                squares.push(game.destination(mv));
                game = after(&game, mv, None);
            }
            squares
        };
        let openings: HashSet<_> = (0..8).map(opening).collect();
        assert!(openings.len() >= 5, "{preset} with {players} players has {} openings", openings.len());
    }
}

#[test]
fn a_reason_names_the_income_that_a_move_takes_from_a_rival() {
    // The rival stands second on square 8, which pays rank 2.
    let game = race(Preset::Standard, &[(&[12, 5], 50, 3), (&[8, 0], 40, 3)]);
    assert_eq!(reason(&game, "b4").threat, Some(Threat::Income { rival: Seat(1), loss: 20 }));
    assert_eq!(reason(&game, "b2").threat, None);
}

#[test]
fn a_reason_names_the_finish_that_a_move_stops() {
    // The rival can pay for the way home only with the 20 carrots that square 53 pays to rank 2.
    let game = race(Preset::Standard, &[(&[50, 12], 10, 0), (&[64, 53], 50, 0)]);
    assert_eq!(reason(&game, "a4").threat, Some(Threat::Finish { rival: Seat(1) }));
    let rival_can_finish = |mv| after(&game, parsed(mv), None).check(parsed("b11")).is_ok();
    assert_eq!(["a4", "a2"].map(rival_can_finish), [false, true]);
}
