//! Schedules, played out with chosen or seeded results, and start times.

mod formats;
mod scoring;
mod times;

use super::{Format, Schedule};
use crate::base::ids::TableId;

/// Plays the latest round. `result` gives each game's places, and may withdraw entrants meanwhile.
fn play_round(schedule: &mut Schedule, mut result: impl FnMut(&mut Schedule, &[usize]) -> Vec<u8>) {
    for game in (0..64).map(|table| TableId(100 * schedule.round() as i64 + table)).collect::<Vec<_>>() {
        schedule.settle();
        let Some(pairing) = schedule.unseated() else { break };
        pairing.game = Some(game);
        let seats = pairing.seats.clone();
        assert!(seats.iter().all(|&entrant| schedule.is_in(entrant)));
        let places = result(schedule, &seats);
        schedule.record(game, places, Vec::new());
    }
    assert!(schedule.is_round_over(), "{schedule:?} has stalled");
}

fn play_out(mut schedule: Schedule, mut result: impl FnMut(&mut Schedule, &[usize]) -> Vec<u8>) -> Schedule {
    while schedule.pair() {
        play_round(&mut schedule, &mut result);
    }
    schedule
}

fn play(format: Format, entrants: usize, result: impl FnMut(&mut Schedule, &[usize]) -> Vec<u8>) -> Schedule {
    play_out(Schedule::new(format, entrants, None), result)
}

fn by_seed(_: &mut Schedule, seats: &[usize]) -> Vec<u8> {
    seats.iter().map(|own| 1 + seats.iter().filter(|&other| other < own).count() as u8).collect()
}

fn order(schedule: &Schedule) -> Vec<usize> {
    schedule.standings().iter().map(|score| score.entrant).collect()
}
