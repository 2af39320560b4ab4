//! Every format over every field size, with seeded results.

use std::collections::HashSet;

use strum::VariantArray;

use super::{by_seed, order, play, play_out};
use crate::features::tournament::model::{ENTRANTS, Format, Pairing, SWISS_ROUNDS, Schedule};

/// Random places with ties, and a withdrawal after one game in `leaving`.
fn at_random(format: Format, entrants: usize, seed: u64, leaving: u32) -> Schedule {
    randomly(Schedule::new(format, entrants, None), seed, leaving)
}

fn randomly(schedule: Schedule, seed: u64, leaving: u32) -> Schedule {
    let entrants = schedule.entrants();
    let mut random = fastrand::Rng::with_seed(seed * 100 + entrants as u64);
    play_out(schedule, |schedule, seats| {
        if random.u32(..leaving) == 0 {
            schedule.withdraw(random.usize(..entrants));
        }
        let marks: Vec<usize> = seats.iter().map(|_| random.usize(..=seats.len())).collect();
        by_seed(schedule, &marks)
    })
}

const NOBODY_LEAVES: u32 = u32::MAX;

fn pairs(schedule: &Schedule) -> Vec<(usize, usize)> {
    let pair = |pairing: &Pairing| <[usize; 2]>::try_from(&pairing.seats[..]).ok().map(|[a, b]| (a.min(b), a.max(b)));
    schedule.rounds.iter().flatten().filter_map(pair).collect()
}

#[test]
fn every_tournament_ends_whoever_withdraws() {
    for (&format, entrants) in Format::VARIANTS.iter().flat_map(|format| ENTRANTS.map(move |size| (format, size))) {
        for leaving in [NOBODY_LEAVES, 10, 1] {
            let schedule = at_random(format, entrants, 1, leaving);
            for round in &schedule.rounds {
                let seats: Vec<usize> = round.iter().flat_map(|pairing| pairing.seats.clone()).collect();
                assert_eq!(seats.iter().collect::<HashSet<_>>().len(), seats.len(), "somebody sits twice");
                assert!(round.iter().all(Pairing::is_decided));
            }
            assert!(schedule.champion(&[]).is_some() || leaving != NOBODY_LEAVES, "{format} of {entrants}");
            if leaving == NOBODY_LEAVES {
                assert_eq!(schedule.round(), format.rounds(entrants, None), "{format} of {entrants}");
            }
        }
    }
}

#[test]
fn the_strongest_wins_every_format() {
    for &format in Format::VARIANTS {
        for entrants in ENTRANTS {
            assert_eq!(order(&play(format, entrants, by_seed))[0], 0, "{format} of {entrants}");
        }
    }
}

#[test]
fn in_a_swiss_no_pair_meets_twice_and_nobody_has_two_byes() {
    for entrants in ENTRANTS {
        for (seed, leaving) in (0..12).zip([NOBODY_LEAVES, 8, 2].into_iter().cycle()) {
            let schedule = at_random(Format::Swiss, entrants, seed, leaving);
            let pairs = pairs(&schedule);
            assert_eq!(pairs.iter().collect::<HashSet<_>>().len(), pairs.len());
            for entrant in 0..entrants {
                assert!(schedule.pairings_of(entrant).filter(|pairing| pairing.seats.len() == 1).count() <= 1);
                assert!(leaving != NOBODY_LEAVES || schedule.first_moves(entrant).abs() <= 2);
            }
        }
    }
}

#[test]
fn a_swiss_opens_with_the_upper_half_against_the_lower_and_the_last_seed_resting() {
    let schedule = play(Format::Swiss, 9, by_seed);
    let seats: Vec<&[usize]> = schedule.rounds[0].iter().map(|pairing| &pairing.seats[..]).collect();
    assert_eq!(seats, [&[0, 4][..], &[5, 1], &[2, 6], &[7, 3], &[8]]);
}

#[test]
fn in_a_round_robin_all_meet_once_with_first_moves_even() {
    for entrants in ENTRANTS {
        let schedule = at_random(Format::RoundRobin, entrants, 2, NOBODY_LEAVES);
        let pairs = pairs(&schedule);
        assert_eq!(pairs.len(), entrants * (entrants - 1) / 2);
        assert_eq!(pairs.iter().collect::<HashSet<_>>().len(), pairs.len());
        assert!((0..entrants).all(|entrant| schedule.first_moves(entrant).abs() <= 1));
    }
}

