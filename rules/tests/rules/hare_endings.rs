//! Hare and Tortoise: finishing, placing and leaving.

use menagerie_rules::hare::Preset::{Classic, Standard};
use menagerie_rules::hare::{Ending, Event, Race, Refusal, Runner};
use menagerie_rules::{Departure, Entry, EntryError, Game, Seat};

use crate::hare::IDLE;
use crate::support::{allows, carrots, legal, play, race, refusal, result, runners, square};

fn classic_leader(held: u32, lettuces: u8) -> Race {
    race(Classic, &[(&[60], held, lettuces), (&[2], 50, 3), (&[5], 50, 3)])
}

fn standard_leader(held: u32) -> Race {
    race(Standard, &[(&[60, 0], held, 0), IDLE])
}

#[test]
fn a_leader_on_60_may_finish_from_19_carrots_in_both_rule_sets() {
    assert!(allows(&standard_leader(19), "a4"));
    assert!(allows(&classic_leader(19, 0), "a4"));
}

#[test]
fn a_leader_on_60_may_finish_from_20_carrots_only_in_classic() {
    assert_eq!(refusal(&standard_leader(20), "a4"), Refusal::TooManyCarrots { left: 10, most: 9 });
    assert!(allows(&classic_leader(20, 0), "a4"));
}

#[test]
fn a_leader_on_60_may_not_finish_from_21_carrots() {
    assert_eq!(refusal(&standard_leader(21), "a4"), Refusal::TooManyCarrots { left: 11, most: 9 });
    assert_eq!(refusal(&classic_leader(21, 0), "a4"), Refusal::TooManyCarrots { left: 11, most: 10 });
}

#[test]
fn the_finish_limit_is_checked_after_paying() {
    let mut game = race(Classic, &[(&[49], 120, 0), (&[2], 50, 3), (&[5], 50, 3)]);
    play(&mut game, "a15");
    assert_eq!((carrots(&game)[0], result(&game).0), (0, Ending::Home));
}

#[test]
fn the_finish_needs_an_exact_count() {
    assert_eq!(refusal(&standard_leader(19), "a5"), Refusal::PastFinish { left: 4 });
}

#[test]
fn the_standard_limit_goes_by_the_rank_before_the_move() {
    let third = |held| race(Standard, &[(&[60, 61], held, 5), (&[64, 2], 50, 5)]);
    assert!(allows(&third(39), "a4"));
    assert_eq!(refusal(&third(40), "a4"), Refusal::TooManyCarrots { left: 30, most: 29 });
}

#[test]
fn the_classic_limit_goes_by_the_runners_already_home() {
    let third_home = |held| race(Classic, &[(&[60, 64], held, 0), (&[64, 63], 50, 5)]);
    assert!(allows(&third_home(40), "a4"));
    assert_eq!(refusal(&third_home(41), "a4"), Refusal::TooManyCarrots { left: 31, most: 30 });
}

#[test]
fn lettuces_do_not_bar_the_finish_in_standard() {
    assert!(allows(&race(Standard, &[(&[60, 64], 10, 5), IDLE]), "a4"));
}

#[test]
fn lettuces_bar_the_finish_in_classic() {
    assert_eq!(refusal(&classic_leader(10, 1), "a4"), Refusal::LettucesLeft(1));
    assert_eq!(refusal(&race(Classic, &[(&[60, 64], 10, 2), IDLE]), "a4"), Refusal::LettucesLeft(2));
}

#[test]
fn the_first_of_two_runners_finishes_without_conditions_only_in_classic() {
    let hands = [(&[0, 60][..], 500, 5), IDLE];
    assert!(allows(&race(Classic, &hands), "b4"));
    assert_eq!(refusal(&race(Standard, &hands), "b4"), Refusal::TooManyCarrots { left: 490, most: 9 });
}

#[test]
fn both_runners_home_ends_the_game() {
    for preset in [Standard, Classic] {
        let mut game = race(preset, &[(&[63, 61], 7, 0), IDLE]);
        play(&mut game, "a1 take");
        assert_eq!(game.outcome(), None);
        play(&mut game, "b3");
        assert_eq!(result(&game), (Ending::Home, vec![1, 2]));
        assert_eq!((game.to_move(), legal(&game).len(), refusal(&game, "take")), (None, 0, Refusal::Over));
    }
}

#[test]
fn the_others_are_placed_by_the_sum_of_their_squares_and_may_tie() {
    let mut game = race(Standard, &[(&[64, 63], 1, 0), (&[29, 0], 9, 5), (&[10, 20], 9, 5), (&[14, 16], 9, 5)]);
    play(&mut game, "b1");
    assert_eq!(result(&game).1, [1, 4, 2, 2]);
}

#[test]
fn a_round_ends_when_the_turn_passes_to_seat_0() {
    let mut game = Race::new(Standard, 3).unwrap();
    play(&mut game, "a2 a5");
    assert_eq!(game.round(), 1);
    play(&mut game, "a4");
    assert_eq!(game.round(), 2);
}

