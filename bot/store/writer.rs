//! The one writing connection, and group commit.
//!
//! Each piece of work holds the write lock for one *turn*, so no two can race. The first turn to finish queues a commit
//! behind the turns that are waiting, and that commit covers them all as one *batch*. One sync to disk thus serves as
//! many moves as arrived during the previous sync.
//!
//! An ordinary move reads from the [`Cache`] and adds to the [`QueuedWrites`], so it runs no SQL of its own. Any other
//! turn first sends the queued writes, and then runs in a savepoint.

use std::mem::take;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::cache::{Cache, Staged};
use super::health::{Health, record};
use super::queued::{self, QueuedWrites};
use super::{Error, Result};
use crate::base::delivery::{BoardId, Delivery};
use crate::base::ids::TableId;
use crate::table::Table;

/// How long to wait for the write lock, and then for a lock that another program holds.
pub(super) const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// The result of a batch's commit, or `None` until it is known.
type BatchOutcome = Option<Result<(), String>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SqlTransaction {
    None,
    /// A transaction is open, and so is the savepoint of the last turn that ran SQL.
    Open,
    /// A statement that controls the transaction was interrupted, so its state is unknown.
    Unknown,
}

pub(super) struct Writer {
    options: SqliteConnectOptions,
    /// The connection. It is dropped after a failure, so that the next turn reconnects.
    conn: Option<SqliteConnection>,
    transaction: SqlTransaction,
    /// The channel on which finished turns wait for their commit, if there are any.
    batch: Option<watch::Sender<BatchOutcome>>,
    queued: QueuedWrites,
    cache: Cache,
    health: Arc<Health>,
}

impl Writer {
    pub(super) fn new(options: SqliteConnectOptions, conn: SqliteConnection, health: Arc<Health>) -> Self {
        let queued = QueuedWrites::default();
        let cache = Cache::default();
        Self { options, conn: Some(conn), transaction: SqlTransaction::None, batch: None, queued, cache, health }
    }

    pub(super) async fn close(&mut self) {
        self.commit().await;
        self.disconnect().await;
    }

    async fn conn(&mut self) -> Result<&mut SqliteConnection> {
        Ok(match &mut self.conn {
            Some(conn) => conn,
            none => none.insert(SqliteConnection::connect_with(&self.options).await?),
        })
    }

    async fn disconnect(&mut self) {
        self.transaction = SqlTransaction::None;
        if let Some(conn) = self.conn.take()
            && let Err(error) = conn.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    /// Sends `writes` and then the statement `last` in one round trip, within a transaction. If that fails, the whole
    /// batch fails.
    async fn send_in_transaction(&mut self, writes: QueuedWrites, last: &str) -> Result<()> {
        let before = std::mem::replace(&mut self.transaction, SqlTransaction::Unknown);
        let begin = if before == SqlTransaction::None { "BEGIN IMMEDIATE;" } else { "" };
        let query = match writes.is_empty() {
            true => sqlx::query(AssertSqlSafe(format!("{begin} {last}"))),
            false => writes.bind(sqlx::query(AssertSqlSafe(format!("{begin} {} {last}", queued::SQL)))),
        };

        let sent = match before {
            SqlTransaction::Unknown => Err(Error::WorkerCrashed),
            _ => async { query.execute(self.conn().await?).await }.await,
        };
        let Err(error) = sent else {
            self.transaction = SqlTransaction::Open;
            return Ok(());
        };

        self.health.note_error(&error);
        if let Some(batch) = self.batch.take() {
            batch.send_replace(Some(Err(error
                .as_database_error()
                .map_or_else(|| error.to_string(), ToString::to_string))));
        }
        (self.queued, self.cache) = Default::default();
        self.disconnect().await;
        Err(error)
    }

    /// Commits the turns that have finished, and tells them how that went.
    pub(super) async fn commit(&mut self) {
        if self.transaction != SqlTransaction::None || !self.queued.is_empty() {
            let began = Instant::now();
            let queued = take(&mut self.queued);
            // The error can be ignored here, because it has already been reported to the batch.
            self.send_in_transaction(queued, "COMMIT").await.ok();
            self.transaction = SqlTransaction::None;
            record(&self.health.commits, "a commit", began);
        }

        if let Some(batch) = self.batch.take() {
            batch.send_replace(Some(Ok(())));
        }
    }
}

/// The write lock, with the state of the turn that holds it.
pub(super) struct WriteLock {
    /// The locked writer. It is `None` only while the lock is being released.
    writer: Option<OwnedMutexGuard<Writer>>,
    began: Instant,
    has_savepoint: bool,
    pub queued: QueuedWrites,
    pub staged: Staged,
}

impl WriteLock {
    pub async fn take(writer: &Arc<Mutex<Writer>>) -> Result<Self> {
        let queue = tokio::time::timeout(LOCK_TIMEOUT, Arc::clone(writer).lock_owned());
        let writer = Some(queue.await.map_err(|_| Error::PoolTimedOut)?);
        Ok(Self {
            writer,
            began: Instant::now(),
            has_savepoint: false,
            queued: QueuedWrites::default(),
            staged: Staged::default(),
        })
    }