#[test]
fn a_round_robin_tie_goes_to_whoever_beat_the_better_players() {
    // 0 and 1 win two games each, as 2 and 3 win one; 1 beat 0, and 3 beat 1.
    let upsets = [[0, 1], [1, 3]];
    let schedule = play(Format::RoundRobin, 4, |schedule, seats| {
        let mut places = by_seed(schedule, seats);
        if upsets.contains(&[seats[0].min(seats[1]), seats[0].max(seats[1])]) {
            places.reverse();
        }
        places
    });
    assert_eq!(order(&schedule), [1, 0, 3, 2]);
}

#[test]
fn a_knockout_gives_its_byes_to_the_best_seeds_who_meet_last() {
    for entrants in ENTRANTS {
        let schedule = play(Format::Knockout, entrants, by_seed);
        let mut byes: Vec<usize> = schedule
            .rounds
            .iter()
            .flatten()
            .filter(|pairing| pairing.seats.len() == 1)
            .map(|pairing| pairing.seats[0])
            .collect();
        byes.sort_unstable();
        assert!(byes.into_iter().eq(0..entrants.next_power_of_two() - entrants));
        assert_eq!(pairs(&schedule).len(), entrants - 1);
        assert_eq!(pairs(&schedule).last(), Some(&(0, 1)));
    }
}

#[test]
fn a_drawn_knockout_game_is_replayed_with_seats_swapped_and_then_goes_to_the_better_seed() {
    let mut games = Vec::new();
    let schedule = play(Format::Knockout, 3, |_, seats| {
        games.push(seats.to_vec());
        vec![1, 1]
    });
    assert_eq!(games, [[2, 1], [1, 2], [1, 0], [0, 1]]);
    assert_eq!(order(&schedule), [0, 1, 2]);
}

#[test]
fn heats_seat_three_to_six_and_the_final_decides() {
    for entrants in ENTRANTS {
        for leaving in [NOBODY_LEAVES, 2] {
            let schedule = at_random(Format::Heats, entrants, 3, leaving);
            for pairing in schedule.rounds.iter().flatten() {
                assert!((if pairing.decider { 2 } else { 3 }..=6).contains(&pairing.seats.len()), "{pairing:?}");
            }
            assert!(leaving != NOBODY_LEAVES || schedule.standings()[0].in_final == Some(1));
        }
    }
}

#[test]
fn whoever_wins_every_heat_is_in_the_final() {
    for entrants in ENTRANTS {
        let schedule = play(Format::Heats, entrants, by_seed);
        let perfect = schedule.standings().into_iter().filter(|score| {
            schedule
                .pairings_of(score.entrant)
                .all(|pairing| pairing.decider || pairing.place_of(score.entrant) == Some(1))
        });
        assert!(perfect.into_iter().all(|score| score.in_final.is_some()), "{entrants}");
    }
}

#[test]
fn in_heats_everybody_races_at_least_twice() {
    for entrants in ENTRANTS {
        let schedule = at_random(Format::Heats, entrants, 4, NOBODY_LEAVES);
        assert!(
            (0..entrants).all(|entrant| schedule.pairings_of(entrant).filter(|pairing| !pairing.decider).count() >= 2)
        );
    }
}

#[test]
fn a_swiss_plays_as_many_rounds_as_were_chosen_until_all_have_met() {
    for (entrants, seed) in (3..=12).chain([42, 64]).flat_map(|entrants| (0..4).map(move |seed| (entrants, seed))) {
        for rounds in [1, 4, 5, 7, *SWISS_ROUNDS.end()] {
            let schedule = randomly(Schedule::new(Format::Swiss, entrants, Some(rounds)), seed, NOBODY_LEAVES);
            assert_eq!(schedule.round(), rounds.min(entrants.next_multiple_of(2) - 1), "{entrants} with seed {seed}");
            let pairs = pairs(&schedule);
            assert_eq!(pairs.iter().collect::<HashSet<_>>().len(), pairs.len());
        }
    }
}

#[test]
fn a_latecomer_to_the_first_round_gets_a_place_in_every_format() {
    for (&format, entrants) in Format::VARIANTS.iter().flat_map(|format| (3..20).map(move |size| (format, size))) {
        let mut schedule = Schedule::new(format, entrants, None);
        schedule.redraw_with_one_more(None);
        assert!((0..=entrants).all(|entrant| schedule.pairing_of(entrant).is_some()), "{format} of {entrants}");
        assert_eq!(play_out(schedule, by_seed).round(), format.rounds(entrants + 1, None));
    }
}
