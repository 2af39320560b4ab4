//! Hare and Tortoise: the track, the presets and a turn.

use menagerie_rules::hare::Preset::{Classic, ClassicStrategic, Standard, Strategic};
use menagerie_rules::hare::Runner::{A, B};
use menagerie_rules::hare::{Card, Event, Luck, Preset, Race, Refusal, Square, Tile, cost, reach};
use menagerie_rules::{Game, Seat};

use crate::support::{Hand, allows, carrots, legal, play, race, refusal, runners, square};

/// A rival with two runners, who can `take` for ever.
pub const IDLE: Hand = (&[2, 0], 50, 5);

#[test]
fn the_track_is_that_of_the_editions_since_2000() {
    let marked = |tile| Square::all().filter(|square| square.tile() == tile).map(Square::number).collect::<Vec<_>>();
    assert_eq!(marked(Tile::Start), [0]);
    assert_eq!(marked(Tile::Hare), [1, 3, 6, 14, 25, 31, 34, 39, 46, 51, 58, 62]);
    assert_eq!(marked(Tile::Carrot), [2, 5, 13, 21, 26, 33, 38, 40, 49, 55, 59, 61, 63]);
    assert_eq!(marked(Tile::Lettuce), [10, 22, 42, 57]);
    assert_eq!(marked(Tile::Tortoise), [11, 15, 19, 24, 30, 37, 43, 50, 56]);
    assert_eq!(marked(Tile::Number(2)), [8, 17, 23, 29, 35, 41, 47, 53]);
    assert_eq!(marked(Tile::Number(3)), [4, 12, 20, 28, 36, 44, 52]);
    assert_eq!(marked(Tile::Number(4)), [9, 18, 27, 45, 54]);
    assert_eq!(marked(Tile::Flag), [7, 16, 32, 48, 60]);
    assert_eq!(marked(Tile::Finish), [64]);
    assert_eq!(Square::new(65), None);
}

#[test]
fn a_race_seats_two_to_six() {
    let possible: Vec<_> = (0..300).filter(|&players| Race::new(Standard, players).is_ok()).collect();
    assert_eq!(possible, [2, 3, 4, 5, 6]);
}

#[test]
fn standard_is_the_default_of_four_presets() {
    let names: Vec<_> = Preset::ALL.iter().map(Preset::to_string).collect();
    assert_eq!(names, ["standard", "strategic", "classic", "classic-strategic"]);
    assert_eq!(Preset::default(), Standard);
}

#[test]
fn the_starting_hand_depends_on_the_preset_and_the_players() {
    let classic = [(2, 98, 5), (1, 68, 3), (1, 68, 3), (1, 98, 3), (1, 98, 3)];
    let standard = [(2, 95, 5); 5];
    for (preset, hands) in
        [(Standard, standard), (Strategic, standard), (Classic, classic), (ClassicStrategic, classic)]
    {
        for (players, (runners, carrots, lettuces)) in (2..).zip(hands) {
            let position = Race::new(preset, players).unwrap().position();
            let found: Vec<_> = position.players.into_iter().map(|p| (p.runners, p.carrots, p.lettuces)).collect();
            assert_eq!(found, vec![(vec![0; runners], carrots, lettuces); players], "{preset} for {players}");
        }
    }
}

#[test]
fn there_is_no_runner_b_where_each_has_one() {
    assert_eq!(refusal(&Race::new(Classic, 3).unwrap(), "b2"), Refusal::OneRunner);
}

#[test]
fn a_square_holds_one_runner() {
    let game = race(Standard, &[(&[0, 5], 95, 5), IDLE]);
    assert_eq!(refusal(&game, "a2"), Refusal::Occupied { square: square(2), by: Seat(1) });
    assert_eq!(refusal(&game, "a5"), Refusal::Occupied { square: square(5), by: Seat(0) });
}

#[test]
fn start_and_finish_hold_any_number() {
    let mut game = race(Standard, &[(&[63, 0], 5, 5), (&[64, 0], 50, 5)]);
    play(&mut game, "a1");
    assert_eq!([runners(&game, 0), runners(&game, 1)], [[64, 0], [64, 0]]);
}

#[test]
fn runners_jump_over_each_other() {
    let mut game = race(Standard, &[(&[0, 1], 95, 5), IDLE]);
    play(&mut game, "a5");
    assert_eq!(runners(&game, 0), [5, 1]);
}

