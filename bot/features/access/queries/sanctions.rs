//! The SQL for bans, and for the other sanctions that are kept after a member is erased.

use sqlx::{query, query_scalar};

use crate::base::ids::{MemberId, ServerId, TournamentId};
use crate::store::{Db, Result, pseudonyms};

/// A moderator's decision against a member. Its `Display` form is stored in the database.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Sanction {
    Ban,
    /// The member was excluded from the standings when they were erased.
    Exclusion,
    /// The member had been removed from this tournament when they were erased.
    #[strum(to_string = "removal-{0}")]
    Removal(TournamentId),
}

pub async fn has_sanction(db: &mut Db, server: ServerId, member: MemberId, sanction: Sanction) -> Result<bool> {
    let pseudonym = pseudonyms::key(db).await?.of(member);
    let sql = "SELECT EXISTS (SELECT 1 FROM sanctions WHERE server = ? AND sanction = ? AND pseudonym = ?)";
    let select = query_scalar(sql).bind(server).bind(sanction.to_string()).bind(pseudonym);
    select.fetch_one(db.conn_without_flush().await?).await
}

/// Bans a member from a stored server, and returns whether the ban is new.
pub async fn ban(db: &mut Db, server: ServerId, member: MemberId) -> Result<bool> {
    let pseudonym = pseudonyms::key(db).await?.of(member);
    let insert = query("INSERT OR IGNORE INTO sanctions VALUES (?, 'ban', ?, ?)");
    Ok(db.execute(insert.bind(server).bind(pseudonym).bind(member)).await? > 0)
}

/// Lifts a sanction, and returns whether there was one.
pub async fn lift(db: &mut Db, server: ServerId, member: MemberId, sanction: Sanction) -> Result<bool> {
    let pseudonym = pseudonyms::key(db).await?.of(member);
    let delete = query("DELETE FROM sanctions WHERE server = ? AND sanction = ? AND pseudonym = ?");
    Ok(db.execute(delete.bind(server).bind(sanction.to_string()).bind(pseudonym)).await? > 0)
}

/// Returns a server's banned members. An entry is `None` if that member's id has been erased.
pub async fn banned(db: &mut Db, server: ServerId) -> Result<Vec<Option<MemberId>>> {
    let sql = "SELECT member FROM sanctions WHERE server = ? AND sanction = 'ban' ORDER BY member NULLS LAST";
    query_scalar(sql).bind(server).fetch_all(db.conn_without_flush().await?).await
}

/// Excludes a stored member from the standings again, if they were excluded when they were erased.
pub async fn restore_exclusion(db: &mut Db, server: ServerId, member: MemberId) -> Result<()> {
    if lift(db, server, member, Sanction::Exclusion).await? {
        db.execute(query("INSERT OR IGNORE INTO exclusions VALUES (?, ?)").bind(server).bind(member)).await?;
    }
    Ok(())
}
