//! The lower levels. None thinks about what the others will do.

use fastrand::Rng;
use menagerie_rules::Game;
use menagerie_rules::hare::{Move, Race};

use super::eval::Judge;
use crate::brain::{best_by, blur, noticed};

/// How far each level misjudges a move, in turns.
const EASY_BLUR: f32 = 0.8;
const MEDIUM_BLUR: f32 = 0.2;
/// What `easy` thinks a square is worth beyond its real value, in turns.
const HASTE: f32 = 0.08;

/// A beginner: likes to run, dislikes going back, and half goes by feel instead of counting.
pub(super) fn easy(race: &Race, judge: Judge, rng: &mut Rng) -> Option<Move> {
    beginner(race, &race.legal(), judge, rng)
}

/// A beginner who goes by feel alone, and sees only some of the moves.
pub(super) fn distracted(race: &Race, rng: &mut Rng) -> Option<Move> {
    beginner(race, &noticed(&race.legal(), rng), Judge(None), rng)
}

fn beginner(race: &Race, moves: &[Move], judge: Judge, rng: &mut Rng) -> Option<Move> {
    let seat = race.to_move()?;
    best_by(moves.iter().copied(), |&mv| {
        let arrival = (judge.arrival_after(race, seat, mv) + Judge(None).arrival_after(race, seat, mv)) / 2.0;
        let thrill = if let Move::Forward(_, steps) = mv { HASTE * f32::from(steps) } else { 0.0 };
        thrill - arrival + EASY_BLUR * blur(rng)
    })
}

/// Plans its own race, a little carelessly.
pub(super) fn medium(race: &Race, judge: Judge, rng: &mut Rng) -> Option<Move> {
    let seat = race.to_move()?;
    best_by(race.legal(), |&mv| -judge.arrival_after(race, seat, mv) + MEDIUM_BLUR * blur(rng))
}
