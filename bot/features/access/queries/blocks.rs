//! The SQL for blocks between members.

use std::collections::HashSet;

use sqlx::{query, query_scalar};

use crate::base::ids::{MemberId, ServerId, TableId};
use crate::store::{Db, Result, pseudonyms};

pub async fn block(db: &mut Db, blocker: MemberId, blocked: MemberId) -> Result<()> {
    let key = pseudonyms::key(db).await?;
    let insert = query("REPLACE INTO blocks VALUES (?, ?, ?)").bind(key.of(blocker)).bind(key.of(blocked));
    db.execute(insert.bind(blocked)).await.map(drop)
}

/// Lifts a block, and returns whether there was one.
pub async fn unblock(db: &mut Db, blocker: MemberId, blocked: MemberId) -> Result<bool> {
    let key = pseudonyms::key(db).await?;
    let delete = query("DELETE FROM blocks WHERE blocker = ? AND blocked = ?");
    Ok(db.execute(delete.bind(key.of(blocker)).bind(key.of(blocked))).await? > 0)
}

pub async fn has_blocked(db: &mut Db, blocker: MemberId, blocked: MemberId) -> Result<bool> {
    let key = pseudonyms::key(db).await?;
    let select = query_scalar("SELECT EXISTS (SELECT 1 FROM blocks WHERE blocker = ? AND blocked = ?)");
    select.bind(key.of(blocker)).bind(key.of(blocked)).fetch_one(db.conn_without_flush().await?).await
}

/// Returns the members whom `blocker` has blocked. An entry is `None` if that member's id has been erased.
pub async fn blocked_by(db: &mut Db, blocker: MemberId) -> Result<Vec<Option<MemberId>>> {
    let blocker = pseudonyms::key(db).await?.of(blocker);
    let select = query_scalar("SELECT member FROM blocks WHERE blocker = ? ORDER BY member NULLS LAST");
    select.bind(blocker).fetch_all(db.conn_without_flush().await?).await
}

/// Returns a predicate that says whether another member must be kept apart from `member`. That is so if either has
/// blocked the other, or if the other member is banned.
pub async fn kept_apart(db: &mut Db, server: ServerId, member: MemberId) -> Result<impl Fn(MemberId) -> bool + use<>> {
    let key = pseudonyms::key(db).await?;
    let sql = "SELECT blocked FROM blocks WHERE blocker = ?1
               UNION ALL SELECT blocker FROM blocks WHERE blocked = ?1
               UNION ALL SELECT pseudonym FROM sanctions WHERE server = ?2 AND sanction = 'ban'";
    let select = query_scalar::<_, i64>(sql).bind(key.of(member)).bind(server);
    let apart: HashSet<i64> = select.fetch_all(db.conn_without_flush().await?).await?.into_iter().collect();
    Ok(move |other| apart.contains(&key.of(other)))
}

/// Returns the last host of a table's lobby, or `None` if that member has been erased.
pub async fn last_host(db: &mut Db, table: TableId) -> Result<Option<MemberId>> {
    query_scalar("SELECT host FROM games WHERE id = ?").bind(table).fetch_one(db.conn().await?).await
}
