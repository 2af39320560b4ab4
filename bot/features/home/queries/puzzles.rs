//! A whole server's daily puzzles.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use crate::base::ids::ServerId;
use crate::features::home::model::{DayResults, PuzzleResult};
use crate::store::columns::{json_in, name_in};
use crate::store::{Db, Result};

/// No post has room for more names than this.
const MOST_NAMED: u32 = 60;

/// The latest day on which a member finished a puzzle.
pub async fn last_finished_day(db: &mut Db, server: ServerId) -> Result<Option<i64>> {
    let sql = "SELECT max(day) FROM puzzles INDEXED BY puzzles_finished WHERE server = ? AND finished";
    query_scalar(sql).bind(server).fetch_one(db.conn().await?).await
}

/// Counts the days in a row on which any member solved a puzzle, ending with `day` or the day before it.
/// A day that a change of time zone cut short does not break the streak.
pub async fn server_streak(db: &mut Db, server: ServerId, day: i64) -> Result<i64> {
    let sql = "WITH RECURSIVE streak (day, solved) AS (
                   SELECT ?2 + 1, 0
                   UNION ALL
                   SELECT streak.day - 1, EXISTS (SELECT 1 FROM puzzles p INDEXED BY puzzles_finished
                                                  WHERE p.server = ?1 AND p.day = streak.day - 1 AND p.finished AND p.solved)
                   FROM streak
                   WHERE streak.solved OR streak.day >= ?2 OR (?1, streak.day) IN (SELECT server, day FROM short_days WHERE server = ?1))
               SELECT sum(solved) FROM streak";
    query_scalar(sql).bind(server).bind(day).fetch_one(db.conn().await?).await
}

/// A day's results, those with the fewest wrong moves first. A member is named only if they shared the result or
/// opened the puzzle from the daily post.
pub async fn day_results(db: &mut Db, server: ServerId, day: i64) -> Result<DayResults> {
    let sql = "SELECT count(DISTINCT member) FROM puzzles INDEXED BY puzzles_finished WHERE server = ? AND day = ? AND finished";
    let members = query_scalar(sql).bind(server).bind(day).fetch_one(db.conn().await?).await?;

    let sql = "SELECT m.name, p.kind, p.tries FROM puzzles p INDEXED BY puzzles_finished
               CROSS JOIN members m ON (m.server, m.id) = (p.server, p.member)
               WHERE p.server = ?1 AND p.day = ?2 AND p.finished AND (p.shared OR p.listed)
               AND p.member NOT IN (SELECT member FROM exclusions WHERE server = ?1)
               ORDER BY p.solved DESC, (SELECT count(*) FROM json_each(p.tries) WHERE value <> 'right'), m.name, m.id
               LIMIT ?3";
    let rows = query(sql).bind(server).bind(day).bind(MOST_NAMED).fetch_all(db.conn().await?).await?;
    let result = |row: &SqliteRow| {
        Ok(PuzzleResult { name: row.try_get("name")?, kind: name_in(row, "kind")?, tries: json_in(row, "tries")? })
    };
    Ok(DayResults { members, named: rows.iter().map(result).collect::<Result<_>>()? })
}
