//! The SQL for members' absences.

use std::time::Duration;

use sqlx::{query, query_as};

use crate::base::ids::MemberId;
use crate::base::time::PlayTime;
use crate::features::members::absence::{AWAY_YEAR, Absence};
use crate::store::cache::Outdated;
use crate::store::{Db, Result};
use crate::table::PublicTable;

pub async fn absence(db: &mut Db, member: MemberId, now: PlayTime) -> Result<Absence> {
    let sql = "SELECT max(until), coalesce(sum(min(until, ?2) - max(since, ?3)), 0)
               FROM absences WHERE member = ?1 AND until > ?3";
    let find = query_as(sql).bind(member).bind(now).bind(now - AWAY_YEAR);
    let (until, spent): (Option<PlayTime>, i64) = find.fetch_one(db.conn_without_flush().await?).await?;
    Ok(Absence { until: until.filter(|&until| until > now), spent: Duration::from_secs(spent.try_into().unwrap_or(0)) })
}

/// Ends any current absence, and begins one that lasts until `until`.
pub async fn set_away(db: &mut Db, member: MemberId, now: PlayTime, until: PlayTime) -> Result<()> {
    let sql = "DELETE FROM absences WHERE member = ?1 AND until <= ?4;
               UPDATE absences SET until = ?2 WHERE member = ?1 AND until > ?2;
               REPLACE INTO absences SELECT ?1, ?2, ?3 WHERE ?3 > ?2";
    let change = query(sql).bind(member).bind(now).bind(until).bind(now - AWAY_YEAR);
    db.execute_outdating(change, Outdated::Member(member)).await
}

/// Loads the preferences and absences of a table's members, so that newly seated players have them as they would in a
/// table read from the database.
pub async fn fill_in_members(db: &mut Db, table: &mut PublicTable) -> Result<()> {
    let sql = "SELECT notifications, confirm, (SELECT max(until) FROM absences WHERE member = id)
               FROM members WHERE server = ? AND id = ?";
    for participant in table.participants.iter_mut().filter(|participant| participant.id().is_some()) {
        let find = query_as(sql).bind(table.place.server).bind(participant.id());
        if let Some(stored) = find.fetch_optional(db.conn_without_flush().await?).await? {
            (participant.wants_notifications, participant.confirms_moves, participant.away_until) = stored;
        }
    }
    Ok(())
}
