//! The one scheduler: reminders, time-outs, expiry and housekeeping, all read from the database.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::App;
use crate::commands::{Fault, prepare_puzzles};
use crate::ids::TableId;
use crate::store;
use crate::time::PlayTime;
use crate::time::{DAY, HOUR, MINUTE};
use crate::tournament::Phase;

const TICK: Duration = Duration::from_secs(1);
const STORE_CLOCK_EVERY: Duration = Duration::from_secs(5);

/// Handled requests are remembered for far longer than Discord redelivers them.
const KEEP_REQUESTS: Duration = DAY;

/// A server that removed the bot has this long to bring it back.
const KEEP_GONE_SERVERS: Duration = DAY.saturating_mul(30);

/// The most tables woken in one tick, so that a backlog does not hold up players.
const BATCH: u32 = 200;

/// A table that could not be woken is tried again after this long, so that it is not first in the queue for ever.
const SET_ASIDE_FOR: Duration = HOUR;

impl App {
    /// Keeps the clocks, and has the daily puzzles ready, until `stop`. A tick is never cut short.
    pub async fn run_background(&self, stop: &CancellationToken) {
        let ticks = || async {
            while stop.run_until_cancelled(sleep(TICK)).await.is_some() {
                if let Err(error) = self.tick().await {
                    tracing::warn!("the clocks could not be checked: {error}");
                }
            }
        };
        let puzzles = || async {
            loop {
                prepare_puzzles(&mut self.begin()).await.unwrap_or_else(|fault| tracing::error!("{fault}"));
                sleep(HOUR).await;
            }
        };
        let supervisor = self.supervisor();
        tokio::join!(
            supervisor.keep("scheduler", ticks),
            stop.run_until_cancelled(supervisor.keep("puzzles", puzzles))
        );
    }

    /// Does whatever had come due when the players were last heard.
    pub async fn tick(&self) -> store::Result<()> {
        if !self.clock().is_online() {
            return Ok(());
        }
        let (heard, now) = (self.clock().last_heard().play, self.clock().now().play);
        if heard.since(PlayTime(self.0.clock_stored.load(Relaxed))) >= STORE_CLOCK_EVERY {
            self.store_clock().await?;
        }
        let due = self.reader().tables_due(now, BATCH).await?;
        if due.iter().any(|&(_, at)| at > heard) {
            self.clock().doubt();
        }
        let wake = due.into_iter().filter(|&(_, at)| at <= heard).map(|(id, _)| self.wake(id));
        join_all(wake).await.into_iter().collect::<store::Result<()>>()?;
        if now.since(PlayTime(self.0.swept.load(Relaxed))) >= MINUTE {
            self.0.swept.store(now.0, Relaxed);
            Fault::only_storage(self.sweep().await)?;
        }
        Ok(())
    }

    /// While the database cannot be written nobody can move, so that time is given back too.
    pub(super) async fn store_clock(&self) -> store::Result<()> {
        let heard = self.clock().last_heard();
        let stored = Fault::only_storage(self.change(async |tx| Ok(tx.db.set_clock(heard).await?)).await);
        match (&stored, self.0.clock_stored.load(Relaxed)) {
            (Ok(_), _) => self.0.clock_stored.store(heard.play.0, Relaxed),
            (Err(_), 0) => self.clock().rewind_to(heard.play),
            (Err(_), last) => self.clock().rewind_to(PlayTime(last) + STORE_CLOCK_EVERY),
        }
        stored.map(drop)
    }

    /// Each table has a transaction of its own, so that one's trouble is no other's.
    async fn wake(&self, id: TableId) -> store::Result<()> {
        let woken = self.change(async |tx| {
            let Some(mut table) = tx.db.table(id).await? else { return Ok(()) };
            if table.wake(self.clock().last_heard().play, tx.now)? {
                tx.save(&mut table).await?;
            }
            Ok(())
        });
        let woken = self.supervisor().guard("time-out", woken).instrument(tracing::error_span!("clock", game = %id));
        if woken.await.map(Fault::only_storage).transpose()?.flatten().is_none() {
            let aside = self.change(async |tx| Ok(tx.db.set_aside(id, tx.now.play + SET_ASIDE_FOR).await?));
            Fault::only_storage(aside.await)?;
        }
        Ok(())
    }

    async fn sweep(&self) -> Result<(), Fault> {
        self.change(async |tx| {
            tx.db.forget_requests(tx.now.wall - KEEP_REQUESTS).await?;
            tx.db.erase_a_gone_server(tx.now.wall - KEEP_GONE_SERVERS).await?;
            for mut tournament in tx.db.tournaments_expired(self.clock().last_heard().play).await? {
                tx.call_off(&mut tournament, Phase::Expired).await?;
            }
            // A computer whose move failed tries again.
            tx.follow_ups.thinking = tx.db.tables_thinking().await?;
            Ok(())
        })
        .await
    }
}
