//! Members' attempts at the daily puzzles.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as, query_scalar};

use super::model::{Attempt, Solver};
use crate::base::ids::{MemberId, ServerId};
use crate::store::columns::json_in;
use crate::store::{Db, Result};

fn attempt_in(row: &SqliteRow) -> Result<Attempt> {
    Ok(Attempt {
        line: json_in(row, "line")?,
        tries: json_in(row, "tries")?,
        finished: row.try_get("finished")?,
        solved: row.try_get("solved")?,
        shared: row.try_get("shared")?,
        listed: row.try_get("listed")?,
    })
}

/// A solver's attempt, which is empty before their first try.
pub async fn attempt(db: &mut Db, solver: Solver) -> Result<Attempt> {
    let find = query("SELECT * FROM puzzles WHERE (member, server, kind, day) = (?, ?, ?, ?)")
        .bind(solver.member)
        .bind(solver.server)
        .bind(solver.kind.to_string())
        .bind(solver.day);
    find.fetch_optional(db.conn().await?).await?.as_ref().map_or_else(|| Ok(Attempt::default()), attempt_in)
}

/// Stores the attempt of a stored member.
pub async fn save_attempt(db: &mut Db, solver: Solver, attempt: &Attempt) -> Result<()> {
    let sql = "REPLACE INTO puzzles (member, server, kind, day, line, tries, finished, solved, shared, listed)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let save = query(sql)
        .bind(solver.member)
        .bind(solver.server)
        .bind(solver.kind.to_string())
        .bind(solver.day)
        .bind(json!(attempt.line).to_string())
        .bind(json!(attempt.tries).to_string())
        .bind(attempt.finished)
        .bind(attempt.solved)
        .bind(attempt.shared)
        .bind(attempt.listed);
    save.execute(db.conn().await?).await.map(drop)
}

/// The solver's day, or a later one that they began before the server's date was put back by a change of zone.
pub async fn day_reached(db: &mut Db, solver: Solver) -> Result<i64> {
    let sql = "SELECT coalesce(max(day), ?4) FROM puzzles
               WHERE (member, server, kind) = (?1, ?2, ?3) AND day BETWEEN ?4 AND ?4 + 2";
    let find = query_scalar(sql).bind(solver.member).bind(solver.server).bind(solver.kind.to_string());
    find.bind(solver.day).fetch_one(db.conn().await?).await
}

/// How many days in a row were solved just before the solver's day. A short day that was missed is passed over.
pub async fn streak_before(db: &mut Db, solver: Solver) -> Result<usize> {
    let sql = "SELECT day, max(solved) FROM (
                   SELECT day, solved FROM puzzles WHERE (member, server, kind) = (?1, ?2, ?3) AND solved
                   UNION ALL SELECT day, 0 FROM short_days WHERE server = ?2)
               WHERE day < ?4 GROUP BY day ORDER BY day DESC";
    let days = query_as(sql).bind(solver.member).bind(solver.server).bind(solver.kind.to_string()).bind(solver.day);
    let days: Vec<(i64, bool)> = days.fetch_all(db.conn().await?).await?;
    let unbroken = days.into_iter().zip(1..).take_while(|&((day, _), ago)| day == solver.day - ago);
    Ok(unbroken.filter(|&((_, solved), _)| solved).count())
}

/// Notes days that a stored server did not have in full.
pub async fn add_short_days(db: &mut Db, server: ServerId, days: RangeInclusive<i64>) -> Result<()> {
    for day in days {
        db.execute(query("INSERT OR IGNORE INTO short_days VALUES (?, ?)").bind(server).bind(day)).await?;
    }
    Ok(())
}

/// Every attempt of a member's, in every server.
pub async fn puzzle_export(db: &mut Db, member: MemberId) -> Result<Value> {
    let find = query("SELECT * FROM puzzles WHERE member = ? ORDER BY server, kind, day").bind(member);
    let export = |row: &SqliteRow| {
        Ok(json!({
            "server": row.try_get::<ServerId, _>("server")?.to_string(),
            "game": row.try_get::<&str, _>("kind")?,
            "day": row.try_get::<i64, _>("day")?,
            "attempt": attempt_in(row)?,
        }))
    };
    find.fetch_all(db.conn().await?).await?.iter().map(export).collect()
}
