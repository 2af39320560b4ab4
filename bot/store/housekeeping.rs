//! The bot's own bookkeeping: its clock, and which requests it has handled.

use sqlx::Execute;

use super::{Db, Error, Query, Result};
use crate::ids::TableId;
use crate::request::Request;

impl Db {
    /// When the bot was last connected, and the seconds that it had lost by then.
    pub async fn clock(&mut self) -> Result<Option<(i64, i64)>> {
        sqlx::query_as("SELECT seen_at, lost FROM clock").fetch_optional(self.conn().await?).await
    }

    pub async fn set_clock(&mut self, seen_at: i64, lost: i64) -> Result<()> {
        sqlx::query("REPLACE INTO clock VALUES (1, ?, ?)")
            .bind(seen_at)
            .bind(lost)
            .execute(self.conn().await?)
            .await
            .map(drop)
    }

    /// Takes a table off the scheduler's list until it next changes.
    pub async fn stop_waking(&mut self, id: TableId) -> Result<()> {
        sqlx::query("UPDATE games SET wake_at = NULL WHERE id = ?").bind(id).execute(self.conn().await?).await.map(drop)
    }

    /// Takes the turn to write, notes a request as handled, and brings the caller's name and the server's
    /// language up to date where they are stored. Returns false if it had been handled before.
    pub async fn claim(&mut self, request: &Request, at: i64) -> Result<bool> {
        let sql = "UPDATE members SET name = ?3 WHERE server = ?1 AND id = ?2 AND name <> ?3;
                   UPDATE servers SET language = ?4 WHERE id = ?1 AND language <> ?4;
                   INSERT INTO requests SELECT ?5, ?6 WHERE ?5 IS NOT NULL ON CONFLICT DO NOTHING RETURNING id";
        let query: Query<'_> = sqlx::query(sql).bind(request.server).bind(request.caller.id).bind(&request.caller.name);
        let mut query = query.bind(request.server_language.code()).bind(request.id).bind(at);
        let arguments = query.take_arguments().map_err(Error::Encode)?.unwrap_or_default();
        Ok(!self.write_with(sql, arguments).await?.is_empty() || request.id.is_none())
    }

    /// Forgets requests from before a moment. Ids grow with time, so only the old end is read.
    pub async fn forget_requests(&mut self, before: i64) -> Result<()> {
        let sql = "DELETE FROM requests WHERE at < ?1
                   AND id <= coalesce((SELECT id FROM requests WHERE at >= ?1 ORDER BY id LIMIT 1), (SELECT max(id) FROM requests))";
        sqlx::query(sql).bind(before).execute(self.conn().await?).await.map(drop)
    }
}
