//! A look behind the bot's back, at its database.

use std::path::Path;
use std::time::Duration;

use menagerie_rules::Record;
use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, FromRow, SqliteConnection};

/// The tables that hold no server's data.
const BOOKKEEPING: &[&str] =
    &["clock", "erasure_log", "requests", "pseudonym_key", "sqlite_sequence", "_sqlx_migrations"];

/// A connection of the test's own.
pub struct Database(pub SqliteConnection);

impl Database {
    /// Opens a file, creating it if need be.
    pub async fn open(path: &Path) -> Self {
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        Self(options.busy_timeout(Duration::from_secs(60)).connect().await.expect("the database opens"))
    }

    pub async fn close(self) {
        self.0.close().await.expect("the database closes");
    }

    pub async fn run(&mut self, sql: &str) {
        let done = sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.0).await;
        done.unwrap_or_else(|error| panic!("{sql}: {error}"));
    }

    pub async fn rows<T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin>(&mut self, sql: &str) -> Vec<T> {
        let rows = sqlx::query_as(AssertSqlSafe(sql)).fetch_all(&mut self.0).await;
        rows.unwrap_or_else(|error| panic!("{sql}: {error}"))
    }

    /// The one number that a query gives.
    pub async fn number(&mut self, sql: &str) -> i64 {
        self.rows::<(i64,)>(sql).await[0].0
    }

    /// Every row that holds a server's data, a line each, with `|` around each value. It leaves out the tables `without`.
    pub async fn dump(&mut self, without: &[&str]) -> String {
        let columns = "SELECT t.name, group_concat('quote(' || c.name || ')')
            FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' GROUP BY t.name";
        let mut dump = String::new();
        for (table, values) in self.rows::<(String, String)>(columns).await {
            if !BOOKKEEPING.iter().chain(without).any(|&name| name == table) {
                let rows = self.rows::<(String,)>(&format!("SELECT concat_ws('|', {values}) FROM {table}")).await;
                dump.extend(rows.iter().map(|(row,)| format!("|{row}|\n")));
            }
        }
        dump
    }

    /// A game's stored entries.
    pub async fn entries(&mut self, table: i64) -> Vec<String> {
        let rows = self.rows(&format!("SELECT entry FROM moves WHERE game = {table} ORDER BY number")).await;
        rows.into_iter().map(|(entry,)| entry).collect()
    }

    /// Enough of a game's record to replay it.
    pub async fn record(&mut self, table: i64) -> Record {
        let sql =
            format!("SELECT kind, rules, (SELECT count(*) FROM seats WHERE game = id) FROM games WHERE id = {table}");
        let (kind, rules, players): (String, String, i64) = self.rows(&sql).await.remove(0);
        let mut record = Record::new(&kind);
        record.rules = serde_json::from_str(&rules).ok();
        record.players = Some(players as usize);
        record.moves = self.entries(table).await;
        record
    }
}
