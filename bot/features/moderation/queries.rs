//! Members whom a moderator has taken off a server's standings and titles.

use sqlx::{query, query_scalar};

use crate::base::ids::{MemberId, ServerId};
use crate::store::{Db, Result};

pub async fn is_excluded(db: &mut Db, server: ServerId, member: MemberId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM exclusions WHERE server = ? AND member = ?)";
    query_scalar(sql).bind(server).bind(member).fetch_one(db.conn().await?).await
}

pub async fn excluded(db: &mut Db, server: ServerId) -> Result<Vec<MemberId>> {
    let find = query_scalar("SELECT member FROM exclusions WHERE server = ?").bind(server);
    find.fetch_all(db.conn().await?).await
}

/// Takes a stored member off, or puts them back. Returns whether that changed anything.
pub async fn set_excluded(db: &mut Db, server: ServerId, member: MemberId, is_excluded: bool) -> Result<bool> {
    let sql = match is_excluded {
        true => "INSERT OR IGNORE INTO exclusions VALUES (?, ?)",
        false => "DELETE FROM exclusions WHERE server = ? AND member = ?",
    };
    Ok(db.execute(query(sql).bind(server).bind(member)).await? > 0)
}
