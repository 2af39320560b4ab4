//! The SQL that decides whether a ping may be sent.

use sqlx::{query, query_as, query_scalar};

use crate::base::ids::{MemberId, ServerId};
use crate::base::time::WallTime;
use crate::store::columns::json_of;
use crate::store::{Db, Result, pseudonyms};
use crate::table::PublicTable;

/// Returns those of `members` who have turned notifications off.
pub async fn muted(db: &mut Db, server: Option<ServerId>, members: &[MemberId]) -> Result<Vec<MemberId>> {
    let sql = "SELECT m.id FROM json_each(?) CROSS JOIN members m ON (m.server, m.id) = (?, value)
               WHERE NOT m.notifications";
    query_scalar(sql).bind(json_of(members)).bind(server).fetch_all(db.conn_without_flush().await?).await
}

/// The part of their ping budget that a member has used.
pub struct Spent {
    pub to_receiver: usize,
    pub other_receivers: usize,
}

/// Counts the pings from `sender` to `receiver` after `since`, and the other members whom `sender` pinged after
/// `others_since`.
pub async fn spent(
    db: &mut Db,
    sender: MemberId,
    receiver: MemberId,
    since: WallTime,
    others_since: WallTime,
) -> Result<Spent> {
    let key = pseudonyms::key(db).await?;
    let sql = "SELECT count(*) FILTER (WHERE receiver = ?2 AND at > ?3),
                      count(DISTINCT receiver) FILTER (WHERE receiver <> ?2 AND at > ?4)
               FROM recent_pings WHERE sender = ?1";
    let select = query_as(sql).bind(key.of(sender)).bind(key.of(receiver)).bind(since).bind(others_since);
    let (to_receiver, other_receivers): (u32, u32) = select.fetch_one(db.conn_without_flush().await?).await?;
    Ok(Spent { to_receiver: to_receiver as usize, other_receivers: other_receivers as usize })
}

pub async fn note_ping(db: &mut Db, sender: MemberId, receiver: MemberId, now: WallTime) -> Result<()> {
    let key = pseudonyms::key(db).await?;
    let insert = query("INSERT INTO recent_pings VALUES (?, ?, ?)").bind(key.of(sender)).bind(key.of(receiver));
    db.execute(insert.bind(now)).await.map(drop)
}

pub async fn forget_pings(db: &mut Db, before: WallTime) -> Result<()> {
    db.execute(query("DELETE FROM recent_pings WHERE at <= ?").bind(before)).await.map(drop)
}

/// Returns whether the host of `table` has sent `member` another invitation after `since` that was not accepted.
pub async fn has_invited_in_vain(db: &mut Db, table: &PublicTable, member: MemberId, since: WallTime) -> Result<bool> {
    let sql = "SELECT EXISTS (
                   SELECT 1 FROM (SELECT game, ready FROM seats WHERE member = ? AND server = ? ORDER BY game DESC LIMIT 200) s
                   CROSS JOIN games g ON g.id = s.game WHERE NOT s.ready AND g.id <> ? AND g.host = ? AND g.created_at >= ?)";
    let select = query_scalar(sql).bind(member).bind(table.place.server).bind(table.id).bind(table.stage.host());
    select.bind(since).fetch_one(db.conn().await?).await
}
