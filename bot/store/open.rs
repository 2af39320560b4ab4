//! Opening the database for play.

use std::path::Path;
use std::sync::Arc;

use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};
use tokio::sync::{Mutex, Semaphore};

use super::backup::copy;
use super::checkpoint::{Checkpointer, LOG_BYTES};
use super::db::{SLOW_LANE_WIDTH, Store};
use super::files::{beside, lock, make_folder_for, make_private, open_private, options, real_path, refuse_folder};
use super::health::Health;
use super::migrations::{check, check_pages, latest_format, upgrade};
use super::old_copies::before_upgrade_path;
use super::open_error::{Cause, OpenError, about};
use super::restore::reconcile_if_restored;
use super::writer::{LOCK_TIMEOUT, Writer};

/// Up to this size every page is checked before the database opens. A larger one would delay a restart, so
/// [`Store::check_if_large`] checks it afterwards.
const CHECKED_AT_START: u64 = 16 << 20;

const QUICK_CHECK: &str = "PRAGMA quick_check(1)";

impl Store {
    /// Opens the database at `path`, creating or upgrading it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        open(path).await.map_err(about(path))
    }

    /// Checks every page of a database that was too large to check when it was opened, and notes any corruption.
    pub async fn check_if_large(&self) {
        if !is_large(&self.path) {
            return;
        }
        let checked = async {
            let mut conn = options(&self.path).read_only(true).connect().await?;
            check_pages(&mut conn, QUICK_CHECK).await
        };
        match checked.await {
            Ok(()) => tracing::info!("every page of the database is sound"),
            Err(Cause::Corrupt(finding)) => self.health.note_corruption(&finding),
            Err(cause) => tracing::warn!("the database was not checked, because it {cause}"),
        }
    }
}

fn is_large(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > CHECKED_AT_START)
}

async fn open(path: &Path) -> Result<Store, Cause> {
    refuse_folder(path)?;
    make_folder_for(path)?;
    let path = &real_path(path);
    let claim = lock(path)?;
    let format = if path.exists() {
        prepare_existing(path).await?
    } else {
        // SQLite gives the files that it makes beside this one the same mode.
        open_private(path)?;
        0
    };

    let durable = options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // The checkpointer makes the checkpoints, so that no commit waits for one.
        .pragma("wal_autocheckpoint", "0")
        .pragma("journal_size_limit", LOG_BYTES.to_string())
        // What a member asks to have erased must not linger in free pages.
        .pragma("secure_delete", "ON")
        .pragma("cache_size", "-16000")
        .pragma("temp_store", "MEMORY");
    let mut conn = durable.clone().create_if_missing(true).connect().await?;
    upgrade(&mut conn, format).await?;

    let health = Arc::new(Health::new(path));
    let readers = SqlitePoolOptions::new().max_connections(4).acquire_timeout(LOCK_TIMEOUT).test_before_acquire(false);
    let checkpointer = Arc::new(Checkpointer::new(path, Arc::clone(&health)));
    let store = Store {
        path: path.as_path().into(),
        writer: Arc::new(Mutex::new(Writer::new(durable, conn, Arc::clone(&health)))),
        readers: readers.connect_lazy_with(options(path).pragma("query_only", "ON")),
        slow_lane: Arc::new(Semaphore::new(SLOW_LANE_WIDTH)),
        checkpointer,
        health,
        claim: Arc::new(claim),
    };
    reconcile_if_restored(store.db()).await?;
    Ok(store)
}

/// Checks an existing database, copies it if it is about to be upgraded, and returns its format.
async fn prepare_existing(path: &Path) -> Result<i64, Cause> {
    let mut conn = options(path).read_only(true).connect().await?;
    if !is_large(path) {
        check_pages(&mut conn, QUICK_CHECK).await?;
    }
    let format = check(&mut conn).await?;

    if (1..latest_format()).contains(&format) {
        let aside = before_upgrade_path(path, format);
        // This replaces any copy from an earlier attempt.
        copy(&mut conn, &aside, |whole| Ok(whole.persist(&aside).map(drop)?)).await?;
        tracing::info!("upgrading the database; a copy of it as it was is in {}", aside.display());
    }
    conn.close().await?;

    for suffix in ["", "-wal", "-shm"] {
        make_private(&beside(path, suffix));
    }
    Ok(format)
}
