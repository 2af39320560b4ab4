//! The SQL for alerts, and for a member's own offers.

use std::time::Duration;

use sqlx::{Row, query, query_scalar};

use crate::base::delivery::Posted;
use crate::base::ids::{MemberId, RoleId, ServerId, TableId};
use crate::base::time::{Now, WallTime};
use crate::store::columns::{json_in, json_of};
use crate::store::{Db, Result};

/// Returns up to `most` members, with their roles, who want alerts, have had none for `quiet_for` and are not away.
/// Those who have waited longest come first.
pub async fn members_to_alert(
    db: &mut Db,
    server: ServerId,
    quiet_for: Duration,
    now: Now,
    most: u32,
) -> Result<Vec<(MemberId, Vec<RoleId>)>> {
    let sql = "SELECT id, roles FROM members m INDEXED BY members_to_alert
               WHERE server = ? AND alerts AND alerted_at <= ? AND roles NOTNULL
               AND NOT EXISTS (SELECT 1 FROM absences WHERE member = m.id AND until > ?) ORDER BY alerted_at LIMIT ?";
    let rows = query(sql)
        .bind(server)
        .bind(now.wall - quiet_for)
        .bind(now.play)
        .bind(most)
        .fetch_all(db.conn().await?)
        .await?;
    rows.iter().map(|row| Ok((row.try_get("id")?, json_in(row, "roles")?))).collect()
}

pub async fn add_alert(db: &mut Db, game: TableId, posted: Posted) -> Result<()> {
    let insert = query("REPLACE INTO alerts VALUES (?, ?, ?)").bind(game).bind(posted.channel).bind(posted.message);
    db.execute(insert).await.map(drop)
}

/// Deletes the record of a table's alert, and returns the alert's message.
pub async fn take_alert(db: &mut Db, game: TableId) -> Result<Option<Posted>> {
    let delete = sqlx::query_as("DELETE FROM alerts WHERE game = ? RETURNING channel, message").bind(game);
    let taken = delete.fetch_all(db.conn_without_flush().await?).await?.pop();
    Ok(taken.map(|(channel, message)| Posted { channel, message }))
}

pub async fn note_alerted(db: &mut Db, server: ServerId, members: &[MemberId], now: WallTime) -> Result<()> {
    let sql = "UPDATE members SET alerted_at = ? WHERE server = ? AND id IN (SELECT value FROM json_each(?))";
    db.execute(query(sql).bind(now).bind(server).bind(json_of(members))).await.map(drop)
}

/// Returns the lobbies at the `live` pace in which a member has a seat, on any server.
pub async fn live_lobbies_of(db: &mut Db, member: MemberId) -> Result<Vec<TableId>> {
    let sql = "SELECT g.id FROM seats s INDEXED BY seats_pending CROSS JOIN games g ON g.id = s.game
               WHERE s.member = ? AND (s.sitting OR NOT s.ready) AND g.stage = 'lobby' AND g.pace = 'live'";
    query_scalar(sql).bind(member).fetch_all(db.conn_without_flush().await?).await
}
