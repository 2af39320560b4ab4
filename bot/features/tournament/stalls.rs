//! Keeping a game from holding up its round for ever. The rules limit a game's turns and the clock limits each turn, so
//! only a game that the bot cannot reach can stall.

use std::time::Duration;

use super::ending::finish_early;
use super::model::Tournament;
use super::publish::tell;
use super::queries;
use super::rounds::running_tournament;
use super::view::notices;
use crate::base::time::{DAY, MINUTE, PlayTime};
use crate::handler::TABLES_PER_STEP;
use crate::handler::{Fault, Transaction};
use crate::table::{PublicTable, Table};

/// A game leaves its thread after the thread has been unreachable for this long. A shorter gap may be a glitch at
/// Discord.
const LOCKED_FOR: Duration = MINUTE;

/// A game that has nowhere to go, and has stood still for this long, ends its tournament.
const STUCK_FOR: Duration = DAY.saturating_mul(7);

/// Returns when a table's clock stopped or, if it is still running, when it runs out.
fn still_since(table: &PublicTable) -> Option<PlayTime> {
    table.stage.timer().and_then(|timer| timer.stop.map(|stop| stop.since).or(timer.deadline))
}

/// Schedules a check of a tournament's games, because the thread of one has become unreachable.
pub async fn note_locked(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    let Some(mut tournament) = running_tournament(tx, table.tournament).await? else { return Ok(()) };
    tournament.look_by(tx.now.play + LOCKED_FOR);
    Ok(queries::save_tournament(&mut tx.db, &tournament).await?)
}

/// Moves games out of unreachable threads, and ends the tournament if a game is stuck. A game is judged by the time
/// that this check was `set_for`, so that one whose time-out is still pending does not count as stuck.
pub async fn look_at_games(tx: &mut Transaction, mut tournament: Tournament, set_for: PlayTime) -> Result<(), Fault> {
    let tables = tx.db.tables(&tournament.games()).await?;
    let (locked, others): (Vec<Table>, Vec<Table>) =
        tables.into_iter().partition(|table| table.stage.is_locked() && table.place != tournament.place);
    if others.iter().filter_map(|table| still_since(table)).any(|since| since + STUCK_FOR <= set_for) {
        tell(tx, &tournament, [notices::stuck(&tournament)]).await?;
        return finish_early(tx, &mut tournament).await;
    }
    tournament.play_on(tx.now);
    let mut moved = 0;
    for mut table in locked {
        let leaves_at = still_since(&table).unwrap_or_default() + LOCKED_FOR;
        if leaves_at > tx.now.play || moved == TABLES_PER_STEP {
            tournament.look_by(leaves_at);
            continue;
        }
        moved += 1;
        tell(tx, &tournament, [notices::rehoused(&tournament, &table)]).await?;
        // The game moves to the channel, because a new thread could be unreachable for the same reason.
        let events = table.move_to(tournament.place, tx.now);
        tx.apply(&mut table, events).await?;
    }
    Ok(queries::save_tournament(&mut tx.db, &tournament).await?)
}
