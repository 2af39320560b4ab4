//! Checks a move in a daily puzzle or a practice puzzle.

use std::time::Duration;

use menagerie_ai::Puzzle;

use crate::features::learn::model::Try;
use crate::features::learn::view::solving::{Progress, miss};
use crate::features::learn::view::{GameTutor, ViewState, exercise};
use crate::handler::{Cx, Outcome};

/// The result of a move that the solver tried or asked to be shown.
pub(super) enum Checked<G: GameTutor> {
    /// The move keeps the win. `moves` are that move and the rival's longest defence.
    Right { moves: Vec<G::Move>, was_shown: bool, wins: bool },
    /// The move loses the forced win. There is no `defence` if the rival does not get to move.
    Wrong { tried: G::Move, defence: Option<G::Move> },
}

/// Checks the legal move `tried` in the thinking pool. With `None`, it finds the right move.
pub(super) async fn check<G: GameTutor>(
    cx: &mut Cx,
    progress: &Progress<G>,
    tried: Option<G::Move>,
) -> Outcome<Checked<G>> {
    let (puzzle, game, turns_left) = (progress.puzzle.clone(), progress.game.clone(), progress.turns_left());
    let checked = cx.tx.think(Duration::ZERO, move |_| play(&puzzle, game, turns_left, tried)).await?;
    checked.ok_or_else(|| cx.unknown_button())
}

fn play<G: GameTutor>(puzzle: &Puzzle<G>, mut game: G, turns_left: u8, tried: Option<G::Move>) -> Option<Checked<G>> {
    let keeps_goal = |&mv: &G::Move| puzzle.keeps_goal(&game, turns_left, mv);
    let mv = tried.or_else(|| game.legal().iter().copied().find(keeps_goal))?;
    let is_right = keeps_goal(&mv);
    game.advance(mv, None).ok()?;
    let turns_left = turns_left.saturating_sub(1);
    if !is_right {
        return Some(Checked::Wrong { tried: mv, defence: puzzle.defence(&game, turns_left) });
    }

    let mut moves = vec![mv];
    while let Some(defence) = puzzle.defence(&game, turns_left) {
        game.advance(defence, None).ok()?;
        moves.push(defence);
    }
    Some(Checked::Right { moves, was_shown: tried.is_none(), wins: game.to_move().is_none() })
}

/// Adds a checked move to the solver's progress, and returns what to say about it.
pub(super) fn record<G: GameTutor>(cx: &Cx, progress: &mut Progress<G>, checked: Checked<G>) -> ViewState<G::Focus> {
    let (mut attempt, mut view_state) = (progress.attempt.clone(), ViewState::default());
    match checked {
        Checked::Right { moves, was_shown, wins } => {
            attempt.line.extend(moves.iter().map(G::Move::to_string));
            attempt.tries.push(if was_shown { Try::Shown } else { Try::Right });
            attempt.finished = wins;
            attempt.solved = wins && !attempt.tries.contains(&Try::Shown);
        }
        Checked::Wrong { tried, defence } => {
            attempt.tries.push(Try::Wrong);
            view_state.remark = miss(&exercise(&progress.game, &cx.request.caller.name, cx.language()), tried, defence);
        }
    }
    *progress = Progress::new(progress.puzzle.clone(), attempt);
    view_state
}