#[test]
fn the_race_is_placed_as_round_200_ends_before_anything_more_is_collected() {
    let mut game = race(Standard, &[(&[16, 2], 10, 5), (&[13, 5], 0, 5)]);
    play(&mut game, &"pay take ".repeat(199));
    play(&mut game, "pay");
    assert_eq!((game.round(), game.outcome()), (200, None));
    play(&mut game, "take");
    assert_eq!((result(&game), carrots(&game)), ((Ending::RoundLimit, vec![1, 1]), vec![0, 2000]));
}

#[test]
fn rounds_still_end_after_seat_0_has_left() {
    let mut game = race(Standard, &[(&[0, 0], 9, 5), IDLE, (&[5, 0], 0, 5)]);
    play(&mut game, "resign:0");
    play(&mut game, &"take ".repeat(400));
    assert_eq!(result(&game), (Ending::RoundLimit, vec![3, 2, 1]));
}

#[test]
fn a_player_who_resigns_leaves_the_track() {
    let mut game = race(Standard, &[(&[0, 0], 95, 5), (&[64, 5], 9, 5), IDLE]);
    assert_eq!(play(&mut game, "resign:1"), [Event::Left { seat: Seat(1), why: Departure::Resign }]);
    assert_eq!((runners(&game, 1), game.rank(square(2))), (vec![], 1));
    play(&mut game, "a5");
    assert_eq!(game.to_move(), Some(Seat(2)));
}

#[test]
fn resigning_on_ones_turn_passes_it_on() {
    let mut game = Race::new(Standard, 3).unwrap();
    play(&mut game, "resign:0");
    assert_eq!(game.to_move(), Some(Seat(1)));
}

#[test]
fn each_leaver_takes_the_lowest_free_place_and_the_last_player_wins() {
    let mut game = Race::new(Standard, 4).unwrap();
    play(&mut game, "a13 resign:0 removed:3 timeout:1");
    assert_eq!(result(&game), (Ending::Left(Departure::Timeout), vec![4, 2, 1, 3]));
}

#[test]
fn a_mover_whose_only_action_goes_with_a_leaver_restarts() {
    let mut game = race(Standard, &[(&[64, 62], 38, 0), (&[64, 0], 9, 5), (&[63, 56], 9, 5)]);
    assert_eq!(legal(&game), ["b2"]);
    assert_eq!(play(&mut game, "resign:1")[1..], [Event::Restarted { seat: Seat(0), runner: Some(Runner::B) }]);
    assert_eq!(game.to_move(), Some(Seat(2)));
}

#[test]
fn a_stopped_race_is_placed_as_it_stands() {
    let mut game = Race::new(Standard, 3).unwrap();
    play(&mut game, "a2 a5 stop");
    assert_eq!(result(&game), (Ending::Stopped, vec![2, 1, 3]));
}

#[test]
fn endings_keep_their_stored_names() {
    let endings = [Ending::Home, Ending::RoundLimit, Ending::Left(Departure::Resign), Ending::Stopped];
    assert_eq!(endings.map(|ending| ending.to_string()), ["home", "round-limit", "resign", "stopped"]);
}

#[test]
fn a_seat_that_is_taken_over_keeps_its_runners_and_has_the_lowest_place() {
    let mut game = race(Classic, &[(&[60], 19, 0), (&[2], 50, 3), (&[5], 50, 3)]);
    assert_eq!(play(&mut game, "takeover:0"), [Event::TakenOver { seat: Seat(0) }]);
    assert_eq!((game.to_move(), game.is_playing(Seat(0)), game.rank(square(5))), (Some(Seat(0)), false, 2));
    assert_eq!([0, 1, 2].map(|seat| game.place(Seat(seat))), [3, 2, 1]);

    play(&mut game, "a4 take take");
    assert_eq!((game.to_move(), runners(&game, 0)), (Some(Seat(1)), vec![64]));
    play(&mut game, "resign:2");
    assert_eq!(result(&game), (Ending::Left(Departure::Resign), vec![3, 1, 2]));
}

#[test]
fn a_seat_that_is_taken_over_still_gets_gifts() {
    let mut game = race(Classic, &[(&[4], 50, 3), (&[2], 50, 3), (&[0], 50, 3)]);
    play(&mut game, "takeover:1 a2:gift");
    assert_eq!(carrots(&game)[1..], [60, 60]);
}

#[test]
fn a_takeover_needs_two_players_who_stay() {
    let refusal = |mut game: Race, entry: &str| entry.parse::<Entry<Race>>().unwrap().apply(&mut game, &mut |_| ());
    let mut game = Race::new(Standard, 3).unwrap();
    play(&mut game, "takeover:1");
    assert_eq!(refusal(game, "takeover:1"), Err(EntryError::NotPlaying(Seat(1))));
    assert_eq!(refusal(game, "takeover:2"), Err(EntryError::NoTakeover));
    assert_eq!(Entry::<Race>::Takeover(Seat(2)).to_string(), "takeover:2");
}
