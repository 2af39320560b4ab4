//! Wakes the tables whose timers are due, without letting the bot's own failures cost a player time.

use std::time::Duration;

use futures_util::future::join_all;
use tracing::Instrument;

use super::{App, votes};
use crate::base::ids::TableId;
use crate::base::time::HOUR;
use crate::features::play;
use crate::features::play::deadlines::restart_turn;
use crate::handler::Fault;
use crate::store;

/// How many tables are woken in one commit. A player's move may have to wait for all of them.
const WOKEN_AT_ONCE: usize = 4;

/// A table that could not be woken is retried after this long, so that it does not stay at the front of the queue.
const RETRY_AFTER: Duration = HOUR;

impl App {
    /// Gives a fresh turn to each member whose request failed. Returns an error while the database cannot be written at
    /// all.
    pub(super) async fn restart_failed_turns(&self) -> store::Result<()> {
        for (member, place) in self.0.failed_requests.all() {
            let restart = self.change(async |tx| play::deadlines::restart_turns_of(tx, member, place).await);
            match self.supervisor().guard("excuse", restart).await.map(Fault::log_if_permanent) {
                // If the clock can still be stored, the problem affects only that member's game.
                Some(Err(_)) => self.store_clock().await?,
                _ => self.0.failed_requests.remove(member, place),
            }
        }
        Ok(())
    }

    /// Wakes each table in its own transaction, so that one table's failure does not affect the others.
    pub(super) async fn wake_all(&self, tables: &[TableId]) -> store::Result<()> {
        for some in tables.chunks(WOKEN_AT_ONCE) {
            self.restart_failed_turns().await?;
            for (&id, woken) in some.iter().zip(join_all(some.iter().map(|&id| self.wake(id))).await) {
                // A commit fails for every table that shares it, so each failed table is retried alone.
                let woken = match woken {
                    Err(_) => self.store_clock().await.map(|()| self.wake(id))?.await,
                    woken => woken,
                };
                match woken {
                    Ok(true) => {}
                    Ok(false) => self.postpone_wake(id).await?,
                    Err(error) => {
                        // If a time-out cannot be stored, a move could not have been stored either, so the turn
                        // restarts.
                        tracing::error!(game = %id, "a time-out could not be stored: {error}");
                        if self.change(async |tx| restart_turn(tx, id).await).await.is_err() {
                            self.postpone_wake(id).await?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Wakes one table. Returns false if the game is damaged or the attempt panicked.
    async fn wake(&self, id: TableId) -> store::Result<bool> {
        let woken = self.change(async |tx| {
            let heard = self.clock().last_heard().play;
            if let Some(mut table) = play::deadlines::table_to_wake(tx, id).await?
                && !votes::count_if_due(tx, &mut table, heard).await?
            {
                play::deadlines::wake(tx, table, heard).await?;
            }
            self.0.backpressure.note_changed(&tx.follow_ups.changed);
            Ok(())
        });
        let woken = self.supervisor().guard("time-out", woken).instrument(tracing::error_span!("clock", game = %id));
        Ok(woken.await.map(Fault::log_if_permanent).transpose()?.flatten().is_some())
    }

    async fn postpone_wake(&self, id: TableId) -> store::Result<()> {
        let aside = self.change(async |tx| Ok(tx.db.set_wake(id, Some(tx.now.play + RETRY_AFTER)).await?));
        Fault::log_if_permanent(aside.await).map(drop)
    }
}
