//! The open database, and the handle through which one piece of work uses it.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection, SqlitePool};
use tokio::sync::{Mutex, Semaphore};

use super::cache::Outdated;
use super::checkpoint::Checkpointer;
use super::columns::Query;
use super::health::Health;
use super::writer::{LOCK_TIMEOUT, WriteLock, Writer};
use super::{Error, Result};

/// How many turns that are not moves may queue for the write lock at once. That many can share one sync to disk.
pub(super) const SLOW_LANE_WIDTH: usize = 4;

/// An open database: one writer and a few readers.
#[derive(Clone)]
pub struct Store {
    pub(super) path: Arc<Path>,
    pub(super) writer: Arc<Mutex<Writer>>,
    pub(super) slow_lane: Arc<Semaphore>,
    pub(super) readers: SqlitePool,
    pub(super) checkpointer: Arc<Checkpointer>,
    pub(super) health: Arc<Health>,
    /// The lock file that keeps other processes out. The operating system frees the lock when this process ends,
    /// however it ends.
    pub(super) claim: Arc<File>,
}

/// One piece of work's handle on the database. It reads committed data until [`Db::write`] takes the write lock.
/// Dropping it undoes whatever it has not committed.
pub struct Db {
    pub(super) store: Store,
    reader: Option<PoolConnection<Sqlite>>,
    pub(super) lock: Option<WriteLock>,
}

impl Store {
    pub fn db(&self) -> Db {
        Db { store: self.clone(), reader: None, lock: None }
    }

    pub fn health(&self) -> &Health {
        &self.health
    }

    /// Empties the write-ahead log, which holds old pages. Returns false if a reader prevented that.
    pub async fn empty_log(&self) -> Result<bool> {
        self.checkpointer.empty_log(&self.writer).await
    }

    /// Commits what is pending, closes every connection and lets another store open the file.
    pub async fn close(&self) {
        self.checkpointer.close().await;
        self.readers.close().await;
        self.writer.lock().await.close().await;
        self.claim.unlock().ok();
    }
}

impl Db {
    /// Waits for the write lock. Anything that was read before this call may be out of date.
    pub async fn write(&mut self) -> Result<()> {
        if !self.is_writing() {
            self.release();
            self.lock = Some(WriteLock::take(&self.store.writer).await?);
        }
        Ok(())
    }

    /// Waits for the write lock as [`Db::write`] does, but first for a place in the slow lane. Only a few turns from that
    /// lane queue for the lock at once, so that a burst of them delays a move by no more than those few.
    pub async fn write_behind_moves(&mut self) -> Result<()> {
        self.release();
        let lane = Arc::clone(&self.store.slow_lane);
        let _place = tokio::time::timeout(LOCK_TIMEOUT, lane.acquire()).await.map_err(|_| Error::PoolTimedOut)?;
        self.write().await
    }

    pub fn is_writing(&self) -> bool {
        self.lock.is_some()
    }

    /// Undoes the writes since [`Db::write`], but keeps the write lock.
    pub async fn undo(&mut self) -> Result<()> {
        self.writing()?.undo().await
    }

    /// Releases the write lock, if it was taken, and returns once the writes are on disk.
    pub async fn commit(self) -> Result<()> {
        match self.lock {
            Some(lock) => {
                let Store { writer, checkpointer, .. } = self.store;
                lock.commit(async move { checkpointer.run_if_due(&writer).await }).await
            }
            None => Ok(()),
        }
    }

    /// Returns the read connection to the pool. Call this before a long wait.
    pub fn release(&mut self) {
        self.reader = None;
    }

    pub(super) fn writing(&mut self) -> Result<&mut WriteLock> {
        self.lock.as_mut().ok_or_else(|| Error::Protocol("a write came without the turn to write".into()))
    }

    // The next three futures are boxed because nearly every query awaits one. Inlined, their code would be copied into
    // each query.

    /// Returns a connection that sees every write so far, including the queued ones.
    pub fn conn(&mut self) -> BoxFuture<'_, Result<&mut SqliteConnection>> {
        Box::pin(async move {
            if let Some(lock) = &mut self.lock {
                lock.catch_up().await?;
            }
            self.conn_without_flush().await
        })
    }

    /// Returns a connection without first sending the queued writes. That is quicker, but the read must not depend on
    /// anything in `QueuedWrites`.
    pub fn conn_without_flush(&mut self) -> BoxFuture<'_, Result<&mut SqliteConnection>> {
        Box::pin(async move {
            match (&mut self.lock, &mut self.reader) {
                (Some(lock), _) => lock.conn().await,
                (None, Some(reader)) => Ok(&mut **reader),
                (None, reader) => Ok(&mut **reader.insert(self.store.readers.acquire().await?)),
            }
        })
    }

    /// Runs statements that write, and returns how many rows they changed.
    pub fn execute<'a>(&'a mut self, query: Query<'a>) -> BoxFuture<'a, Result<u64>> {
        Box::pin(async move { Ok(query.execute(self.conn().await?).await?.rows_affected()) })
    }

    /// Runs statements that write. If they change a row, `what` is dropped from the cache.
    pub async fn execute_outdating(&mut self, query: Query<'_>, what: Outdated) -> Result<()> {
        if self.execute(query).await? > 0 {
            self.outdate(what)?;
        }
        Ok(())
    }

    /// Drops `what` from the cache when this transaction is committed.
    pub fn outdate(&mut self, what: Outdated) -> Result<()> {
        self.writing()?.staged.outdated.push(what);
        Ok(())
    }
}
