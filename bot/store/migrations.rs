//! The database's formats, and the migrations that upgrade a file to the newest one.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr, SqliteConnection};

use super::open_error::Cause;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");

/// The migrations have LF line ends however they were checked out, so that every build has the same checksums.
static MIGRATIONS: LazyLock<Vec<Migration>> = LazyLock::new(|| read("\n"));

fn read(line_end: &str) -> Vec<Migration> {
    let migration = |file: &include_dir::File| {
        let (version, name) = file.path().to_str()?.strip_suffix(".sql")?.split_once('_')?;
        let sql = AssertSqlSafe(file.contents_utf8()?.replace("\r\n", "\n").replace('\n', line_end)).into_sql_str();
        Some(Migration::new(version.parse().ok()?, name.replace('_', " ").into(), MigrationType::Simple, sql, false))
    };
    FILES.files().filter_map(migration).collect()
}

pub fn latest_format() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

async fn applied(conn: &mut SqliteConnection) -> sqlx::Result<Vec<(i64, Vec<u8>)>> {
    sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version").fetch_all(conn).await
}

fn is_among(migrations: &[Migration], (version, checksum): &(i64, Vec<u8>)) -> bool {
    migrations.iter().any(|migration| migration.version == *version && migration.checksum == *checksum)
}

/// Runs `pragma`, which is one of SQLite's two checks of every page.
pub(super) async fn check_pages(conn: &mut SqliteConnection, pragma: &'static str) -> Result<(), Cause> {
    let finding: String = sqlx::query_scalar(pragma).fetch_one(conn).await?;
    if finding == "ok" { Ok(()) } else { Err(Cause::Corrupt(finding.lines().last().unwrap_or_default().to_owned())) }
}

/// Checks that this release can use the database, and returns its format. An empty database has format 0.
pub(super) async fn check(conn: &mut SqliteConnection) -> Result<i64, Cause> {
    let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_schema").fetch_all(&mut *conn).await?;
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return Err(Cause::Foreign);
    }

    let applied = applied(conn).await?;
    let format = applied.last().map_or(0, |&(version, _)| version);
    // Version 0.1.0 took its checksums from the files as they were checked out.
    let is_ours = |row| is_among(&MIGRATIONS, row) || is_among(&read("\r\n"), row);
    if format > latest_format() {
        Err(Cause::Newer(format))
    } else if applied.iter().all(is_ours) {
        Ok(format)
    } else {
        Err(Cause::Foreign)
    }
}

/// Upgrades a database to the newest format. `format` is its current one, as [`check`] returned it.
pub(super) async fn upgrade(conn: &mut SqliteConnection, format: i64) -> Result<(), Cause> {
    let applied = if format > 0 { applied(conn).await? } else { Vec::new() };
    let had_crlf =
        |migration: &&Migration| applied.iter().any(|row| row.0 == migration.version && !is_among(&MIGRATIONS, row));
    for migration in MIGRATIONS.iter().filter(had_crlf) {
        let correct = sqlx::query("UPDATE _sqlx_migrations SET checksum = ? WHERE version = ?");
        correct.bind(&*migration.checksum).bind(migration.version).execute(&mut *conn).await?;
    }
    let migrator = Migrator::with_migrations(MIGRATIONS.clone());
    migrator.run_direct(None, conn, false).await.map_err(|error| Cause::Unusable(error.to_string()))
}
