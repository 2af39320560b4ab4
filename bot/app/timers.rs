//! Waking the tables that are due, without letting the bot's own trouble count against anybody.

use std::time::Duration;

use futures_util::future::join_all;
use tracing::Instrument;

use super::App;
use crate::base::ids::TableId;
use crate::base::time::HOUR;
use crate::features::play;
use crate::features::play::deadlines::restart_turn;
use crate::handler::Fault;
use crate::store;

/// How many tables share a commit. A player's move can have to wait for all of them.
const WOKEN_AT_ONCE: usize = 4;

/// A table that could not be woken is tried again after this long, so that it is not first in the queue for ever.
const SET_ASIDE_FOR: Duration = HOUR;

impl App {
    /// Gives a fresh turn to each member whom the bot has failed. While nothing can be stored, it gives an error.
    pub(super) async fn excuse_failed(&self) -> store::Result<()> {
        for (member, place) in self.0.failed_requests.all() {
            let excuse = self.change(async |tx| play::deadlines::excuse(tx, member, place).await);
            match self.supervisor().guard("excuse", excuse).await.map(Fault::only_storage) {
                // If other writes go through, the trouble is that game's alone.
                Some(Err(_)) => self.store_clock().await?,
                _ => self.0.failed_requests.remove(member, place),
            }
        }
        Ok(())
    }

    /// Each table has a transaction of its own, so that one's trouble is no other's.
    pub(super) async fn wake_all(&self, tables: &[TableId]) -> store::Result<()> {
        for some in tables.chunks(WOKEN_AT_ONCE) {
            self.excuse_failed().await?;
            for (&id, woken) in some.iter().zip(join_all(some.iter().map(|&id| self.wake(id))).await) {
                // A commit fails for all who share it, so each gets a try of its own.
                let woken = match woken {
                    Err(_) => self.store_clock().await.map(|()| self.wake(id))?.await,
                    woken => woken,
                };
                match woken {
                    Ok(true) => {}
                    Ok(false) => self.set_aside(id).await?,
                    Err(error) => {
                        // Where a time-out cannot be stored, neither could a move.
                        tracing::error!(game = %id, "a time-out could not be stored: {error}");
                        if self.change(async |tx| restart_turn(tx, id).await).await.is_err() {
                            self.set_aside(id).await?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Gives false if the game is damaged or a bug struck.
    async fn wake(&self, id: TableId) -> store::Result<bool> {
        let woken = self.change(async |tx| {
            play::deadlines::wake(tx, id, self.clock().last_heard().play).await?;
            self.0.backpressure.note_changed(&tx.follow_ups.changed);
            Ok(())
        });
        let woken = self.supervisor().guard("time-out", woken).instrument(tracing::error_span!("clock", game = %id));
        Ok(woken.await.map(Fault::only_storage).transpose()?.flatten().is_some())
    }

    async fn set_aside(&self, id: TableId) -> store::Result<()> {
        let aside = self.change(async |tx| Ok(tx.db.set_wake(id, Some(tx.now.play + SET_ASIDE_FOR)).await?));
        Fault::only_storage(aside.await).map(drop)
    }
}
