//! Restores a backup, and makes the corrections that the first start after a restore needs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sqlx::{ConnectOptions, Connection, query, query_scalar};
use tempfile::NamedTempFile;

use super::backup::{copy, stamp, stamp_now};
use super::erasure_log::take_missed_erasures;
use super::files::{beside, give_to_owner_of, lock, make_folder_for, options, real_path, refuse_folder};
use super::migrations::{check, check_pages};
use super::model::Job;
use super::old_copies::replaced_path;
use super::open_error::{Cause, OpenError, about};
use super::{Db, Result};
use crate::base::ids::TableId;
use crate::base::time::WallTime;
use crate::table::Seed;

/// A restored database skips this many game numbers, plus [`NUMBERS_SKIPPED_A_SECOND`] for each second of the backup's
/// age. That is more than can have been used since the backup.
const NUMBERS_SKIPPED: i64 = 10_000;
const NUMBERS_SKIPPED_A_SECOND: i64 = 10;

pub(super) const REDRAW_OPEN_BOARDS: &str = "UPDATE boards SET shown_version = min(shown_version, version - 1)
     WHERE id IN (SELECT id FROM games WHERE open UNION ALL SELECT -id FROM tournaments WHERE open)";

/// Replaces the database at `path` with a copy of `backup`. Returns where the replaced database is kept, if there was
/// one.
///
/// # Errors
///
/// Nothing is changed if a bot is using the database, or if `backup` is not a valid Menagerie database.
pub async fn restore(path: &Path, backup: &Path) -> Result<Option<PathBuf>, OpenError> {
    let database = real_path(path);
    let claim = || {
        refuse_folder(path)?;
        make_folder_for(path)?;
        lock(&database).map_err(|cause| if matches!(cause, Cause::InUse) { Cause::Running } else { cause })
    };
    let _claim = claim().map_err(about(path))?;
    let kept = database.exists().then(|| replaced_path(&database));

    let attempt = async {
        if backup.is_dir() {
            return Err(Cause::NoBackup("is a folder"));
        }
        if !backup.exists() {
            return Err(Cause::NoBackup("does not exist"));
        }
        if fs::canonicalize(backup).ok() == fs::canonicalize(path).ok() {
            return Err(Cause::NoBackup("is the one that would be replaced"));
        }
        let mut conn = options(backup).read_only(true).connect().await?;
        check_pages(&mut conn, "PRAGMA integrity_check(1)").await?;
        if check(&mut conn).await? == 0 {
            return Err(Cause::NoBackup("is empty"));
        }
        copy(&mut conn, &database, |whole| swap_in(whole, &database, kept.as_deref())).await?;
        Ok(conn.close().await?)
    };
    let about_backup = |cause| match cause {
        Cause::Corrupt(_) => Cause::NoBackup("is corrupt, or is no SQLite file"),
        cause => cause,
    };
    attempt.await.map_err(about_backup).map_err(about(backup))?;
    Ok(kept)
}

/// Moves the database and its write-ahead log to `kept`, and gives `whole` the database's name.
fn swap_in(whole: NamedTempFile, database: &Path, kept: Option<&Path>) -> io::Result<()> {
    // Root may be running the restore, and the bot's own user must be able to open the resulting files.
    let model = if kept.is_some() { database } else { whole.path().parent().unwrap_or(database) };
    give_to_owner_of(model, whole.path());
    give_to_owner_of(model, &beside(database, ".lock"));

    for suffix in ["", "-wal", "-shm"].into_iter().filter(|suffix| beside(database, suffix).exists()) {
        match kept.map(|kept| beside(kept, suffix)) {
            Some(kept) => {
                fs::rename(beside(database, suffix), &kept)?;
                // The kept files expire by their modification time. A file that cannot be written keeps its earlier
                // time.
                let _ = File::options().write(true).open(kept).and_then(|file| file.set_modified(SystemTime::now()));
            }
            None => fs::remove_file(beside(database, suffix))?,
        }
    }
    Ok(whole.persist(database).map(drop)?)
}

/// If the database is a backup that is being opened for the first time, accounts for what happened after the backup was
/// made.
pub(super) async fn reconcile_if_restored(mut db: Db) -> Result<()> {
    let Some(made) = stamp(db.conn().await?).await? else { return Ok(()) };
    db.write().await?;

    skip_numbers(&mut db, (stamp_now() - made).max(0)).await?;
    retire_seeds(&mut db).await?;
    for member in take_missed_erasures(&mut db).await? {
        db.put_job(Job::EraseMember(member), 0, WallTime(0)).await?;
    }

    db.execute(query(REDRAW_OPEN_BOARDS)).await?;
    db.execute(query("PRAGMA user_version = 0")).await?;
    tracing::info!(
        "the database is a restored backup, so its running games go on unrated and their boards are redrawn"
    );
    db.commit().await
}

/// Skips game and tournament numbers. Buttons on Discord carry the numbers of games that the backup lacks, so those
/// must never be reused.
async fn skip_numbers(db: &mut Db, seconds_old: i64) -> Result<()> {
    let sql = "INSERT INTO sqlite_sequence SELECT ?1, 0 WHERE ?1 NOT IN (SELECT name FROM sqlite_sequence);
               UPDATE sqlite_sequence SET seq = seq + ?2 WHERE name = ?1";
    for table in ["games", "tournaments"] {
        db.execute(query(sql).bind(table).bind(NUMBERS_SKIPPED + NUMBERS_SKIPPED_A_SECOND * seconds_old)).await?;
    }
    Ok(())
}

/// Gives each lobby a new seed, and makes each game that has begun unrated. Any of them may have ended since the
/// backup, and its record would then have revealed its seed.
async fn retire_seeds(db: &mut Db) -> Result<()> {
    let lobbies = query_scalar("SELECT id FROM games WHERE open AND stage = 'lobby'");
    let lobbies: Vec<TableId> = lobbies.fetch_all(db.conn().await?).await?;
    for id in lobbies {
        db.execute(query("UPDATE games SET seed = ? WHERE id = ?").bind(Seed::random().bytes()).bind(id)).await?;
    }

    let unrate = query_scalar("UPDATE games SET rated = 0 WHERE open AND stage <> 'lobby' AND rated RETURNING id");
    let unrated: Vec<TableId> = unrate.fetch_all(db.conn().await?).await?;
    for id in unrated {
        db.put_job(Job::ExplainRestore(id), 0, WallTime(0)).await?;
    }
    Ok(())
}