#[test]
fn a_runner_at_the_finish_never_moves_again() {
    let game = race(Standard, &[(&[64, 0], 95, 5), IDLE]);
    assert_eq!([refusal(&game, "a-back"), refusal(&game, "a1")], [Refusal::Home(A); 2]);
}

#[test]
fn rank_counts_every_runner_ahead_ones_own_and_those_home_too() {
    let game = race(Standard, &[(&[5, 21], 95, 5), (&[64, 0], 50, 5), (&[13, 0], 50, 5)]);
    assert_eq!([64, 21, 13, 5, 0].map(|number| game.rank(square(number))), [1, 2, 3, 4, 5]);
}

#[test]
fn going_forward_costs_one_plus_two_and_so_on() {
    let mut game = Race::new(Standard, 2).unwrap();
    let events = play(&mut game, "b5");
    assert_eq!(events, [Event::Ran { seat: Seat(0), runner: B, from: square(0), to: square(5), cost: 15 }]);
    assert_eq!(carrots(&game), [80, 95]);
}

#[test]
fn reach_is_the_longest_move_that_a_hand_pays_for() {
    for held in (0..3000).chain([u32::MAX]) {
        assert_eq!(Some(reach(held)), (0..=64).rfind(|&steps| cost(steps) <= held), "{held} carrots");
    }
}

#[test]
fn a_move_must_be_paid_in_full() {
    assert!(allows(&race(Standard, &[(&[0, 0], 91, 5), IDLE]), "a13"));
    let game = race(Standard, &[(&[0, 0], 90, 5), IDLE]);
    assert_eq!(refusal(&game, "a13"), Refusal::TooDear { steps: 13, cost: 91, held: 90 });
}

#[test]
fn standing_still_is_no_move() {
    assert_eq!(refusal(&Race::new(Standard, 2).unwrap(), "a0"), Refusal::NoSteps);
}

#[test]
fn a_players_runners_share_one_hand() {
    let mut game = race(Standard, &[(&[0, 0], 95, 5), IDLE]);
    play(&mut game, "a5 take b4");
    assert_eq!(carrots(&game)[0], 95 - 15 - 10);
}

#[test]
fn forward_onto_a_tortoise_has_no_effect_in_standard() {
    let mut game = Race::new(Standard, 2).unwrap();
    assert_eq!(play(&mut game, "a11").len(), 1);
    assert_eq!(carrots(&game), [95 - 66, 95]);
}

#[test]
fn forward_onto_a_tortoise_is_not_allowed_in_classic() {
    assert_eq!(refusal(&Race::new(Classic, 2).unwrap(), "a11"), Refusal::TortoiseAhead(square(11)));
}

#[test]
fn going_back_pays_one_a_square_in_standard_and_ten_in_classic() {
    for (preset, gain) in [(Standard, 3), (Strategic, 3), (Classic, 30), (ClassicStrategic, 30)] {
        let mut game = race(preset, &[(&[18, 0], 7, 5), IDLE]);
        let events = play(&mut game, "a-back");
        assert_eq!(events, [Event::WentBack { seat: Seat(0), runner: A, from: square(18), to: square(15), gain }]);
        assert_eq!(carrots(&game)[0], 7 + gain);
    }
}

#[test]
fn going_back_from_a_tortoise_reaches_the_one_before() {
    let mut game = race(Standard, &[(&[15, 0], 7, 5), IDLE]);
    play(&mut game, "a-back");
    assert_eq!(runners(&game, 0), [11, 0]);
}

#[test]
fn going_back_needs_the_nearest_tortoise_to_be_empty() {
    let game = race(Standard, &[(&[18, 0], 7, 5), (&[15, 0], 50, 5)]);
    assert_eq!(refusal(&game, "a-back"), Refusal::Occupied { square: square(15), by: Seat(1) });
}

#[test]
fn going_back_needs_a_tortoise_behind() {
    assert_eq!(refusal(&race(Standard, &[(&[11, 0], 7, 5), IDLE]), "a-back"), Refusal::NoTortoise(A));
}

#[test]
fn a_hare_pays_ten_times_the_roll_in_standard() {
    for roll in 1..=6 {
        let mut game = Race::new(Standard, 2).unwrap();
        let gain = 10 * u32::from(roll);
        assert_eq!(play(&mut game, &format!("a3:{roll}"))[1], Event::Rolled { seat: Seat(0), roll, gain });
        assert_eq!(carrots(&game), [89 + gain, 95]);
    }
}

