//! Servers and their settings.

use sqlx::Row;

use super::cache::Outdated;
use super::columns::json_in;
use super::model::{Server, ServerSettings};
use super::{Db, Result};
use crate::base::ids::ServerId;
use crate::base::time::{Now, PlayTime, WallTime};
use crate::base::words::Language;

pub fn public_language(chosen: Option<&str>, own: &str) -> Language {
    Language::closest(chosen.unwrap_or(own))
}

impl Db {
    /// Loads a server, or returns the defaults if it is not stored. `own` is the server's language on Discord, if the
    /// current request gives it.
    pub async fn server(&mut self, id: ServerId, own: Option<Language>) -> Result<Server> {
        let query = sqlx::query("SELECT language, settings, season FROM servers WHERE id = ?").bind(id);
        let Some(row) = query.fetch_optional(self.conn().await?).await? else {
            return Ok(Server { settings: ServerSettings::default(), season: 1, language: own.unwrap_or_default() });
        };
        let settings: ServerSettings = json_in(&row, "settings")?;
        let own = own.map_or_else(|| row.try_get("language"), |own| Ok(own.code()))?;
        Ok(Server {
            language: public_language(settings.language.as_deref(), own),
            season: row.try_get("season")?,
            settings,
        })
    }

    /// Makes sure that a server is stored.
    pub async fn add_server(&mut self, id: ServerId, own: Language) -> Result<()> {
        let sql = "INSERT INTO servers (id, language) VALUES (?, ?) ON CONFLICT DO NOTHING";
        self.execute_outdating(sqlx::query(sql).bind(id).bind(own.code()), Outdated::Server(id)).await
    }

    pub async fn set_settings(&mut self, id: ServerId, settings: &ServerSettings) -> Result<()> {
        let query = sqlx::query("UPDATE servers SET settings = ?1 WHERE id = ?2 AND settings <> ?1")
            .bind(serde_json::json!(settings).to_string())
            .bind(id);
        self.execute_outdating(query, Outdated::Server(id)).await
    }

    pub async fn close_season(&mut self, id: ServerId) -> Result<()> {
        let sql = "UPDATE servers SET season = season + 1 WHERE id = ?";
        sqlx::query(sql).bind(id).execute(self.conn().await?).await.map(drop)
    }

    /// Returns the stored servers that the bot is in, as far as it knows.
    pub async fn servers(&mut self) -> Result<Vec<ServerId>> {
        sqlx::query_scalar("SELECT id FROM servers WHERE gone_at IS NULL AND outside IS NULL")
            .fetch_all(self.conn().await?)
            .await
    }

    pub async fn is_gone(&mut self, id: ServerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM servers WHERE id = ? AND gone_at IS NOT NULL)";
        sqlx::query_scalar(sql).bind(id).fetch_one(self.conn().await?).await
    }

    /// Records that the bot is no longer in a server, which stops that server's clocks.
    pub async fn set_gone(&mut self, id: ServerId, now: Now) -> Result<()> {
        let sql = "UPDATE servers SET gone_at = coalesce(gone_at, ?), frozen_at = coalesce(frozen_at, ?) WHERE id = ?";
        self.execute(sqlx::query(sql).bind(now.wall).bind(now.play).bind(id)).await.map(drop)
    }

    /// Records that the bot is in a server. Returns whether the server had been marked as gone.
    pub async fn set_present(&mut self, id: ServerId) -> Result<bool> {
        let sql = "UPDATE servers SET gone_at = NULL WHERE id = ? AND gone_at IS NOT NULL";
        Ok(self.execute(sqlx::query(sql).bind(id)).await? > 0)
    }

    /// Returns when a server's clocks stopped, or `None` if they are running.
    pub async fn frozen_at(&mut self, id: ServerId) -> Result<Option<PlayTime>> {
        let find = sqlx::query_scalar("SELECT frozen_at FROM servers WHERE id = ?").bind(id);
        Ok(find.fetch_optional(self.conn_without_flush().await?).await?.flatten())
    }

    /// Restarts a server's clocks, and extends its tournaments' signups by the time that they `lost`.
    pub async fn set_resumed(&mut self, id: ServerId, lost: std::time::Duration) -> Result<()> {
        let sql = "UPDATE servers SET frozen_at = NULL WHERE id = ?1;
                   UPDATE tournaments SET expires_at = expires_at + ?2 WHERE server = ?1 AND open";
        self.execute(sqlx::query(sql).bind(id).bind(lost.as_secs().cast_signed())).await.map(drop)
    }

    /// Returns up to `most` servers that the bot left before `moment`.
    pub async fn servers_gone_before(&mut self, moment: WallTime, most: u32) -> Result<Vec<ServerId>> {
        let find = sqlx::query_scalar("SELECT id FROM servers WHERE gone_at < ? LIMIT ?").bind(moment).bind(most);
        find.fetch_all(self.conn().await?).await
    }
}
