//! Opening the database for play.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::Arc;

use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};
use tokio::sync::Mutex;

use super::backup::{set_aside, take_up_if_restored};
use super::db::Store;
use super::files::{beside, close_to_others, make_folder_for, open_private, options};
use super::migrations::{check, latest_format, upgrade};
use super::open_error::{Cause, OpenError, about};
use super::writer::{PATIENCE, Writer};

/// Up to this size every page is checked at start. Beyond it that would delay a restart, so it is
/// left to `doctor`.
const CHECKED_AT_START: u64 = 16 << 20;

impl Store {
    /// Opens the database at `path`, creating or upgrading it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        open(path).await.map_err(about(path))
    }
}

async fn open(path: &Path) -> Result<Store, Cause> {
    make_folder_for(path)?;
    let claim = lock(path)?;
    let mut format = 0;
    if let Ok(metadata) = fs::metadata(path) {
        let mut conn = options(path).read_only(true).connect().await?;
        format = check(&mut conn, (metadata.len() <= CHECKED_AT_START).then_some("PRAGMA quick_check(1)")).await?;
        if (1..latest_format()).contains(&format) {
            let aside = beside(path, &format!(".format-{format}"));
            set_aside(&mut conn, &aside).await?;
            tracing::info!("upgrading the database; a copy of it as it was is in {}", aside.display());
        }
        conn.close().await?;
        let real = fs::canonicalize(path)?;
        ["", "-wal", "-shm"].iter().for_each(|suffix| close_to_others(&beside(&real, suffix)));
    } else {
        // SQLite gives the files that it makes beside this one the same mode.
        open_private(path)?;
    }
    let durable = options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // What a member asks to have erased must not linger in free pages.
        .pragma("secure_delete", "ON")
        .pragma("cache_size", "-16000")
        .pragma("temp_store", "MEMORY");
    let mut conn = durable.clone().create_if_missing(true).connect().await?;
    upgrade(&mut conn, format).await?;
    take_up_if_restored(&mut conn).await?;
    let readers = SqlitePoolOptions::new().max_connections(4).acquire_timeout(PATIENCE).test_before_acquire(false);
    Ok(Store {
        writer: Arc::new(Mutex::new(Writer::new(durable, conn))),
        readers: readers.connect_lazy_with(options(path).pragma("query_only", "ON")),
        claim: Arc::new(claim),
    })
}

/// Locks a file of its own: closing a second handle on the database would drop SQLite's locks.
fn lock(path: &Path) -> Result<File, Cause> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let file = open_private(&beside(&real, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Cause::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
