//! Keeping any one game from holding its round up for ever. The rules limit a game's turns, and the clock each turn,
//! so only a game that is out of reach could.

use std::time::Duration;

use super::ending::finish_early;
use super::model::Tournament;
use super::publish::tell;
use super::queries;
use super::rounds::running_tournament;
use super::view::notices;
use crate::base::time::{DAY, MINUTE, PlayTime};
use crate::handler::TABLES_A_STEP;
use crate::handler::{Fault, Transaction};
use crate::table::{PublicTable, Table};

/// A game leaves a thread that has been out of reach for this long. Less could be a hiccup of Discord's.
const LOCKED_FOR: Duration = MINUTE;

/// A game that has nowhere to go, and has stood still for this long, ends its tournament.
const STUCK_FOR: Duration = DAY.saturating_mul(7);

/// When its clock stopped, or else ran out.
fn still_since(table: &PublicTable) -> Option<PlayTime> {
    table.stage.timer().and_then(|timer| timer.stop.map(|stop| stop.since).or(timer.deadline))
}

/// Notes that a table's place has gone out of reach.
pub async fn note_locked(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    let Some(mut tournament) = running_tournament(tx, table.tournament).await? else { return Ok(()) };
    tournament.look_by(tx.now.play + LOCKED_FOR);
    Ok(queries::save_tournament(&mut tx.db, &tournament).await?)
}

/// A game counts as stuck by the time that this look was `set_for`, so a time-out that is on its way is not taken for one.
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
        if leaves_at > tx.now.play || moved == TABLES_A_STEP {
            tournament.look_by(leaves_at);
            continue;
        }
        moved += 1;
        tell(tx, &tournament, [notices::rehoused(&tournament, &table)]).await?;
        // Not into a new thread, which could be out of reach for the same reason.
        let events = table.move_to(tournament.place, tx.now);
        tx.apply(&mut table, events).await?;
    }
    Ok(queries::save_tournament(&mut tx.db, &tournament).await?)
}
