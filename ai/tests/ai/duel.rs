//! Beast chess tactics, and the reasons given for them.

use menagerie_ai::beast::{Merit, Reason, Threat};
use menagerie_ai::{Brain, Budget, Coach, Level};

use crate::support::{best, parsed, reason, red_to_move};

#[test]
fn it_eats_an_animal_that_nobody_guards() {
    let game = red_to_move(
        "R3  B5  .   .
         .   .   .   ?R8
         .   .   ?B7 ?R2
         ?R6 .   ?B2 ?B4",
    );
    assert_eq!(best(&game), "a1-b1");
    assert_eq!(reason(&game, "a1-b1").merit, Some(Merit::Eats { animal: parsed("R3"), prey: parsed("B5") }));
}

#[test]
fn it_leaves_a_bait_that_would_cost_its_lion() {
    let game = red_to_move(
        "R2  B7  B1  .
         .   .   .   .
         .   .   ?B4 ?R3
         .   ?R8 ?B5 ?R6",
    );
    for seed in 0..8 {
        assert_ne!(game.think(&vec![], Level::Hard, Budget::nodes(20_000), seed), Some(parsed("a1-b1")));
    }
}

#[test]
fn it_takes_its_elephant_away_from_the_rat() {
    let game = red_to_move(
        "R1  B8  .   ?B4
         .   .   .   ?B5
         .   .   .   ?R6
         .   .   ?B3 ?R7",
    );
    assert_eq!(best(&game), "a1-a2");
    assert_eq!(reason(&game, "a1-a2").threat, Some(Threat::Escaped { animal: parsed("R1"), attacker: parsed("B8") }));
}

#[test]
fn of_two_meals_it_takes_the_elephant() {
    let game = red_to_move(
        "B1  R8  .   .
         .   .   .   ?B4
         .   .   .   ?R5
         R6  B7  ?R3 ?B2",
    );
    assert_eq!(best(&game), "b1-a1");
}

#[test]
fn it_trades_down_into_a_won_ending() {
    let game = red_to_move(
        "R1 B1 .  .
         .  .  .  .
         .  .  R2 .
         .  .  R3 B6",
    );
    let next = crate::support::after(&game, parsed("a1-b1"), None);
    assert_eq!(next.winning_chances(&vec![], Budget::nodes(20_000))[0], 1.0);
    assert_eq!(reason(&game, "a1-b1").merit, Some(Merit::Trades { animal: parsed("R1") }));
}

#[test]
fn it_flips_the_tile_that_it_has_scouted() {
    // Its rat lies beside an elephant that has nowhere to go.
    let game = red_to_move(
        "B1  ?R8 ?B4 ?R3
         ?B2 ?R2 ?B3 ?R4
         ?B5 ?R5 ?B6 ?R6
         ?B7 ?R7 ?B8 ?R1",
    );
    let seen = vec![(parsed("b1"), parsed("R8"))];
    assert_eq!(game.think(&seen, Level::Hard, Budget::nodes(200_000), 0), Some(parsed("b1")));
    assert_eq!(game.reason(&seen, parsed("b1")).merit, Some(Merit::FlipsScouted { hidden: parsed("R8") }));
}

#[test]
fn the_reason_for_a_flip_counts_the_animals_that_it_could_show() {
    let game = red_to_move(
        "B5  ?R2 .   .
         .   .   .   .
         .   .   .   ?R3
         R4  .   ?B6 ?R7",
    );
    assert_eq!(reason(&game, "b1").merit, Some(Merit::FlipsBesidePrey { prey: parsed("B5"), good: 2, of: 4 }));
    assert_eq!(reason(&game, "d4").merit, Some(Merit::FlipsSafely));
}

#[test]
fn the_last_capture_is_called_a_win() {
    let game = red_to_move("R8 B1 . .  . . . .  . . . .  . . . .");
    assert_eq!(reason(&game, &best(&game)).merit, Some(Merit::Wins));
}

#[test]
fn a_reason_names_the_threat_that_is_met_as_well_as_the_attack() {
    let (tiger, lion) = (parsed("R3"), parsed("B2"));
    let game = red_to_move("B2 R3 . B6  . . . .  . . . .  ?R8 ?B7 ?R6 ?B5");
    let threat = Some(Threat::Escaped { animal: tiger, attacker: lion });
    let merit = Some(Merit::Threatens { animal: tiger, prey: parsed("B6") });
    assert_eq!(reason(&game, "b1-c1"), Reason { threat, merit });

    let game = red_to_move("B2 R3 . .  R1 . . .  . . . .  ?R8 ?B7 ?R6 ?B5");
    let threat = Some(Threat::Removed { animal: tiger, attacker: lion });
    assert_eq!(reason(&game, "a2-a1"), Reason { threat, merit: None });
    assert_eq!(reason(&game, "a2-b2").threat, Some(Threat::Guarded { animal: tiger, attacker: lion }));
}