#[test]
fn a_hare_costs_the_next_turn_in_the_strategic_forms() {
    for preset in [Strategic, ClassicStrategic] {
        let mut game = race(preset, &[(&[0, 0], 50, 5), IDLE]);
        assert_eq!(play(&mut game, "a3")[1..], [Event::MustMiss { seat: Seat(0) }]);
        assert_eq!(play(&mut game, "take")[1..], [Event::Missed { seat: Seat(0) }]);
        play(&mut game, "take");
        assert_eq!(game.to_move(), Some(Seat(0)));
    }
}

#[test]
fn a_move_carries_the_luck_that_it_meets_and_no_other() {
    let [standard, strategic, classic] = [Standard, Strategic, Classic].map(|preset| Race::new(preset, 2).unwrap());
    assert_eq!([refusal(&standard, "a3"), refusal(&classic, "a3")], [Refusal::LuckMissing; 2]);
    assert_eq!(refusal(&standard, "a3:gift"), Refusal::WrongLuck(Luck::Card(Card::Gift)));
    for (game, entry) in [(standard, "a2:5"), (strategic, "a3:5"), (classic, "a3:5")] {
        assert_eq!(refusal(&game, entry), Refusal::WrongLuck(Luck::Roll(5)));
    }
    for luck in [Luck::Roll(0), Luck::Roll(7)] {
        assert_eq!({ standard }.advance("a3".parse().unwrap(), Some(luck)), Err(Refusal::WrongLuck(luck)));
    }
}

#[test]
fn a_lettuce_square_needs_a_lettuce_in_hand() {
    assert_eq!(refusal(&race(Standard, &[(&[0, 0], 95, 0), IDLE]), "a10"), Refusal::NoLettuce(square(10)));
}

#[test]
fn eating_takes_the_next_turn_and_pays_ten_times_the_rank_at_that_time() {
    let mut game = Race::new(Standard, 2).unwrap();
    play(&mut game, "a10");
    assert_eq!((carrots(&game)[0], game.player(Seat(0)).lettuces()), (40, 5));
    assert_eq!(play(&mut game, "a13")[1..], [Event::Ate { seat: Seat(0), runner: A, rank: 2, gain: 20 }]);
    assert_eq!((carrots(&game)[0], game.player(Seat(0)).lettuces()), (60, 4));
    assert_eq!(game.to_move(), Some(Seat(1)));
}

#[test]
fn after_eating_only_that_runner_may_move() {
    let mut game = race(Standard, &[(&[21, 5], 1, 5), IDLE]);
    play(&mut game, "a1 take take");
    assert_eq!(legal(&game), ["a-back", "a1", "a2", "a3", "a4"]);
    assert_eq!(["b2", "take", "pay"].map(|mv| refusal(&game, mv)), [Refusal::MustLeaveLettuce(A); 3]);
}

#[test]
fn one_visit_eats_one_lettuce() {
    let mut game = race(Standard, &[(&[21, 5], 1, 5), IDLE]);
    play(&mut game, "a1 take take a2 take take take");
    assert_eq!((runners(&game, 0), game.player(Seat(0)).lettuces()), (vec![24, 5], 4));
}

#[test]
fn a_number_square_pays_its_rank_when_the_next_turn_opens() {
    let mut game = race(Standard, &[(&[7, 0], 1, 5), (&[13, 0], 50, 5)]);
    play(&mut game, "a1");
    assert_eq!(carrots(&game)[0], 0);
    assert_eq!(play(&mut game, "take")[1..], [Event::Collected { seat: Seat(0), runner: A, rank: 2, gain: 20 }]);
    assert_eq!(carrots(&game)[0], 20);
}

#[test]
fn a_number_square_pays_no_other_rank() {
    let mut game = race(Standard, &[(&[8, 5], 0, 5), IDLE]);
    play(&mut game, "take take");
    assert_eq!(carrots(&game)[0], 10);
}

#[test]
fn the_flag_pays_ranks_one_five_and_six() {
    assert_eq!((1..=12).filter(|&rank| Tile::Flag.pays(rank)).collect::<Vec<_>>(), [1, 5, 6]);
}

#[test]
fn both_runners_collect() {
    let mut game = race(Standard, &[(&[16, 7], 1, 5), IDLE]);
    play(&mut game, "b1 take");
    assert_eq!(carrots(&game)[0], 10 + 20);
}

