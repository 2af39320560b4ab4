//! The SQL that finds the channels that a server's games and settings refer to.

use sqlx::query_scalar;

use crate::base::ids::{ChannelId, ServerId};
use crate::store::{Db, Result};

/// Returns the channels and threads that hold a server's open tournaments, its games or its game room, or that its
/// settings allow.
pub async fn channels_in_use(db: &mut Db, server: ServerId) -> Result<Vec<ChannelId>> {
    let sql = "SELECT channel FROM tournaments INDEXED BY tournaments_open_in_server WHERE server = ?1 AND open
               UNION SELECT channel FROM games INDEXED BY games_open_in_server WHERE server = ?1 AND open
               UNION SELECT channel FROM homes WHERE server = ?1 AND channel NOTNULL
               UNION SELECT c.value FROM servers s, json_each(s.settings, '$.channels') c WHERE s.id = ?1
               ORDER BY 1";
    query_scalar(sql).bind(server).fetch_all(db.conn().await?).await
}

/// Returns the server that has `channel` on its list of allowed channels.
pub async fn server_that_allows(db: &mut Db, channel: ChannelId) -> Result<Option<ServerId>> {
    // Searching for the id's digits first avoids parsing every server's settings.
    let sql = "SELECT s.id FROM servers s WHERE instr(s.settings, ?1)
               AND EXISTS (SELECT 1 FROM json_each(s.settings, '$.channels') WHERE value = ?1)";
    query_scalar(sql).bind(channel).fetch_optional(db.conn().await?).await
}
