//! The levels below `hard`. None of them thinks about what the other players will do.

use fastrand::Rng;
use menagerie_rules::Game;
use menagerie_rules::hare::{Move, Race};

use super::eval::Evaluator;
use crate::brain::{best_by, gaussian, noticed};

/// How far each level misjudges a move, in turns.
const EASY_NOISE: f32 = 0.8;
const MEDIUM_NOISE: f32 = 0.2;
/// What `easy` thinks a square is worth beyond its real value, in turns.
const HASTE: f32 = 0.08;

/// Plays as a beginner who likes to run and dislikes going back. Half of its estimate is a rule of thumb.
pub(super) fn easy(race: &Race, evaluator: Evaluator, rng: &mut Rng) -> Option<Move> {
    beginner(race, &race.legal(), evaluator, rng)
}

/// Plays as a beginner who uses only the rule of thumb, and sees only some of the moves.
pub(super) fn distracted(race: &Race, rng: &mut Rng) -> Option<Move> {
    beginner(race, &noticed(&race.legal(), rng), Evaluator(None), rng)
}

fn beginner(race: &Race, moves: &[Move], evaluator: Evaluator, rng: &mut Rng) -> Option<Move> {
    let seat = race.to_move()?;
    best_by(moves.iter().copied(), |&mv| {
        let arrival = (evaluator.arrival_after(race, seat, mv) + Evaluator(None).arrival_after(race, seat, mv)) / 2.0;
        let thrill = if let Move::Forward(_, steps) = mv { HASTE * f32::from(steps) } else { 0.0 };
        thrill - arrival + EASY_NOISE * gaussian(rng)
    })
}

/// Plans its own race by the table of turns, and adds a little noise to each estimate.
pub(super) fn medium(race: &Race, evaluator: Evaluator, rng: &mut Rng) -> Option<Move> {
    let seat = race.to_move()?;
    best_by(race.legal(), |&mv| -evaluator.arrival_after(race, seat, mv) + MEDIUM_NOISE * gaussian(rng))
}
