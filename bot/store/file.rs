//! The database as a file: opening, checking, upgrading and copying it.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::Mutex;

use super::Store;
use super::writer::{PATIENCE, Writer};

static MIGRATIONS: Migrator = sqlx::migrate!();

/// Up to this size every page is checked at start. Beyond it that would delay a restart, so it is
/// left to `doctor`.
const CHECKED_AT_START: u64 = 16 << 20;

/// Why a database cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("the database {} {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(
        "is already in use by another `menagerie serve` or `play`; stop that one, or name another file with --database"
    )]
    InUse,
    #[error("is corrupt, or is no SQLite file ({0}); it was left untouched, so restore a backup or name another file")]
    Corrupt(String),
    #[error(
        "was written by a newer release (format {0}); it was left untouched, so upgrade Menagerie or restore an older backup"
    )]
    Newer(i64),
    #[error("belongs to some other program; it was left untouched, so name another file")]
    Foreign,
    #[error("does not exist; check DATABASE_URL and the working folder")]
    Missing,
    #[error("was not copied: {} already exists, so choose another name", .0.display())]
    Exists(PathBuf),
    #[error("could not be copied to {} ({}); check the folder and the free space", .0.display(), .1)]
    Uncopied(PathBuf, String),
    #[error("cannot be opened ({0}); check its folder, its permissions and the free space")]
    Unusable(String),
    #[error("cannot be written ({0}); check its permissions, its folder's, and that no other program has locked it")]
    Unwritable(String),
}

impl From<sqlx::Error> for Cause {
    fn from(error: sqlx::Error) -> Self {
        const CORRUPT: i32 = 11;
        const NOT_A_DATABASE: i32 = 26;
        let Some(sqlite) = error.as_database_error() else { return Self::Unusable(error.to_string()) };
        match sqlite.code().and_then(|code| code.parse::<i32>().ok()).map(|code| code & 0xff) {
            Some(CORRUPT | NOT_A_DATABASE) => Self::Corrupt(sqlite.message().to_owned()),
            _ => Self::Unusable(sqlite.message().to_owned()),
        }
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

fn about(path: &Path) -> impl FnOnce(Cause) -> OpenError {
    let path = path.to_owned();
    move |cause| OpenError { path, cause }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE).disable_statement_logging()
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn latest_format() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

fn make_folder_for(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

impl Store {
    /// Opens the database at `path`, creating or upgrading it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        open(path).await.map_err(about(path))
    }
}

async fn open(path: &Path) -> Result<Store, Cause> {
    make_folder_for(path)?;
    let claim = lock(path)?;
    if let Ok(metadata) = fs::metadata(path) {
        let mut conn = options(path).read_only(true).connect().await?;
        let format = check(&mut conn, (metadata.len() <= CHECKED_AT_START).then_some("PRAGMA quick_check(1)")).await?;
        if (1..latest_format()).contains(&format) {
            let aside = beside(path, &format!(".format-{format}"));
            copy(&mut conn, &aside).await?;
            tracing::info!("upgrading the database; a copy of it as it was is in {}", aside.display());
        }
        conn.close().await?;
    }
    let durable = options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // What a member asks to have erased must not linger in free pages.
        .pragma("secure_delete", "ON")
        .pragma("cache_size", "-16000")
        .pragma("temp_store", "MEMORY");
    let mut conn = durable.clone().create_if_missing(true).connect().await?;
    MIGRATIONS.run_direct(None, &mut conn, false).await.map_err(|error| Cause::Unusable(error.to_string()))?;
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
    let file = File::options().create(true).append(true).open(beside(&real, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Cause::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// The format of a sound database that this release can use: 0 if it is empty.
async fn check(conn: &mut SqliteConnection, pragma: Option<&'static str>) -> Result<i64, Cause> {
    let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_schema").fetch_all(&mut *conn).await?;
    if let Some(pragma) = pragma {
        let finding: String = sqlx::query_scalar(pragma).fetch_one(&mut *conn).await?;
        if finding != "ok" {
            return Err(Cause::Corrupt(finding.lines().last().unwrap_or_default().to_owned()));
        }
    }
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return Err(Cause::Foreign);
    }
    let applied: Vec<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version").fetch_all(conn).await?;
    let format = applied.last().map_or(0, |&(version, _)| version);
    let is_ours = |(version, checksum): &(i64, Vec<u8>)| {
        MIGRATIONS.iter().any(|migration| migration.version == *version && migration.checksum == *checksum)
    };
    if format > latest_format() {
        Err(Cause::Newer(format))
    } else if applied.iter().all(is_ours) {
        Ok(format)
    } else {
        Err(Cause::Foreign)
    }
}

/// Writes a consistent copy, which gets its name only once it is whole and on disk.
async fn copy(conn: &mut SqliteConnection, to: &Path) -> Result<(), Cause> {
    // An absolute path cannot be taken for one of SQLite's `file:` addresses.
    let partial = std::path::absolute(beside(to, ".partial"))?;
    let attempt = async {
        make_folder_for(to)?;
        File::create(&partial)?;
        sqlx::query("VACUUM INTO ?")
            .bind(partial.to_string_lossy())
            .execute(conn)
            .await
            .map_err(std::io::Error::other)?;
        File::options().append(true).open(&partial)?.sync_all()?;
        fs::rename(&partial, to)
    };
    attempt.await.map_err(|error| {
        fs::remove_file(&partial).ok();
        Cause::Uncopied(to.to_owned(), error.to_string())
    })
}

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
        copy(&mut conn, to).await?;
        Ok(conn.close().await?)
    };
    attempt.await.map_err(about(path))
}

/// What a sound database holds.
#[derive(Debug)]
pub struct Summary {
    format: i64,
    open: i64,
    games: i64,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "format {}, {} games, {} of them open", self.format, self.games, self.open)?;
        if self.format < latest_format() {
            write!(f, "; it will be upgraded to format {} at the next start", latest_format())?;
        }
        Ok(())
    }
}

/// Whether the bot could create the database, found by making a file in the nearest folder that exists.
fn try_creating(path: &Path) -> std::io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.ancestors().find(|folder| folder.exists()).unwrap_or(&path);
    let probe = folder.join(format!(".menagerie-doctor-{}", std::process::id()));
    File::create_new(&probe)?;
    fs::remove_file(probe)
}

async fn try_writing(path: &Path) -> sqlx::Result<()> {
    let mut conn = options(path).connect().await?;
    sqlx::query("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK").execute(&mut conn).await?;
    conn.close().await
}

/// Checks every page of the database, and that it can be written, without changing what it holds.
/// `None` if there is no file yet.
pub async fn inspect(path: &Path) -> Result<Option<Summary>, OpenError> {
    let attempt = async {
        if !path.try_exists()? {
            try_creating(path).map_err(|error| Cause::Unwritable(error.to_string()))?;
            return Ok(None);
        }
        let mut conn = options(path).read_only(true).connect().await?;
        let format = check(&mut conn, Some("PRAGMA integrity_check(1)")).await?;
        let (games, open) = match format {
            0 => (0, 0),
            _ => {
                sqlx::query_as("SELECT count(*), count(*) FILTER (WHERE open) FROM games").fetch_one(&mut conn).await?
            }
        };
        // While the reader is open, closing the writer does not fold the log into the file.
        try_writing(path).await.map_err(|error| Cause::Unwritable(error.to_string()))?;
        conn.close().await?;
        Ok(Some(Summary { format, open, games }))
    };
    attempt.await.map_err(about(path))
}
