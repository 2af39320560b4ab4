//! A close look at one move: what it costs, what is wrong with it, and what is better.

use menagerie_rules::Seat;

use super::value::Comparison;
use crate::brain::{Brain, Level, after, best_by, weighted};
use crate::budget::Budget;
use crate::coach::{Coach, Line};

/// The number of positions for each of the three searches that measure a move.
const NODES: u64 = 120_000;
/// The number of positions that the searches for one line's moves share.
const LINE_NODES: u64 = 60_000;
/// A line lasts until every player could have made this many moves.
const LINE_ROUNDS: usize = 4;
/// The least winning chance that a move must give away to count as a mistake.
const MISTAKE: f32 = 0.04;

/// A move compared with the best move, on what its player could know.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment<G: Coach> {
    /// The player.
    pub seat: Seat,
    /// The move that was assessed.
    pub played: G::Move,
    /// The best move that the search found, which may be the same move.
    pub best: G::Move,
    /// The player's winning chance before the move, which is what the best move keeps.
    pub before: f32,
    /// The player's winning chance after the move, averaged over its luck.
    pub after: f32,
    /// What is wrong with the move, if it is a mistake with a simple reason.
    pub flaw: Option<G::Flaw>,
    /// Why the best move is good.
    pub reason: G::Reason,
    /// The assessed move, and best play after it.
    pub played_line: Line<G>,
    /// The best move, and best play after it.
    pub best_line: Line<G>,
}

/// A move that was clearly worse than another.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<G: Coach> {
    /// The move's index among the entries.
    pub entry: usize,
    /// What the move cost, and why.
    pub assessment: Assessment<G>,
}

impl<G: Coach> Assessment<G> {
    /// The winning chance that the move gives away.
    pub fn cost(&self) -> f32 {
        self.before - self.after
    }

    /// Whether the move is clearly worse than the best.
    pub fn is_mistake(&self) -> bool {
        self.cost() >= MISTAKE
    }
}

/// Assesses `mv` for the player to move, who knows `secrets`. Returns `None` unless the move is legal.
///
/// A [`review`](super::review) assesses its mistakes with this function, so the figures of the two agree.
pub fn assess<G: Coach>(game: &G, secrets: &G::Secrets, mv: G::Move) -> Option<Assessment<G>> {
    game.check(mv).ok()?;
    let Comparison { seat, played, best } = Comparison::search(game, secrets, mv, NODES)?;
    let played_line = best_play(game, secrets, mv);
    let best_line = if best.mv == mv { played_line.clone() } else { best_play(game, secrets, best.mv) };
    let mut assessment = Assessment {
        seat,
        played: mv,
        best: best.mv,
        before: best.expected[seat.index()],
        after: played.expected[seat.index()],
        flaw: None,
        reason: game.reason(secrets, best.mv),
        played_line,
        best_line,
    };
    if assessment.is_mistake() {
        assessment.flaw = game.flaw(secrets, &assessment.played_line, &assessment.best_line);
    }
    Some(assessment)
}

/// The line that begins with `first` and goes on with the search's choice for every player.
fn best_play<G: Brain>(start: &G, secrets: &G::Secrets, first: G::Move) -> Line<G> {
    let length = LINE_ROUNDS * start.players();
    let budget = Budget::nodes(LINE_NODES / length as u64);
    let (mut game, mut line) = (start.clone(), Vec::new());
    while line.len() < length {
        let choice = if line.is_empty() { Some(first) } else { game.think(secrets, Level::Hard, budget, 0) };
        let Some(mv) = choice else { break };
        let luck = typical_luck(&game, secrets, mv);
        line.push((mv, luck));
        game = after(&game, mv, luck);
    }
    line
}

/// The flip, roll or card that leaves the mover closest to their average winning chance after `mv`.
fn typical_luck<G: Brain>(game: &G, secrets: &G::Secrets, mv: G::Move) -> Option<G::Luck> {
    let seat = game.to_move()?;
    let possible = game.possible_luck(secrets, mv);
    possible.first()?;
    let outcomes: Vec<_> = weighted(&possible)
        .map(|(luck, probability)| (luck, probability, after(game, mv, luck).static_chances()[seat.index()]))
        .collect();
    let mean: f32 = outcomes.iter().map(|(_, probability, chance)| probability * chance).sum();
    best_by(outcomes, |(_, _, chance)| -(chance - mean).abs()).and_then(|(luck, ..)| luck)
}
