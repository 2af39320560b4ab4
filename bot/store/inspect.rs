//! Checking a database without opening it for play.

use std::fmt;
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::application::application;
use super::files::{options, refuse_folder, try_creating_in};
use super::migrations::{check, check_pages, latest_format};
use super::open_error::{Cause, OpenError, about};

/// The first database format that stores its Discord application.
const APPLICATION_FORMAT: i64 = 6;

/// What a sound database holds.
#[derive(Debug)]
pub struct Summary {
    format: i64,
    open: i64,
    games: i64,
    /// The Discord application that the database belongs to.
    pub application: Option<u64>,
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

async fn try_writing(path: &Path) -> sqlx::Result<()> {
    let mut conn = options(path).connect().await?;
    sqlx::query("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK").execute(&mut conn).await?;
    conn.close().await
}

/// Checks every page of the database, and that it can be written, without changing its contents. Returns `None` if
/// there is no file yet.
pub async fn inspect(path: &Path) -> Result<Option<Summary>, OpenError> {
    let attempt = async {
        refuse_folder(path)?;
        if !path.try_exists()? {
            try_creating_in(path).map_err(|error| Cause::Unwritable(error.to_string()))?;
            return Ok(None);
        }

        let mut conn = options(path).read_only(true).connect().await?;
        check_pages(&mut conn, "PRAGMA integrity_check(1)").await?;
        let format = check(&mut conn).await?;

        let (games, open) = match format {
            0 => (0, 0),
            _ => {
                sqlx::query_as("SELECT count(*), count(*) FILTER (WHERE open) FROM games").fetch_one(&mut conn).await?
            }
        };
        let application = if format >= APPLICATION_FORMAT { application(&mut conn).await? } else { None };

        // The reader stays open during this test, so that closing the writer does not checkpoint the log into the file.
        try_writing(path).await.map_err(|error| Cause::Unwritable(error.to_string()))?;
        conn.close().await?;
        Ok(Some(Summary { format, open, games, application }))
    };
    attempt.await.map_err(about(path))
}