    fn writer(&mut self) -> Result<&mut Writer> {
        self.writer.as_deref_mut().ok_or(Error::PoolClosed)
    }

    pub fn cache(&mut self) -> Result<&mut Cache> {
        Ok(&mut self.writer()?.cache)
    }

    /// Returns an open table if it is staged or cached, and stages it. Returns `None` if the table must be read from
    /// SQLite.
    pub fn known_table(&mut self, id: TableId) -> Option<Arc<Table>> {
        let known = self.staged.tables.get(&id).or(self.writer.as_ref()?.cache.table(id));
        let known = Arc::clone(known.filter(|table| table.stage.is_open() && self.staged.outdated.is_empty())?);
        self.staged.tables.insert(id, Arc::clone(&known));
        Some(known)
    }

    pub fn known_delivery(&self, id: BoardId) -> Option<Delivery> {
        self.staged.deliveries.get(&id).copied().or(self.writer.as_ref()?.cache.delivery(id))
    }

    pub async fn conn(&mut self) -> Result<&mut SqliteConnection> {
        self.writer()?.conn().await
    }

    /// Sends the earlier turns' queued writes, opens this turn's savepoint, and then sends this turn's queued writes.
    pub async fn catch_up(&mut self) -> Result<()> {
        if !std::mem::replace(&mut self.has_savepoint, true) {
            let writer = self.writer()?;
            let sql = if writer.transaction == SqlTransaction::None {
                "SAVEPOINT turn"
            } else {
                "RELEASE turn; SAVEPOINT turn"
            };
            let earlier = take(&mut writer.queued);
            writer.send_in_transaction(earlier, sql).await?;
        }
        self.require_savepoint()?;

        let own = take(&mut self.queued);
        if !own.is_empty() {
            own.bind(sqlx::query(queued::SQL)).execute(self.conn().await?).await?;
        }
        Ok(())
    }

    /// Fails if this turn's transaction has been lost, so that the turn cannot continue outside a transaction.
    fn require_savepoint(&mut self) -> Result<()> {
        let is_lost = self.has_savepoint && self.writer()?.transaction != SqlTransaction::Open;
        if is_lost { Err(Error::PoolClosed) } else { Ok(()) }
    }

    pub async fn undo(&mut self) -> Result<()> {
        (self.queued, self.staged) = Default::default();
        self.require_savepoint()?;
        if self.has_savepoint {
            self.writer()?.send_in_transaction(QueuedWrites::default(), "ROLLBACK TO turn").await?;
        }
        Ok(())
    }

    /// Ends the turn, and waits for the commit that serves it. If this turn begins a batch, `afterwards` runs in the
    /// background once that commit has freed the writer.
    pub async fn commit(mut self, afterwards: impl Future<Output = ()> + Send + 'static) -> Result<()> {
        self.require_savepoint()?;
        let mut writer = self.writer.take().ok_or(Error::PoolClosed)?;
        record(&writer.health.turns, "a turn at the writer", self.began);

        writer.queued.append(take(&mut self.queued));
        writer.cache.apply_staged(take(&mut self.staged));

        let is_first = writer.batch.is_none();
        let mut outcome = writer.batch.get_or_insert_with(|| watch::Sender::new(None)).subscribe();
        if is_first {
            // The commit runs in its own task, so that a caller who stops waiting cannot interrupt it.
            let queue = Arc::clone(OwnedMutexGuard::mutex(&writer));
            tokio::spawn(async move {
                queue.lock().await.commit().await;
                afterwards.await;
            });
        }
        drop(writer);

        let outcome = outcome.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
        outcome.ok_or(Error::PoolClosed)?.map_err(|cause| Error::Io(std::io::Error::other(cause)))
    }
}

impl Drop for WriteLock {
    /// Rolls back an unfinished turn and closes the transaction, which would otherwise stay open if this was its only
    /// turn. The connection is closed too, because one that found the file read-only would never write again.
    fn drop(&mut self) {
        if let Some(writer) = &self.writer {
            record(&writer.health.turns, "a turn at the writer", self.began);
        }
        let unfinished = self.writer.take().filter(|it| self.has_savepoint && it.transaction != SqlTransaction::None);
        if let (Some(mut writer), Ok(runtime)) = (unfinished, tokio::runtime::Handle::try_current()) {
            runtime.spawn(async move {
                writer.send_in_transaction(QueuedWrites::default(), "ROLLBACK TO turn").await.ok();
                writer.close().await;
            });
        }
    }
}
