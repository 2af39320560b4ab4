//! Keeping any one game from holding its round up for ever. The rules limit a game's turns, and the clock each turn,
//! so only a game that is out of reach could.

use std::time::Duration;

use crate::base::time::{DAY, MINUTE, PlayTime};
use crate::features::tournament::model::Tournament;
use crate::features::tournament::view::notices;
use crate::handler::TABLES_A_STEP;
use crate::handler::{Fault, Transaction};
use crate::table::{Table, Tabletop};

/// A game leaves a thread that has been out of reach for this long. Less could be a hiccup of Discord's.
const LOCKED_FOR: Duration = MINUTE;

/// A game that has nowhere to go, and has stood still for this long, ends its tournament.
const STUCK_FOR: Duration = DAY.saturating_mul(7);

/// When its clock stopped, or else ran out.
fn still_since(table: &Tabletop) -> Option<PlayTime> {
    table.stage.timer().and_then(|timer| timer.stop.map(|stop| stop.since).or(timer.deadline))
}

impl Transaction {
    /// Notes that a table's place has gone out of reach.
    pub async fn note_locked(&mut self, table: &Tabletop) -> Result<(), Fault> {
        let Some(mut tournament) = self.running_tournament(table.tournament).await? else { return Ok(()) };
        tournament.look_by(self.now.play + LOCKED_FOR);
        Ok(self.db.save_tournament(&tournament).await?)
    }

    /// A game counts as stuck by the time that this look was `set_for`, so a time-out that is on its way is not taken for one.
    pub(super) async fn look_at_games(&mut self, mut tournament: Tournament, set_for: PlayTime) -> Result<(), Fault> {
        let tables = self.db.tables(&tournament.games()).await?;
        let (locked, others): (Vec<Table>, Vec<Table>) =
            tables.into_iter().partition(|table| table.stage.is_locked() && table.place != tournament.place);
        if others.iter().filter_map(|table| still_since(table)).any(|since| since + STUCK_FOR <= set_for) {
            self.tell(&tournament, [notices::stuck(&tournament)]).await?;
            return self.finish_early(&mut tournament).await;
        }
        tournament.play_on(self.now);
        let mut moved = 0;
        for mut table in locked {
            let leaves_at = still_since(&table).unwrap_or_default() + LOCKED_FOR;
            if leaves_at > self.now.play || moved == TABLES_A_STEP {
                tournament.look_by(leaves_at);
                continue;
            }
            moved += 1;
            self.tell(&tournament, [notices::rehoused(&tournament, &table)]).await?;
            // Not into a new thread, which could be out of reach for the same reason.
            let events = table.rehouse(tournament.place, self.now);
            self.apply(&mut table, events).await?;
        }
        Ok(self.db.save_tournament(&tournament).await?)
    }
}
