//! Answering a tap on a button that an earlier version drew, and that this version does not understand.

use crate::base::delivery::BoardId;
use crate::base::ids::TournamentId;
use crate::base::reply::Reply;
use crate::base::request::Input;
use crate::base::words::say;
use crate::features::play::load_board;
use crate::handler::{Cx, Fault};
use crate::ui::buttons::{action_name, subject_as_table};
use crate::ui::way_forward::refusal_with_help;

/// Replaces the tapped board with the current one, whose buttons work. A tap on any other message gets a note.
pub async fn unknown_button_reply(cx: &mut Cx) -> Result<Reply, Fault> {
    cx.roll_back().await?;
    let board = match tapped_board(&cx.request.input) {
        Some(id) => load_board::board(&mut cx.tx, id).await?,
        None => None,
    };
    Ok(match board.filter(|board| board.place.channel == cx.request.channel) {
        Some(board) => Reply::Board(Box::new(board)),
        None => Reply::Private(refusal_with_help(say!(cx.language(), "unknown-button"), cx.language())),
    })
}

/// Returns the board that a tapped public button belongs to.
fn tapped_board(input: &Input) -> Option<BoardId> {
    let Input::Tap { id, private: false, .. } = input else { return None };
    let subject = subject_as_table(id)?;
    let is_tournament = action_name(id).starts_with("tournament-");
    Some(if is_tournament { BoardId::Tournament(TournamentId(subject.0)) } else { BoardId::Table(subject) })
}