#[test]
fn a_runner_collects_every_turn_that_it_stays() {
    let mut game = race(Standard, &[(&[16, 5], 10, 5), IDLE]);
    play(&mut game, "pay take pay take pay take");
    assert_eq!(carrots(&game)[0], 10);
}

#[test]
fn a_missed_turn_collects_nothing() {
    let mut game = race(Strategic, &[(&[16, 0], 1, 5), IDLE]);
    play(&mut game, "b1 take");
    assert_eq!(carrots(&game)[0], 0);
}

#[test]
fn a_turn_of_eating_collects_nothing_but_the_next_does() {
    let mut game = race(Standard, &[(&[16, 9], 1, 5), IDLE]);
    play(&mut game, "b1 take");
    assert_eq!(carrots(&game)[0], 20);
    play(&mut game, "take");
    assert_eq!(carrots(&game)[0], 30);
}

#[test]
fn on_a_carrot_square_a_player_may_take_or_pay_ten() {
    let mut game = race(Standard, &[(&[0, 5], 10, 5), IDLE]);
    assert_eq!(play(&mut game, "pay take"), [Event::Paid { seat: Seat(0) }, Event::Took { seat: Seat(1) }]);
    assert_eq!((carrots(&game), runners(&game, 0)), (vec![0, 60], vec![0, 5]));
}

#[test]
fn paying_needs_ten() {
    assert_eq!(refusal(&race(Standard, &[(&[5, 0], 9, 5), IDLE]), "pay"), Refusal::CannotPay { held: 9 });
}

#[test]
fn taking_and_paying_need_a_carrot_square() {
    let game = race(Standard, &[(&[4, 0], 50, 5), IDLE]);
    assert_eq!([refusal(&game, "take"), refusal(&game, "pay")], [Refusal::NotOnCarrot; 2]);
}

#[test]
fn with_no_action_the_rearmost_runner_restarts_and_takes_ten_in_standard() {
    let mut game = race(Standard, &[(&[8, 4], 1, 5), IDLE]);
    assert_eq!(play(&mut game, "a1 take")[2..], [Event::Restarted { seat: Seat(0), runner: Some(B) }]);
    assert_eq!((runners(&game, 0), carrots(&game)[0], game.to_move()), (vec![9, 0], 10, Some(Seat(1))));
}

#[test]
fn what_is_collected_can_avert_a_restart() {
    let mut game = race(Standard, &[(&[6, 4], 1, 5), IDLE]);
    play(&mut game, "a1 take");
    assert_eq!((runners(&game, 0), game.to_move()), (vec![7, 4], Some(Seat(0))));
}

#[test]
fn a_restart_passes_over_a_runner_on_the_start() {
    let mut game = race(Standard, &[(&[8, 0], 1, 5), IDLE]);
    play(&mut game, "a1 take");
    assert_eq!(runners(&game, 0), [0, 0]);
}

#[test]
fn a_restart_brings_back_the_starting_carrots_in_classic() {
    let mut game = race(Classic, &[(&[8], 1, 2), (&[2], 50, 3), (&[5], 50, 3)]);
    play(&mut game, "a1 take take");
    assert_eq!((runners(&game, 0), carrots(&game)[0], game.player(Seat(0)).lettuces()), (vec![0], 68, 2));
}

#[test]
fn a_runner_that_cannot_leave_its_lettuce_is_the_one_to_restart() {
    // Runner a holds too many carrots to finish, and every other square that it could go to is taken.
    let rivals: [Hand; 4] = [(&[58, 59], 0, 5), (&[60, 61], 0, 5), (&[62, 63], 0, 5), (&[56, 2], 0, 5)];
    let mut game = race(Standard, &[&[(&[55, 5][..], 103, 1)], &rivals[..]].concat());
    let events = play(&mut game, "a2 take take take take take take take take");
    assert!(events.contains(&Event::Restarted { seat: Seat(0), runner: Some(A) }));
    assert_eq!((runners(&game, 0), game.player(Seat(0)).duty()), (vec![0, 5], None));
}

#[test]
fn a_restart_changes_the_carrots_even_if_no_runner_returns() {
    let mut game = race(Standard, &[(&[63, 0], 1, 5), IDLE]);
    assert_eq!(play(&mut game, "a1 take")[2..], [Event::Restarted { seat: Seat(0), runner: None }]);
    assert_eq!((runners(&game, 0), carrots(&game)[0]), (vec![64, 0], 10));
}
