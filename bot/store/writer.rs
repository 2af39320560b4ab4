//! The one writing connection, and group commit.
//!
//! Writers take turns, so no two can race. Each turn is a savepoint in a transaction that it shares
//! with the turns queued behind it: having finished, a turn joins the back of the queue, and the
//! first to reach the front again commits for all. One sync to disk thus serves as many moves as
//! arrived during the last one.
//!
//! Every query is a trip to the connection's own thread, and a trip costs more than a small
//! statement does. So what a move needs is sent in as few as can be.

use std::sync::Arc;
use std::time::Duration;

use sqlx::sqlite::{SqliteArguments, SqliteConnectOptions, SqliteRow};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::{Error, Query, Result};

/// How long to wait for the turn, and then for a lock that another program holds.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// How a transaction ended, once it has.
type Verdict = Option<Result<(), String>>;

pub(super) struct Writer {
    options: SqliteConnectOptions,
    /// Dropped after a failure, so that the next turn starts afresh once the cause has gone.
    conn: Option<SqliteConnection>,
    /// Set while a transaction is open. The last turn's savepoint is then open too.
    batch: Option<watch::Sender<Verdict>>,
    /// Whether that savepoint holds writes that were never finished.
    abandoned: bool,
}

impl Writer {
    pub(super) fn new(options: SqliteConnectOptions, conn: SqliteConnection) -> Self {
        Self { options, conn: Some(conn), batch: None, abandoned: false }
    }

    pub(super) async fn close(&mut self) {
        self.commit().await;
        self.disconnect().await;
    }

    async fn disconnect(&mut self) {
        if let Some(conn) = self.conn.take()
            && let Err(error) = conn.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    /// Runs a statement that steers the transaction. If it fails, the whole batch does.
    async fn steer(&mut self, query: Query<'_>) -> Result<Vec<SqliteRow>> {
        let conn = match &mut self.conn {
            Some(conn) => conn,
            none => none.insert(SqliteConnection::connect_with(&self.options).await?),
        };
        let error = match query.fetch_all(conn).await {
            Ok(rows) => return Ok(rows),
            Err(error) => error,
        };
        if let Some(batch) = self.batch.take() {
            let cause = error.as_database_error().map_or_else(|| error.to_string(), ToString::to_string);
            batch.send_replace(Some(Err(cause)));
        }
        self.disconnect().await;
        Err(error)
    }

    async fn commit(&mut self) {
        if self.batch.is_none() {
            return;
        }
        let sql = if self.abandoned { "ROLLBACK TO turn; COMMIT" } else { "COMMIT" };
        if self.steer(sqlx::query(sql)).await.is_ok()
            && let Some(batch) = self.batch.take()
        {
            batch.send_replace(Some(Ok(())));
        }
    }
}

/// The right to write.
pub(super) struct WriteLock {
    /// `None` only while it is being given up.
    writer: Option<OwnedMutexGuard<Writer>>,
    verdict: watch::Receiver<Verdict>,
}

impl WriteLock {
    /// Waits for the turn, runs `first` in the trip that begins it, and returns its rows.
    pub(super) async fn take(
        writer: &Arc<Mutex<Writer>>,
        first: &'static str,
        arguments: SqliteArguments,
    ) -> Result<(Self, Vec<SqliteRow>)> {
        let queue = tokio::time::timeout(PATIENCE, Arc::clone(writer).lock_owned());
        let mut writer = queue.await.map_err(|_| Error::PoolTimedOut)?;
        let sql = match (&writer.batch, writer.abandoned) {
            (None, _) => "BEGIN IMMEDIATE; SAVEPOINT turn",
            (Some(_), false) => "RELEASE turn; SAVEPOINT turn",
            (Some(_), true) => "ROLLBACK TO turn",
        };
        let rows = writer.steer(sqlx::query_with(AssertSqlSafe(format!("{sql}; {first}")), arguments)).await?;
        writer.abandoned = true;
        let verdict = writer.batch.get_or_insert_with(|| watch::Sender::new(None)).subscribe();
        Ok((Self { writer: Some(writer), verdict }, rows))
    }

    pub(super) fn conn(&mut self) -> Result<&mut SqliteConnection> {
        self.writer.as_mut().and_then(|writer| writer.conn.as_mut()).ok_or(Error::PoolClosed)
    }

    pub(super) async fn undo(&mut self) -> Result<()> {
        self.writer.as_mut().ok_or(Error::PoolClosed)?.steer(sqlx::query("ROLLBACK TO turn")).await.map(drop)
    }

    pub(super) async fn commit(mut self) -> Result<()> {
        let mut writer = self.writer.take().ok_or(Error::PoolClosed)?;
        writer.abandoned = false;
        let queue = Arc::clone(OwnedMutexGuard::mutex(&writer));
        drop(writer);
        let front = tokio::select! {
            biased;
            _ = self.verdict.changed() => None,
            writer = queue.lock() => Some(writer),
        };
        if let Some(mut writer) = front.filter(|_| self.verdict.borrow().is_none()) {
            writer.commit().await;
        }
        let verdict = self.verdict.borrow().clone();
        verdict.ok_or(Error::PoolClosed)?.map_err(|cause| Error::Io(std::io::Error::other(cause)))
    }
}

impl Drop for WriteLock {
    /// A turn that failed may be the only one in its transaction, which must not stay open. The
    /// connection goes too: one that found the file read-only would never write again.
    fn drop(&mut self) {
        if let (Some(mut writer), Ok(runtime)) = (self.writer.take(), tokio::runtime::Handle::try_current()) {
            runtime.spawn(async move { writer.close().await });
        }
    }
}
