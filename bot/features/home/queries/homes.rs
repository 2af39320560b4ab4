//! The `homes` table. Its triggers count the changes that a home's messages may have to follow.

use sqlx::{Row, query, query_as, query_scalar};

use crate::base::ids::{ChannelId, ServerId};
use crate::base::time::WallTime;
use crate::features::home::model::Home;
use crate::store::columns::{json_in, json_of};
use crate::store::{Db, Result};

pub async fn home(db: &mut Db, server: ServerId) -> Result<Option<Home>> {
    let find = query("SELECT * FROM homes WHERE server = ?").bind(server);
    let Some(row) = find.fetch_optional(db.conn().await?).await? else { return Ok(None) };
    Ok(Some(Home {
        server,
        channel: row.try_get("channel")?,
        chosen_at: row.try_get("chosen_at")?,
        changes: row.try_get("changes")?,
        messages: json_in(&row, "messages")?,
    }))
}

/// Returns the channel of a server's home, and the former channel if that was deleted or the bot lost access to it.
pub async fn channels(db: &mut Db, server: ServerId) -> Result<(Option<ChannelId>, Option<ChannelId>)> {
    let find = query_as("SELECT channel, lost_channel FROM homes WHERE server = ?").bind(server);
    Ok(find.fetch_optional(db.conn().await?).await?.unwrap_or_default())
}

/// Up to `most` servers whose homes are due, those that have waited longest first.
pub async fn homes_due(db: &mut Db, now: WallTime, most: usize) -> Result<Vec<ServerId>> {
    let sql = "SELECT server FROM homes INDEXED BY homes_due WHERE due_at <= ? ORDER BY due_at LIMIT ?";
    query_scalar(sql).bind(now).bind(most as i64).fetch_all(db.conn().await?).await
}

/// Makes `channel` the home of a stored server.
pub async fn choose_channel(db: &mut Db, server: ServerId, channel: ChannelId, now: WallTime) -> Result<()> {
    let sql = "INSERT INTO homes (server, channel, chosen_at) VALUES (?1, ?2, ?3) ON CONFLICT DO
               UPDATE SET channel = ?2, chosen_at = ?3, lost_channel = NULL, changes = changes + 1, rests_until = 0";
    db.execute(query(sql).bind(server).bind(channel).bind(now)).await.map(drop)
}

pub async fn turn_off(db: &mut Db, server: ServerId) -> Result<()> {
    let sql =
        "UPDATE homes SET channel = NULL, lost_channel = NULL, changes = changes + 1, rests_until = 0 WHERE server = ?";
    db.execute(query(sql).bind(server)).await.map(drop)
}

/// Turns off the home in `channel`, if there is one, and keeps the reason for the admins.
pub async fn lose_channel(db: &mut Db, channel: ChannelId) -> Result<()> {
    let sql = "UPDATE homes SET channel = NULL, lost_channel = ?1, changes = changes + 1 WHERE channel = ?1";
    db.execute(query(sql).bind(channel)).await.map(drop)
}

/// Whether a server has a home, and also a lobby or a tournament that its panel may show.
pub async fn has_listings(db: &mut Db, server: ServerId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM homes WHERE server = ?1 AND channel NOTNULL AND (
                   EXISTS (SELECT 1 FROM games WHERE server = ?1 AND stage = 'lobby')
                   OR EXISTS (SELECT 1 FROM tournaments WHERE server = ?1 AND open)))";
    query_scalar(sql).bind(server).fetch_one(db.conn().await?).await
}

/// Counts a change that happened outside the database.
pub async fn note_change(db: &mut Db, server: ServerId) -> Result<()> {
    db.execute(query("UPDATE homes SET changes = changes + 1 WHERE server = ?").bind(server)).await.map(drop)
}

pub async fn save_messages(db: &mut Db, home: &Home) -> Result<()> {
    let update = query("UPDATE homes SET messages = ? WHERE server = ?");
    db.execute(update.bind(json_of(&home.messages)).bind(home.server)).await.map(drop)
}

/// Stores the outcome of an update. A change that came after `home` was read makes it due again at `rests_until`.
pub async fn finish_update(db: &mut Db, home: &Home, rests_until: WallTime, next_at: Option<WallTime>) -> Result<()> {
    let sql = "UPDATE homes SET messages = ?, seen_changes = ?, rests_until = ?, next_at = ? WHERE server = ?";
    let update = query(sql).bind(json_of(&home.messages)).bind(home.changes).bind(rests_until).bind(next_at);
    db.execute(update.bind(home.server)).await.map(drop)
}

/// Puts a home's update off, without reading the home.
pub async fn postpone(db: &mut Db, server: ServerId, until: WallTime) -> Result<()> {
    let sql = "UPDATE homes SET rests_until = ?1, next_at = ?1 WHERE server = ?2";
    db.execute(query(sql).bind(until).bind(server)).await.map(drop)
}
