//! How much a server plays.

use sqlx::query_as;

use crate::base::ids::ServerId;
use crate::base::time::WallTime;
use crate::store::{Db, Result};

/// Only this many of the newest tables are read, since the count holds up the one writer.
const MOST_TABLES: i64 = 5_000;

/// The games that a server began in some period, and the members who played in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activity {
    pub games: i64,
    pub players: i64,
    /// Whether the period has more tables than were read.
    pub is_partial: bool,
}

/// Counts the games that were opened since a moment, have begun and are not void.
pub async fn activity(db: &mut Db, server: ServerId, since: WallTime) -> Result<Activity> {
    let sql = "WITH recent AS MATERIALIZED (
                   SELECT id, stage NOT IN ('lobby', 'cancelled') AND NOT void AS counts
                   FROM (SELECT id, stage, void, created_at FROM games INDEXED BY games_by_server
                         WHERE server = ?1 ORDER BY id DESC LIMIT ?3)
                   WHERE created_at >= ?2)
               SELECT (SELECT count(*) FROM recent WHERE counts),
                      (SELECT count(DISTINCT member) FROM recent CROSS JOIN seats ON game = id WHERE counts),
                      (SELECT count(*) = ?3 FROM recent)";
    let count = query_as(sql).bind(server).bind(since).bind(MOST_TABLES);
    let (games, players, is_partial) = count.fetch_one(db.conn().await?).await?;
    Ok(Activity { games, players, is_partial })
}
