//! The open database, and one piece of work's use of it.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection, SqlitePool};
use tokio::sync::Mutex;

use super::cache::Outdated;
use super::checkpoint::Checkpointer;
use super::columns::Query;
use super::health::Health;
use super::writer::{WriteLock, Writer};
use super::{Error, Result};

/// An open database: one writer and a few readers.
#[derive(Clone)]
pub struct Store {
    pub(super) path: Arc<Path>,
    pub(super) writer: Arc<Mutex<Writer>>,
    pub(super) readers: SqlitePool,
    pub(super) checkpointer: Arc<Checkpointer>,
    pub(super) health: Arc<Health>,
    /// The operating system frees this lock when the process ends, however it ends.
    pub(super) claim: Arc<File>,
}

/// The database as one piece of work sees it. It reads what is committed until [`Db::write`]
/// makes it the only writer. Dropping it undoes whatever it has not committed.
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

    /// Empties the write-ahead log, which holds old pages. Returns false if a reader was in the way.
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
    /// Waits for the turn to write. Nothing read before then can be relied on.
    pub async fn write(&mut self) -> Result<()> {
        if !self.is_writing() {
            self.release();
            self.lock = Some(WriteLock::take(&self.store.writer).await?);
        }
        Ok(())
    }

    pub fn is_writing(&self) -> bool {
        self.lock.is_some()
    }

    /// Undoes this turn's writes, and keeps the turn.
    pub async fn undo(&mut self) -> Result<()> {
        self.writing()?.undo().await
    }

    /// Ends the turn to write, if it was taken, and returns once its writes are on disk.
    pub async fn commit(self) -> Result<()> {
        match self.lock {
            Some(lock) => {
                let Store { writer, checkpointer, .. } = self.store;
                lock.commit(async move { checkpointer.run_if_due(&writer).await }).await
            }
            None => Ok(()),
        }
    }

    /// Gives the reading connection back, before a long wait.
    pub fn release(&mut self) {
        self.reader = None;
    }

    pub(super) fn writing(&mut self) -> Result<&mut WriteLock> {
        self.lock.as_mut().ok_or_else(|| Error::Protocol("a write came without the turn to write".into()))
    }

    // These three are boxed because nearly every query awaits one: inlined, their code would be copied into each.

    /// A connection that sees every write so far.
    pub fn conn(&mut self) -> BoxFuture<'_, Result<&mut SqliteConnection>> {
        Box::pin(async move {
            if let Some(lock) = &mut self.lock {
                lock.catch_up().await?;
            }
            self.lagging_conn().await
        })
    }

    /// A connection that is quicker to get, for a read that depends on nothing in `QueuedWrites`.
    pub fn lagging_conn(&mut self) -> BoxFuture<'_, Result<&mut SqliteConnection>> {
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

    /// Runs statements that write, and has the cache forget `what` if they changed a row.
    pub async fn execute_outdating(&mut self, query: Query<'_>, what: Outdated) -> Result<()> {
        if self.execute(query).await? > 0 {
            self.outdate(what)?;
        }
        Ok(())
    }

    /// Has the cache forget something once this turn is committed.
    pub fn outdate(&mut self, what: Outdated) -> Result<()> {
        self.writing()?.staged.outdated.push(what);
        Ok(())
    }
}
