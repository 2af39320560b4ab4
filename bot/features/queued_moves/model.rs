//! Whether a queued move can still be played.

use crate::table::{Damaged, PublicTable, QueuedMove};
use crate::ui::GameView;

/// A queued move, compared with the game as it is now.
pub enum Assessment<G: GameView> {
    /// A move has been taken back since, so the position for which this one was chosen no longer exists.
    TakenBack,
    Compared(Comparison<G>),
}

pub struct Comparison<G: GameView> {
    pub mv: G::Move,
    /// The player's next turn as it looked when they chose the move.
    pub then: G,
    /// The player's next turn as it looks now. It is `None` if they would have no move at all.
    pub now: Option<G>,
}

impl<G: GameView> Assessment<G> {
    /// The move, if it is legal and has the price and effect that the player was shown.
    pub fn playable(&self) -> Option<G::Move> {
        let Self::Compared(Comparison { mv, then, now: Some(now) }) = self else { return None };
        (now.check(*mv).is_ok() && now.has_same_effect(then, *mv)).then_some(*mv)
    }
}

/// Compares `queued` with the table's game. Returns `None` if the move was never one that could be offered.
pub fn assess<G: GameView>(table: &PublicTable, queued: &QueuedMove) -> Result<Option<Assessment<G>>, Damaged> {
    if queued.undone != table.undone {
        return Ok(Some(Assessment::TakenBack));
    }
    let Ok(mv) = queued.notation.parse() else { return Ok(None) };
    let then = table.story::<G>(queued.entries)?.game.look_ahead(queued.seat);
    let Some(then) = then.filter(|then| queued.entries <= table.moves.len() && then.check(mv).is_ok()) else {
        return Ok(None);
    };
    let now = table.game::<G>()?.look_ahead(queued.seat);
    Ok(Some(Assessment::Compared(Comparison { mv, then, now })))
}
