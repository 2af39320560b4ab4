//! Copying the database, and taking up a copy that has been restored.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_scalar};
use tempfile::NamedTempFile;

use super::files::{make_folder_for, options};
use super::open_error::{Cause, OpenError, about};
use crate::base::time::WallTime;

/// A copy's `user_version` is the seconds from this moment, the start of 2025, until it was made. A live database's is 0.
const STAMP_EPOCH: i64 = 1_735_689_600;

/// More games than can have been started since a copy was made: so many, and so many for each second.
const NUMBERS_SKIPPED: (i64, i64) = (10_000, 10);

pub(super) const REDRAW_OPEN_BOARDS: &str = "UPDATE boards SET shown_version = min(shown_version, version - 1)
     WHERE id IN (SELECT id FROM games WHERE open UNION ALL SELECT -id FROM tournaments WHERE open)";

/// Copies the database at `path` to the new file `to`, also while a bot is using it.
pub async fn backup(path: &Path, to: &Path) -> Result<(), OpenError> {
    let attempt = async {
        if !path.exists() {
            return Err(Cause::Missing);
        }
        if to.exists() {
            return Err(Cause::Exists(to.to_owned()));
        }
        let mut conn = options(path).read_only(true).connect().await?;
        copy(&mut conn, to, |whole| Ok(whole.persist_noclobber(to).map(drop)?)).await?;
        Ok(conn.close().await?)
    };
    attempt.await.map_err(about(path))
}

/// Copies a database that is about to be upgraded, over any copy from an earlier try.
pub(super) async fn set_aside(conn: &mut SqliteConnection, to: &Path) -> Result<(), Cause> {
    copy(conn, to, |whole| Ok(whole.persist(to).map(drop)?)).await
}

/// Writes a consistent copy into a private file of its own, which `name` is given once it is whole and on disk.
async fn copy(
    conn: &mut SqliteConnection,
    to: &Path,
    name: impl FnOnce(NamedTempFile) -> io::Result<()>,
) -> Result<(), Cause> {
    let attempt = async {
        // An absolute path cannot be taken for one of SQLite's `file:` addresses.
        let to = std::path::absolute(to)?;
        make_folder_for(&to)?;
        let (folder, mut prefix) = (to.parent().unwrap_or(&to), to.file_name().map_or_else(OsString::new, Into::into));
        prefix.push(".");
        let partial = tempfile::Builder::new().prefix(&prefix).suffix(".partial").tempfile_in(folder)?;
        fill(conn, partial.path()).await.map_err(io::Error::other)?;
        let folder = folder.to_owned();
        let partial = tokio::task::spawn_blocking(move || partial.as_file().sync_all().map(|()| partial)).await??;
        name(partial)?;
        // The new name is on disk only once its folder is. Not every system can say so of a folder.
        let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
        io::Result::Ok(())
    };
    attempt.await.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists if to.exists() => Cause::Exists(to.to_owned()),
        _ => Cause::Uncopied(to.to_owned(), error.to_string()),
    })
}

async fn fill(conn: &mut SqliteConnection, empty: &Path) -> sqlx::Result<()> {
    // A copy of a copy is as old as the first.
    let made = stamp(conn).await?.unwrap_or_else(stamp_now);
    query("VACUUM INTO ?").bind(empty.to_string_lossy()).execute(conn).await?;
    options(empty).pragma("user_version", made.to_string()).connect().await?.close().await
}

fn stamp_now() -> i64 {
    (WallTime::system().0 - STAMP_EPOCH).clamp(1, i32::MAX.into())
}

async fn stamp(conn: &mut SqliteConnection) -> sqlx::Result<Option<i64>> {
    Ok(Some(query_scalar("PRAGMA user_version").fetch_one(conn).await?).filter(|&stamp| stamp != 0))
}

/// Discord shows what happened after a copy was made. So its open boards are redrawn, and the
/// numbers of the games that it lacks, which their buttons carry, are never given out again.
pub(super) async fn take_up_if_restored(conn: &mut SqliteConnection) -> sqlx::Result<()> {
    let Some(made) = stamp(conn).await? else { return Ok(()) };
    let skipped = NUMBERS_SKIPPED.0 + NUMBERS_SKIPPED.1 * (stamp_now() - made).max(0);
    let mut tx = conn.begin().await?;
    for table in ["games", "tournaments"] {
        let sql = "INSERT INTO sqlite_sequence SELECT ?1, 0 WHERE ?1 NOT IN (SELECT name FROM sqlite_sequence)";
        query(sql).bind(table).execute(&mut *tx).await?;
        query("UPDATE sqlite_sequence SET seq = seq + ? WHERE name = ?")
            .bind(skipped)
            .bind(table)
            .execute(&mut *tx)
            .await?;
    }
    query(REDRAW_OPEN_BOARDS).execute(&mut *tx).await?;
    query("PRAGMA user_version = 0").execute(&mut *tx).await?;
    tracing::info!("the database is a restored backup, so its open boards will be redrawn");
    tx.commit().await
}
