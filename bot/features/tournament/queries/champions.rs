//! Who holds the champion's role.

use sqlx::{query, query_as};

use crate::base::ids::{MemberId, RoleId, ServerId};
use crate::store::{Db, Result};

/// Forgets who holds the role in a server, and returns them with the role that each was given.
pub async fn clear_champions(db: &mut Db, server: ServerId) -> Result<Vec<(MemberId, RoleId)>> {
    let clear = query_as("DELETE FROM champions WHERE server = ? RETURNING member, role");
    clear.bind(server).fetch_all(db.conn().await?).await
}

/// Forgets that a member holds the role, in one server or in all, and returns those servers with their roles.
pub async fn clear_champion(db: &mut Db, member: MemberId, only: Option<ServerId>) -> Result<Vec<(ServerId, RoleId)>> {
    let sql = "DELETE FROM champions WHERE member = ?1 AND server IN (
                   SELECT server FROM members WHERE id = ?1 AND server = coalesce(?2, server)) RETURNING server, role";
    query_as(sql).bind(member).bind(only).fetch_all(db.conn().await?).await
}

/// Records that a member holds the role. Returns false if the member has been erased.
pub async fn add_champion(db: &mut Db, server: ServerId, member: MemberId, role: RoleId) -> Result<bool> {
    let sql = "REPLACE INTO champions SELECT server, id, ? FROM members WHERE server = ? AND id = ?";
    Ok(db.execute(query(sql).bind(role).bind(server).bind(member)).await? > 0)
}
