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
    /// A server as stored. `own` is its own language, if a request has just told it.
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

    /// The stored servers that the bot is in, as far as it knows.
    pub async fn servers(&mut self) -> Result<Vec<ServerId>> {
        sqlx::query_scalar("SELECT id FROM servers WHERE gone_at IS NULL AND outside IS NULL")
            .fetch_all(self.conn().await?)
            .await
    }

    pub async fn is_gone(&mut self, id: ServerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM servers WHERE id = ? AND gone_at IS NOT NULL)";
        sqlx::query_scalar(sql).bind(id).fetch_one(self.conn().await?).await
    }

    /// Notes that the bot is out of a server, whose clocks stand still from now on.
    pub async fn set_gone(&mut self, id: ServerId, now: Now) -> Result<()> {
        let sql = "UPDATE servers SET gone_at = coalesce(gone_at, ?), frozen_at = coalesce(frozen_at, ?) WHERE id = ?";
        self.execute(sqlx::query(sql).bind(now.wall).bind(now.play).bind(id)).await.map(drop)
    }

    /// Notes that the bot is in a server. Returns whether that is news.
    pub async fn set_present(&mut self, id: ServerId) -> Result<bool> {
        let sql = "UPDATE servers SET gone_at = NULL WHERE id = ? AND gone_at IS NOT NULL";
        Ok(self.execute(sqlx::query(sql).bind(id)).await? > 0)
    }

    /// Since when a server's clocks have stood still.
    pub async fn frozen_at(&mut self, id: ServerId) -> Result<Option<PlayTime>> {
        let find = sqlx::query_scalar("SELECT frozen_at FROM servers WHERE id = ?").bind(id);
        Ok(find.fetch_optional(self.lagging_conn().await?).await?.flatten())
    }

    /// Lets a server's clocks run again, and gives its signups the time that they `lost`.
    pub async fn set_thawed(&mut self, id: ServerId, lost: std::time::Duration) -> Result<()> {
        let sql = "UPDATE servers SET frozen_at = NULL WHERE id = ?1;
                   UPDATE tournaments SET expires_at = expires_at + ?2 WHERE server = ?1 AND open";
        self.execute(sqlx::query(sql).bind(id).bind(lost.as_secs().cast_signed())).await.map(drop)
    }

    /// Some of the servers that the bot left before a moment.
    pub async fn servers_gone_before(&mut self, moment: WallTime, most: u32) -> Result<Vec<ServerId>> {
        let find = sqlx::query_scalar("SELECT id FROM servers WHERE gone_at < ? LIMIT ?").bind(moment).bind(most);
        find.fetch_all(self.conn().await?).await
    }
}
