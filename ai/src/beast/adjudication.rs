//! Telling when a duel is as good as over.

use menagerie_rules::beast::{Chase, Duel, Move};
use menagerie_rules::{Game, Seat};

use super::board::{Board, Plies, Ply, RuleTables, Scouted};
use super::endgame::Solver;
use super::eval::SURE;
use super::search::{Evaluator, Search};
use crate::adjudication::Verdict;
use crate::brain::after;
use crate::budget::{Budget, Meter};

/// The quiet turns after which a duel counts as stalled.
const STALLED: u8 = 10;

/// The nodes of the search that gives a verdict where no endgame table applies.
const NODES: u64 = 20_000;

pub(super) fn is_stalled(duel: &Duel) -> bool {
    duel.to_move().is_some() && duel.quiet_turns() >= STALLED
}

pub(super) fn verdict(duel: &Duel, seat: Seat, budget: Budget) -> Verdict {
    let Some(mover) = duel.to_move() else { return Verdict::PlayOn };
    let sign = if mover == seat { 1.0 } else { -1.0 };
    let is_face_up = duel.hidden().next().is_none();
    let mut plies: Plies = duel.legal().iter().copied().map(Ply::of).collect();
    let solved = Search::new(duel, &[], Evaluator::Network, budget).solve(&plies).map(|(_, lead)| sign * lead);
    let lead = match solved {
        Some(..=-1.0) => return Verdict::ProvedLoss,
        Some(0.0) if is_face_up => return Verdict::ProvedDraw,
        Some(1.0..) => return Verdict::PlayOn,
        Some(lead) => lead,
        None => {
            let (_, value) = Search::new(duel, &[], Evaluator::Network, budget.capped_at(NODES)).deepen(&mut plies);
            sign * value as f32 / SURE as f32
        }
    };
    if lead < hope_needed(duel) { Verdict::NoWin } else { Verdict::PlayOn }
}

/// The expected result, from -1 to 1, below which the computer sees no way to win. It rises with the quiet turns,
/// because an advantage that has brought nothing for long is worth little.
fn hope_needed(duel: &Duel) -> f32 {
    match duel.quiet_turns().checked_sub(STALLED) {
        None => -0.5,
        Some(beyond) => (0.3 + 0.05 * f32::from(beyond)).min(0.9),
    }
}

/// Returns safe moves for both sides up to the end of the duel, if it is a chase in which no capture can be forced.
pub(super) fn run_out(duel: &Duel) -> Option<Vec<Move>> {
    (duel.is_chase() && duel.to_move().is_some()).then_some(())?;
    // With `Chase::Draw` a win in the tables means a forced capture, and not a win at the limit.
    let mut options = duel.rules();
    options.chase = Chase::Draw;
    let mut solver = Solver::new(RuleTables::new(options), Scouted::default());
    let mut is_safe = |duel: &Duel| match duel.to_move() {
        Some(_) => solver.probe(&Board::new(duel), &mut Meter::endless()).is_some_and(|(result, _)| result == 0),
        None => duel.is_chase(),
    };
    is_safe(duel).then_some(())?;
    let (mut duel, mut line) = (duel.clone(), Vec::new());
    while duel.to_move().is_some() {
        // Repeating positions ends the duel soonest.
        let nexts = duel.legal().into_iter().map(|mv| (mv, after(&duel, mv, None)));
        let (mv, next) = nexts.filter(|(_, next)| is_safe(next)).max_by_key(|(_, next)| next.repetitions())?;
        line.push(mv);
        duel = next;
    }
    Some(line)
}
