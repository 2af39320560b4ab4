//! All SQL. The database is the truth: nothing about a game is kept anywhere else.

mod boards;
mod erasure;
mod file;
mod housekeeping;
mod members;
mod puzzles;
mod ratings;
mod servers;
mod standings;
mod tables;
mod tables_find;
mod tournaments;
mod writer;

use std::str::FromStr;
use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Row, Sqlite, SqliteConnection, SqlitePool};
use tokio::sync::Mutex;

pub use file::{backup, inspect};
pub use members::Preferences;
pub use puzzles::{Attempt, Solver, Try};
pub use servers::{Server, ServerSettings, ThreadFault};
pub use sqlx::Error;
pub use standings::{ALL_TIME, History, Ladder, PODIUM, Standing, Tally};
use writer::{WriteLock, Writer};

pub type Result<T, E = Error> = std::result::Result<T, E>;

type Query<'a> = sqlx::query::Query<'a, Sqlite, SqliteArguments>;

/// An open database: one writer and a few readers.
#[derive(Clone)]
pub struct Store {
    writer: Arc<Mutex<Writer>>,
    readers: SqlitePool,
    /// The operating system frees this lock when the process ends, however it ends.
    claim: Arc<std::fs::File>,
}

/// The database as one piece of work sees it. It reads what is committed until [`Db::write`]
/// makes it the only writer. Dropping it undoes whatever it has not committed.
pub struct Db {
    store: Store,
    reader: Option<PoolConnection<Sqlite>>,
    turn: Option<WriteLock>,
    /// What the tables read during this turn looked like, so that saving one writes only what changed.
    loaded: Vec<tables::Stored>,
}

impl Store {
    pub fn db(&self) -> Db {
        Db { store: self.clone(), reader: None, turn: None, loaded: Vec::new() }
    }

    /// Commits what is pending, closes every connection and lets another store open the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.lock().await.close().await;
        self.claim.unlock().ok();
    }
}

impl Db {
    /// Waits for the turn to write. Nothing read before then can be relied on.
    pub async fn write(&mut self) -> Result<()> {
        if !self.is_writing() {
            self.write_with("", SqliteArguments::default()).await?;
        }
        Ok(())
    }

    /// Runs statements that write, taking the turn with them if need be.
    async fn write_with(&mut self, sql: &'static str, arguments: SqliteArguments) -> Result<Vec<SqliteRow>> {
        if let Some(turn) = &mut self.turn {
            return sqlx::query_with(sql, arguments).fetch_all(turn.conn()?).await;
        }
        self.release();
        self.loaded.clear();
        let (turn, rows) = WriteLock::take(&self.store.writer, sql, arguments).await?;
        self.turn = Some(turn);
        Ok(rows)
    }

    /// A view of the same database whose failures are its own.
    pub fn another(&self) -> Self {
        self.store.db()
    }

    pub fn is_writing(&self) -> bool {
        self.turn.is_some()
    }

    /// Undoes this turn's writes, and keeps the turn.
    pub async fn undo(&mut self) -> Result<()> {
        self.loaded.clear();
        match &mut self.turn {
            Some(turn) => turn.undo().await,
            None => Ok(()),
        }
    }

    /// Ends the turn to write, and returns once its writes are on disk.
    pub async fn commit(&mut self) -> Result<()> {
        match self.turn.take() {
            Some(turn) => turn.commit().await,
            None => Ok(()),
        }
    }

    /// Gives the reading connection back, before a long wait.
    pub fn release(&mut self) {
        self.reader = None;
    }

    async fn conn(&mut self) -> Result<&mut SqliteConnection> {
        match (&mut self.turn, &mut self.reader) {
            (Some(turn), _) => turn.conn(),
            (None, Some(reader)) => Ok(reader),
            (None, reader) => Ok(reader.insert(self.store.readers.acquire().await?)),
        }
    }
}

fn undecodable(what: impl std::fmt::Display) -> Error {
    Error::Decode(what.to_string().into())
}

/// A value that is stored by its name.
fn named<T: FromStr>(name: &str) -> Result<T> {
    name.parse().map_err(|_| undecodable(format!("{name:?} is no {}", std::any::type_name::<T>())))
}

fn name_in<T: FromStr>(row: &SqliteRow, column: &str) -> Result<T> {
    named(row.try_get(column)?)
}

fn maybe_name_in<T: FromStr>(row: &SqliteRow, column: &str) -> Result<Option<T>> {
    row.try_get::<Option<&str>, _>(column)?.map(named).transpose()
}

/// A column of JSON text, in which SQL's null reads as JSON's.
fn json_in<T: serde::de::DeserializeOwned>(row: &SqliteRow, column: &str) -> Result<T> {
    serde_json::from_str(row.try_get::<Option<&str>, _>(column)?.unwrap_or("null")).map_err(undecodable)
}

fn name_of(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}
