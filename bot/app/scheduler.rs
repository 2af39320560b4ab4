//! The one scheduler: reminders, time-outs, expiry and housekeeping, all read from the database.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{App, votes};
use crate::base::ids::TableId;
use crate::base::time::{DAY, HOUR, MINUTE, PlayTime};
use crate::features::delivery;
use crate::features::learn::commands::daily::prepare_puzzles;
use crate::features::ratings;
use crate::handler::Fault;
use crate::store;
use crate::store::Runner;
use crate::store::model::Job;

const TICK: Duration = Duration::from_secs(1);
const STORE_CLOCK_EVERY: Duration = Duration::from_secs(5);

/// How long the data of a server that removed the bot, or is missing, is kept in case the bot returns.
const KEEP_GONE_SERVERS: Duration = DAY.saturating_mul(30);

/// How many due tables are read at a time.
const BATCH: u32 = 200;

impl App {
    /// Runs the timers and prepares the daily puzzles until `stop` is cancelled. A tick that has begun always finishes.
    pub async fn run_background(&self, stop: &CancellationToken) {
        let ticks = || async {
            while stop.run_until_cancelled(sleep(TICK)).await.is_some() {
                if let Err(error) = self.tick().await {
                    tracing::warn!("the clocks could not be checked: {error}");
                    self.store().health().note_error(&error);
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
            supervisor.restart_on_panic("scheduler", ticks),
            stop.run_until_cancelled(supervisor.restart_on_panic("puzzles", puzzles))
        );
    }

    /// Carries out everything that was due when the players could last reach the bot.
    pub async fn tick(&self) -> store::Result<()> {
        if !self.clock().is_online() {
            return Ok(());
        }

        let heard = self.clock().last_heard().play;
        let now = self.clock().now().play;
        if heard.since(PlayTime(self.0.clock_stored.load(Relaxed))) >= STORE_CLOCK_EVERY {
            self.store_clock().await?;
        }
        self.restart_failed_turns().await?;

        while self.clock().is_online() && self.0.backpressure.has_room() {
            let due = self.reader().tables_due(now, BATCH).await?;
            let confirmed: Vec<TableId> = due.iter().filter(|&&(_, at)| at <= heard).map(|&(id, _)| id).collect();
            if confirmed.len() < due.len() {
                self.clock().request_heartbeat();
            }
            self.wake_all(&confirmed).await?;
            if confirmed.len() < BATCH as usize || self.clock().last_heard().play < heard {
                break;
            }
        }

        Fault::log_if_permanent(self.wake_tournaments().await)?;
        if !self.due_jobs::<Job>(Runner::App).await?.is_empty() {
            self.run_jobs();
        }
        if !self.outbox_due().await?.is_empty() {
            self.0.outbox.notify_one();
        }

        if now.since(PlayTime(self.0.swept.load(Relaxed))) >= MINUTE {
            self.0.swept.store(now.0, Relaxed);
            Fault::log_if_permanent(self.sweep().await)?;
        }
        Ok(())
    }

    /// Stores the play clock. If that fails, play time is rewound, because nobody can move while the database cannot be
    /// written.
    pub(super) async fn store_clock(&self) -> store::Result<()> {
        let heard = self.clock().last_heard();
        let store = self.change(async |tx| {
            if let Some(before) = tx.db.clock().await? {
                delivery::jobs::note_outage(tx, before, heard).await?;
            }
            Ok(tx.db.set_clock(heard).await?)
        });
        let stored = Fault::log_if_permanent(store.await);
        match (&stored, self.0.clock_stored.load(Relaxed)) {
            (Ok(_), _) => self.0.clock_stored.store(heard.play.0, Relaxed),
            (Err(_), 0) => self.clock().rewind_to(heard.play),
            (Err(_), last) => self.clock().rewind_to(PlayTime(last) + STORE_CLOCK_EVERY),
        }
        stored.map(drop)
    }

    async fn sweep(&self) -> Result<(), Fault> {
        self.change(async |tx| {
            tx.add_job(Job::ForgetRequests, 0).await?;
            for server in tx.db.servers_gone_before(tx.now.wall - KEEP_GONE_SERVERS, 16).await? {
                tx.add_job(Job::EraseServer(server), 0).await?;
            }
            tx.db.drop_expired_jobs(tx.now.wall).await?;
            delivery::queries::forget_pings(&mut tx.db, tx.now.wall - delivery::consent::BUDGET_WINDOW).await?;

            // A computer whose move failed tries again.
            tx.follow_ups.thinking = tx.db.tables_thinking().await?;
            votes::resume_judging(tx).await?;
            ratings::queries::forget_old_meetings(&mut tx.db, tx.now.wall).await?;
            Ok(())
        })
        .await
    }
}
