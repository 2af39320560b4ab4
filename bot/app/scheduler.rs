//! The one scheduler: reminders, time-outs, expiry and housekeeping, all read from the database.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::{App, Fault};
use crate::ids::TableId;
use crate::store;
use crate::tournament::Phase;

const DAY: i64 = 24 * 60 * 60;

/// Handled requests are remembered for far longer than Discord redelivers them.
const KEEP_REQUESTS: i64 = DAY;

/// A server that removed the bot has this long to bring it back.
const KEEP_GONE_SERVERS: i64 = 30 * DAY;

/// The most tables woken in one tick, so that a backlog does not hold up players.
const BATCH: u32 = 200;

/// The play time at which each chore was last done.
#[derive(Default)]
pub(super) struct Chores {
    clock_stored: AtomicI64,
    swept: AtomicI64,
}

impl App {
    /// Keeps the clocks, and has the daily puzzles ready, until `stop`. A tick is never cut short.
    pub async fn run_background(&self, stop: &CancellationToken) {
        let ticks = || async {
            while stop.run_until_cancelled(tokio::time::sleep(Duration::from_secs(1))).await.is_some() {
                if let Err(error) = self.tick().await {
                    tracing::warn!("the clocks could not be checked: {error}");
                }
            }
        };
        let puzzles = self.supervisor().keep("puzzles", || crate::commands::keep_puzzles_ready(self.clone()));
        tokio::join!(self.supervisor().keep("scheduler", ticks), stop.run_until_cancelled(puzzles));
    }

    /// Does whatever has come due. A front end calls it about once a second.
    pub async fn tick(&self) -> store::Result<()> {
        let (now, chores) = (self.clock().now(), &self.0.chores);
        if !self.clock().is_online() {
            return Ok(());
        }
        if self.clock().last_heard().play - chores.clock_stored.load(Relaxed) >= 5 {
            self.store_clock().await?;
        }
        let heard = self.clock().last_heard().play;
        let due = self.0.store.db().tables_due(heard, BATCH).await?;
        if heard < now.play && self.0.store.db().tables_due(now.play, BATCH).await?.len() > due.len() {
            self.clock().doubt();
        }
        if !due.is_empty() {
            Fault::only_storage(self.wake(&due).await)?;
        }
        if now.play - chores.swept.load(Relaxed) >= 60 {
            chores.swept.store(now.play, Relaxed);
            Fault::only_storage(self.sweep().await)?;
        }
        Ok(())
    }

    /// While the database cannot be written nobody can move, so that time is given back too.
    pub(super) async fn store_clock(&self) -> store::Result<()> {
        let before = self.clock().last_heard();
        let attempt = async {
            let mut db = self.0.store.db();
            db.write().await?;
            db.set_clock(before.wall, before.wall - before.play).await?;
            db.commit().await
        };
        let stored = attempt.await;
        let last = &self.0.chores.clock_stored;
        match stored {
            Ok(()) => last.store(before.play, Relaxed),
            Err(_) if last.load(Relaxed) > 0 => self.clock().rewind_to(last.load(Relaxed) + 5),
            Err(_) => self.clock().rewind_to(before.play),
        }
        stored
    }

    async fn wake(&self, tables: &[TableId]) -> Result<(), Fault> {
        let mut work = self.work();
        work.write().await?;
        for &id in tables {
            let woken = async {
                let Some(mut table) = work.db.table(id).await? else { return Ok(()) };
                if table.wake(self.clock().last_heard().play, work.now)? {
                    work.save(&mut table).await?;
                }
                Ok(())
            };
            let woken = self.supervisor().guard("time-out", woken).await;
            if woken.map(Fault::only_storage).transpose()?.flatten().is_none() {
                // Or one damaged game would be first in the queue for ever.
                work.db.stop_waking(id).await?;
            }
        }
        work.commit().await
    }

    async fn sweep(&self) -> Result<(), Fault> {
        let mut work = self.work();
        work.write().await?;
        work.db.forget_requests(work.now.wall - KEEP_REQUESTS).await?;
        work.db.erase_a_gone_server(work.now.wall - KEEP_GONE_SERVERS).await?;
        for mut tournament in work.db.tournaments_expired(work.now.play).await? {
            work.call_off(&mut tournament, Phase::Expired).await?;
        }
        let thinking = work.db.tables_thinking().await?;
        work.commit().await?;
        // A computer whose move could not be stored tries again.
        thinking.into_iter().for_each(|table| self.let_computer_move(table));
        Ok(())
    }
}
