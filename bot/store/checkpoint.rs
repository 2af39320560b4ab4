//! Checkpoints, which copy the write-ahead log into the database file.
//!
//! By default SQLite makes a checkpoint inside whichever commit fills the log, and every move waits while megabytes are
//! copied and synced. Here a separate connection does that while the writer continues. The writer pauses only for the
//! pages that it added meanwhile, because SQLite reuses the log only once all of it has been copied.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::Mutex;

use super::Result;
use super::files::{beside, options};
use super::health::{Health, record};
use super::writer::Writer;

/// SQLite cuts the log back to this size when it reuses it, so a larger file means that a checkpoint is due.
pub(super) const LOG_BYTES: u64 = 4 << 20;

/// If readers keep more pages than this from being copied, the writer is not paused for them.
const MOST_PAGES_IN_A_PAUSE: i64 = 256;

/// The least time between two checkpoints. It keeps a long read from causing an attempt after every commit.
const REST: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
enum Goal {
    /// The next commit writes over the log from its start.
    ReuseLog,
    /// The log file is truncated to zero length.
    EmptyLog,
}

pub(super) struct Checkpointer {
    database: PathBuf,
    log: PathBuf,
    health: Arc<Health>,
    /// Whether the store is still open. The lock is held throughout a checkpoint.
    is_open: Mutex<bool>,
}

impl Checkpointer {
    pub fn new(database: &Path, health: Arc<Health>) -> Self {
        Self { database: database.to_owned(), log: beside(database, "-wal"), health, is_open: Mutex::new(true) }
    }

    /// Makes a checkpoint if the log is full and none is under way.
    pub async fn run_if_due(&self, writer: &Mutex<Writer>) {
        let Ok(is_open) = self.is_open.try_lock() else { return };
        if *is_open && self.log.metadata().is_ok_and(|log| log.len() > LOG_BYTES) {
            if let Err(error) = self.run(writer, Goal::ReuseLog).await {
                tracing::warn!("a checkpoint failed, and will be tried again: {error}");
            }
            tokio::time::sleep(REST).await;
        }
    }

    /// Empties the log. Returns false if a reader prevented that.
    pub async fn empty_log(&self, writer: &Mutex<Writer>) -> Result<bool> {
        let is_open = self.is_open.lock().await;
        Ok(*is_open && self.run(writer, Goal::EmptyLog).await?)
    }

    /// Waits for the checkpoint that is under way, and allows no more.
    pub async fn close(&self) {
        *self.is_open.lock().await = false;
    }

    /// Makes a checkpoint, and returns whether the whole log was copied.
    async fn run(&self, writer: &Mutex<Writer>, goal: Goal) -> Result<bool> {
        let began = Instant::now();
        let mut conn = options(&self.database).busy_timeout(Duration::from_millis(30)).connect().await?;
        let is_done = self.copy_log(&mut conn, writer, goal).await.inspect_err(|error| self.health.note_error(error));
        conn.close().await?;
        record(&self.health.checkpoints, "a checkpoint", began);
        is_done
    }

    async fn copy_log(&self, conn: &mut SqliteConnection, writer: &Mutex<Writer>, goal: Goal) -> Result<bool> {
        // The first pass is the long one. The second pass copies what was written during the first.
        checkpoint(conn, Goal::ReuseLog).await?;
        if checkpoint(conn, Goal::ReuseLog).await?.is_none_or(|left| left > MOST_PAGES_IN_A_PAUSE) {
            return Ok(false);
        }

        let mut writer = writer.lock().await;
        writer.commit().await;
        let paused = Instant::now();
        let left = checkpoint(conn, goal).await;
        record(&self.health.checkpoint_pauses, "the writer's pause for a checkpoint", paused);
        Ok(left? == Some(0))
    }
}

/// Runs one checkpoint pass. Returns how many pages are still to be copied, or `None` if another connection blocked it.
async fn checkpoint(conn: &mut SqliteConnection, goal: Goal) -> Result<Option<i64>> {
    let sql = match goal {
        Goal::ReuseLog => "PRAGMA wal_checkpoint(PASSIVE)",
        Goal::EmptyLog => "PRAGMA wal_checkpoint(TRUNCATE)",
    };
    let (is_busy, pages, copied): (bool, i64, i64) = sqlx::query_as(sql).fetch_one(conn).await?;
    Ok((!is_busy).then_some(pages - copied))
}
