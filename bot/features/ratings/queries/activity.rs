//! The SQL that marks the members who have stopped playing.
//!
//! A member's inactivity is measured against their leaderboard's latest game. So a closed season never changes, and a
//! server on which nobody plays keeps its medals.

use sqlx::query;

use crate::base::ids::ServerId;
use crate::base::kind::Kind;
use crate::store::{Db, Result};
use crate::table::rating::INACTIVE_AFTER;

const RATINGS_PER_STEP: usize = 100;

/// Marks one batch of inactive members, in the all-time ratings and in the season of the latest game. Returns whether
/// there may be more.
pub async fn mark_some_inactive(db: &mut Db, server: ServerId, kind: Kind) -> Result<bool> {
    let sql = "UPDATE ratings SET inactive = 1 WHERE (server, member, kind, season) IN (
                   SELECT r.server, r.member, r.kind, r.season
                   FROM (SELECT season, at FROM rated_games WHERE (server, kind) = (?1, ?2) ORDER BY sequence DESC LIMIT 1) latest
                   CROSS JOIN ratings r INDEXED BY ratings_active
                   WHERE r.server = ?1 AND r.kind = ?2 AND r.season IN (0, latest.season)
                       AND NOT r.inactive AND r.played_at < latest.at - ?3 LIMIT ?4)";
    let mark = query(sql).bind(server).bind(kind.to_string()).bind(INACTIVE_AFTER.as_secs().cast_signed());
    Ok(db.execute(mark.bind(RATINGS_PER_STEP as i64)).await? == RATINGS_PER_STEP as u64)
}
