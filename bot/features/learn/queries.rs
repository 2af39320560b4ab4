//! The SQL for members' attempts at puzzles.

use std::ops::RangeInclusive;

use serde_json::{Value, json};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as, query_scalar};

use super::model::{Attempt, Practice, Solver};
use crate::base::ids::{MemberId, ServerId};
use crate::base::kind::Kind;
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

/// Returns a solver's attempt, which is empty before their first try.
pub async fn attempt(db: &mut Db, solver: Solver) -> Result<Attempt> {
    let find = query("SELECT * FROM puzzles WHERE (member, server, kind, day) = (?, ?, ?, ?)")
        .bind(solver.member)
        .bind(solver.server)
        .bind(solver.kind.to_string())
        .bind(solver.day);
    find.fetch_optional(db.conn().await?).await?.as_ref().map_or_else(|| Ok(Attempt::default()), attempt_in)
}

/// Stores a solver's attempt. The member must already be stored.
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

/// Returns the solver's day, or a later day whose puzzle they began before a change of time zone put the server's date
/// back.
pub async fn day_reached(db: &mut Db, solver: Solver) -> Result<i64> {
    let sql = "SELECT coalesce(max(day), ?4) FROM puzzles
               WHERE (member, server, kind) = (?1, ?2, ?3) AND day BETWEEN ?4 AND ?4 + 2";
    let find = query_scalar(sql).bind(solver.member).bind(solver.server).bind(solver.kind.to_string());
    find.bind(solver.day).fetch_one(db.conn().await?).await
}

/// Returns how many days in a row were solved just before the solver's day. A missed day does not break the streak if a
/// change of time zone cut it short.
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

/// Records the days that a change of time zone skipped or cut short for a stored server.
pub async fn add_short_days(db: &mut Db, server: ServerId, days: RangeInclusive<i64>) -> Result<()> {
    for day in days {
        db.execute(query("INSERT OR IGNORE INTO short_days VALUES (?, ?)").bind(server).bind(day)).await?;
    }
    Ok(())
}

fn practice_in(row: &SqliteRow) -> Result<Practice> {
    let attempt = Attempt {
        line: json_in(row, "line")?,
        tries: json_in(row, "tries")?,
        finished: row.try_get("finished")?,
        solved: row.try_get("solved")?,
        ..Attempt::default()
    };
    Ok(Practice {
        solved: row.try_get("total_solved")?,
        turns: row.try_get("turns")?,
        seed: row.try_get("seed")?,
        attempt,
    })
}

/// Returns a member's practice at a game, if they have opened a practice puzzle.
pub async fn practice(db: &mut Db, server: ServerId, member: MemberId, kind: Kind) -> Result<Option<Practice>> {
    let sql = "SELECT * FROM practice WHERE (member, server, kind) = (?, ?, ?)";
    let find = query(sql).bind(member).bind(server).bind(kind.to_string());
    find.fetch_optional(db.conn().await?).await?.as_ref().map(practice_in).transpose()
}

/// Stores a member's practice. The member must already be stored.
pub async fn save_practice(
    db: &mut Db,
    server: ServerId,
    member: MemberId,
    kind: Kind,
    practice: &Practice,
) -> Result<()> {
    let sql = "REPLACE INTO practice (member, server, kind, total_solved, turns, seed, line, tries, finished, solved)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let save = query(sql)
        .bind(member)
        .bind(server)
        .bind(kind.to_string())
        .bind(practice.solved)
        .bind(practice.turns)
        .bind(practice.seed)
        .bind(json!(practice.attempt.line).to_string())
        .bind(json!(practice.attempt.tries).to_string())
        .bind(practice.attempt.finished)
        .bind(practice.attempt.solved);
    save.execute(db.conn().await?).await.map(drop)
}

/// Exports a member's attempts at daily puzzles and then their practice, from every server.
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
    let daily = find.fetch_all(db.conn().await?).await?;

    let find = query("SELECT * FROM practice WHERE member = ? ORDER BY server, kind").bind(member);
    let export_practice = |row: &SqliteRow| {
        Ok(json!({
            "server": row.try_get::<ServerId, _>("server")?.to_string(),
            "game": row.try_get::<&str, _>("kind")?,
            "practice": practice_in(row)?,
        }))
    };
    let practice = find.fetch_all(db.conn().await?).await?;
    daily.iter().map(export).chain(practice.iter().map(export_practice)).collect()
}
