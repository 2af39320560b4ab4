//! The tournaments that a home panel chooses from.

use sqlx::query_as;

use crate::base::ids::{ChannelId, ServerId, TournamentId};
use crate::store::{Db, Result};

/// A server's open tournaments, each with its channel and whether it is running. The earliest start comes first.
pub async fn open_tournaments(db: &mut Db, server: ServerId) -> Result<Vec<(TournamentId, ChannelId, bool)>> {
    let sql = "SELECT id, channel, phase NOT IN ('signup', 'check-in')
               FROM tournaments INDEXED BY tournaments_open_in_server
               WHERE server = ? AND open ORDER BY plan ->> 'starts' NULLS LAST, id";
    query_as(sql).bind(server).fetch_all(db.conn().await?).await
}
