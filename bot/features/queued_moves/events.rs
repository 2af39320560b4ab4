//! Playing queued moves when their turns begin.

use super::model::assess;
use crate::base::kind::with_game;
use crate::base::time::Now;
use crate::table::{Damaged, Event, Events, Table};
use crate::ui::GameView;

/// Plays the queued move of the player whose turn `events` began, then that of the next player, and so on.
///
/// This is part of the change that began the turn. So no ping goes out for a turn that a queued move takes, and no
/// restart can come between the two.
pub fn play_due_moves(table: &mut Table, events: &mut Events, now: Now) -> Result<(), Damaged> {
    if table.queued_moves.is_empty() {
        return Ok(());
    }
    if events.contains(Event::TurnBegan) && !table.stage.is_paused() {
        *events += with_game!(table.terms.kind, G => play_chain::<G>(table, now))?;
    }

    let Table { public, queued_moves, .. } = table;
    queued_moves.retain(|queued| public.participants.iter().any(|it| it.is_seated && it.seat == Some(queued.seat)));
    Ok(())
}

fn play_chain<G: GameView>(table: &mut Table, now: Now) -> Result<Events, Damaged> {
    let mut events = Events::NONE;
    while let Some(queued) = table.mover().and_then(|mover| table.queued_move(mover.id()?)) {
        let Some(mv) = assess::<G>(table, queued)?.and_then(|assessment| assessment.playable()) else {
            // The move stays stored until its player moves, so that they can ask why it was not played.
            return Ok(events + Event::QueuedMoveFailed);
        };
        // The move is logged with the time of its choice, or its player would be taken to be watching the board.
        let now = Now { wall: queued.chosen_at, ..now };
        let game = table.game::<G>()?;
        events += table.play(game, mv, now)?;
    }
    Ok(events)
}
