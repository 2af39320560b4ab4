//! Copying the database.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_scalar};
use tempfile::NamedTempFile;

use super::files::{make_folder_for, options, refuse_folder};
use super::migrations::check_pages;
use super::open_error::{Cause, OpenError, about};
use crate::base::time::WallTime;

/// The start of 2025, in Unix time. A copy stores its stamp in `user_version`: the seconds from this moment until the
/// copy was made. In a live database, `user_version` is 0.
const STAMP_EPOCH: i64 = 1_735_689_600;

/// Copies the database at `path` to the new file `to`. This is safe while a bot is using the database.
pub async fn backup(path: &Path, to: &Path) -> Result<(), OpenError> {
    let attempt = async {
        refuse_folder(path)?;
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

/// Writes a consistent copy to a private temporary file beside `to`. Once the copy is checked and synced to disk, the
/// callback `name` moves it into place.
pub(super) async fn copy(
    conn: &mut SqliteConnection,
    to: &Path,
    name: impl FnOnce(NamedTempFile) -> io::Result<()>,
) -> Result<(), Cause> {
    let attempt = async {
        // SQLite cannot mistake an absolute path for a `file:` URI.
        let to = std::path::absolute(to)?;
        make_folder_for(&to)?;
        let folder = to.parent().unwrap_or(&to);

        let mut prefix = to.file_name().map_or_else(OsString::new, Into::into);
        prefix.push(".");
        let partial = tempfile::Builder::new().prefix(&prefix).suffix(".partial").tempfile_in(folder)?;
        fill(conn, partial.path()).await?;

        let synced = tokio::task::spawn_blocking(move || partial.as_file().sync_all().map(|()| partial));
        name(synced.await.map_err(io::Error::other)??)?;
        // The new name is on disk only once its folder is. Not every system can sync a folder.
        let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };

    attempt.await.map_err(|cause| match cause {
        Cause::Io(error) if error.kind() == io::ErrorKind::AlreadyExists && to.exists() => Cause::Exists(to.to_owned()),
        Cause::Io(error) => Cause::Uncopied(to.to_owned(), error.to_string()),
        Cause::Unusable(why) => Cause::Uncopied(to.to_owned(), why),
        cause => cause,
    })
}

async fn fill(conn: &mut SqliteConnection, empty: &Path) -> Result<(), Cause> {
    // A copy of a copy keeps the original copy's stamp.
    let made = stamp(conn).await?.unwrap_or_else(stamp_now);
    query("VACUUM INTO ?").bind(empty.to_string_lossy()).execute(conn).await?;
    let mut copy = options(empty).pragma("user_version", made.to_string()).connect().await?;
    // Some kinds of damage are copied without an error, and a damaged copy must not take a good one's place.
    let checked = check_pages(&mut copy, "PRAGMA quick_check(1)").await;
    copy.close().await?;
    checked
}

pub(super) fn stamp_now() -> i64 {
    (WallTime::system().0 - STAMP_EPOCH).clamp(1, i32::MAX.into())
}

/// Returns the stamp of a copy, or `None` for a live database.
pub(super) async fn stamp(conn: &mut SqliteConnection) -> sqlx::Result<Option<i64>> {
    Ok(Some(query_scalar("PRAGMA user_version").fetch_one(conn).await?).filter(|&stamp| stamp != 0))
}
