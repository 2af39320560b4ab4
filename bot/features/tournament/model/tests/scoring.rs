//! Points, tie-breaks and titles, in tournaments that are small enough to work out on paper.

use super::{by_seed, order, play, play_round};
use crate::base::ids::TableId;
use crate::features::tournament::model::{Format, Pairing, Schedule};

fn win(winner: usize, loser: usize) -> Pairing {
    Pairing { game: Some(TableId(1)), places: vec![1, 2], ..Pairing::new(vec![winner, loser]) }
}

fn forfeit(winner: usize, loser: usize) -> Pairing {
    Pairing { idle: vec![winner, loser], ..win(winner, loser) }
}

fn bye(entrant: usize) -> Pairing {
    Pairing { places: vec![1], ..Pairing::new(vec![entrant]) }
}

fn heat<const N: usize>(seats: [usize; N]) -> Pairing {
    Pairing { game: Some(TableId(1)), places: (1..=N as u8).collect(), ..Pairing::new(seats.to_vec()) }
}

fn with_rounds(format: Format, entrants: usize, rounds: Vec<Vec<Pairing>>) -> Schedule {
    let mut schedule = Schedule::new(format, entrants, None);
    schedule.rounds = rounds;
    schedule
}

/// Each entrant's points and tie-break, by seed.
fn scores(schedule: &Schedule) -> Vec<(f64, f64)> {
    let mut scores = schedule.standings();
    scores.sort_by_key(|score| score.entrant);
    scores.into_iter().map(|score| (score.points.into(), score.tie_break.into())).collect()
}

#[test]
fn unplayed_swiss_rounds_count_as_fide_has_them() {
    // 4 misses the second round and stays away; 5 enters for the third, and 3 sits out only that one.
    let rounds = vec![
        vec![win(0, 2), win(4, 3), bye(1)],
        vec![forfeit(0, 4), win(1, 3), bye(2)],
        vec![win(0, 1), win(5, 2)],
        vec![win(0, 5), win(3, 2)],
    ];
    // To their opponents they are worth 4, 2½, 1, 1, 2 and 1: the rounds that 1 and 4 sat out at the end are draws.
    let expected = [
        (4.0, 1.0 + 2.0 + 2.5 + 1.0), // The forfeit's dummy has no more than 4 is worth.
        (2.0, 2.0 + 1.0 + 4.0 + 2.0), // The dummies of the bye and the absence have their own 2 points.
        (1.0, 4.0 + 1.0 + 1.0 + 1.0),
        (1.0, 2.0 + 2.5 + 1.0 + 1.0),
        (1.0, 1.0 + 1.0 + 1.0 + 1.0), // Missing a game against the leader earns none of the leader's points.
        (1.0, 1.0 + 1.0 + 1.0 + 4.0),
    ];
    assert_eq!(scores(&with_rounds(Format::Swiss, 6, rounds)), expected);
}

#[test]
fn a_byes_dummy_has_no_more_than_a_draw_for_each_round() {
    let rounds = vec![vec![win(1, 2), bye(0)], vec![win(0, 1), bye(2)], vec![win(0, 2), bye(1)]];
    assert_eq!(scores(&with_rounds(Format::Swiss, 3, rounds))[0], (3.0, 1.5 + 2.0 + 1.0));
}

#[test]
fn a_small_heat_is_worth_as_much_as_a_large_one() {
    let scores = scores(&with_rounds(Format::Heats, 8, vec![vec![heat([0, 1, 2]), heat([3, 4, 5, 6, 7])]]));
    assert_eq!(scores.iter().map(|score| score.0).collect::<Vec<_>>(), [60.0, 30.0, 0.0, 60.0, 45.0, 30.0, 15.0, 0.0]);
    assert_eq!(scores[1], scores[5], "the middle of either has the same tie-break too");
}

#[test]
fn whoever_withdraws_keeps_their_results() {
    let mut schedule = play(Format::Swiss, 8, by_seed);
    schedule.withdraw(0);
    assert_eq!((order(&schedule)[0], schedule.champion(&[])), (0, Some(0)));
}

#[test]
fn whoever_never_moved_is_no_champion() {
    let rounds = vec![vec![forfeit(0, 3), win(1, 2)], vec![forfeit(0, 1), bye(2)]];
    assert_eq!(with_rounds(Format::Swiss, 4, rounds).champion(&[]), Some(1));
    let rounds = vec![vec![forfeit(0, 3), win(1, 2)], vec![forfeit(0, 1)]];
    assert_eq!(with_rounds(Format::Knockout, 4, rounds).champion(&[]), None, "1 has lost");
    let finished_early = vec![vec![bye(0), win(1, 2)]];
    assert_eq!(with_rounds(Format::Knockout, 3, finished_early).champion(&[]), Some(1));
}

#[test]
fn a_round_goes_on_for_those_who_may_yet_come_back() {
    let mut schedule = Schedule::new(Format::Swiss, 4, None);
    play_round(&mut schedule, by_seed);
    (1..4).for_each(|entrant| schedule.sit_out(entrant));
    assert!(schedule.could_go_on());
    (1..4).for_each(|entrant| schedule.withdraw(entrant));
    assert!(!schedule.could_go_on());
}

#[test]
fn a_schedule_of_the_first_release_keeps_its_scoring() {
    let as_released = |format, entrants, rounds| {
        let mut stored = serde_json::json!(with_rounds(format, entrants, rounds));
        stored.as_object_mut().unwrap().remove("scoring").unwrap();
        scores(&serde_json::from_value(stored).unwrap())
    };
    assert_eq!(as_released(Format::Heats, 3, vec![vec![heat([0, 1, 2])]]), [(10.0, 12.0), (7.0, 15.0), (5.0, 17.0)]);
    assert_eq!(as_released(Format::Swiss, 3, vec![vec![win(0, 1), bye(2)]]), [(1.0, 0.0), (0.0, 1.0), (1.0, 0.0)]);
}

#[test]
fn a_latecomers_bye_or_forfeit_does_not_pass_a_won_game() {
    for windfall in [bye(4), forfeit(4, 5)] {
        let rounds = vec![vec![win(0, 2), win(1, 3), bye(5)], vec![win(0, 1), win(3, 2), windfall]];
        let order = order(&with_rounds(Format::Swiss, 6, rounds));
        let rank = |entrant: usize| order.iter().position(|&it| it == entrant);
        assert!(rank(3) < rank(4) && rank(1) < rank(4), "{order:?}");
    }
}
