//! Members' attempts at the daily puzzles.

use serde_json::{Value, json};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::columns::json_in;
use super::{Db, Result};
use crate::ids::{MemberId, ServerId};
use crate::model::{Attempt, Solver};

fn attempt_in(row: &SqliteRow) -> Result<Attempt> {
    Ok(Attempt {
        line: json_in(row, "line")?,
        tries: json_in(row, "tries")?,
        solved: row.try_get("solved")?,
        shared: row.try_get("shared")?,
    })
}

impl Db {
    /// A solver's attempt, which is empty before their first try.
    pub async fn attempt(&mut self, solver: Solver) -> Result<Attempt> {
        let find = query("SELECT * FROM puzzles WHERE (member, server, kind, day) = (?, ?, ?, ?)")
            .bind(solver.member)
            .bind(solver.server)
            .bind(solver.kind.to_string())
            .bind(solver.day);
        find.fetch_optional(self.conn().await?).await?.as_ref().map_or_else(|| Ok(Attempt::default()), attempt_in)
    }

    /// Stores the attempt of a stored member.
    pub async fn save_attempt(&mut self, solver: Solver, attempt: &Attempt) -> Result<()> {
        let sql = "REPLACE INTO puzzles (member, server, kind, day, line, tries, solved, shared) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let save = query(sql)
            .bind(solver.member)
            .bind(solver.server)
            .bind(solver.kind.to_string())
            .bind(solver.day)
            .bind(json!(attempt.line).to_string())
            .bind(json!(attempt.tries).to_string())
            .bind(attempt.solved)
            .bind(attempt.shared);
        save.execute(self.conn().await?).await.map(drop)
    }

    /// How many days in a row were solved just before the solver's day.
    pub async fn streak_before(&mut self, solver: Solver) -> Result<usize> {
        let sql =
            "SELECT day FROM puzzles WHERE (member, server, kind) = (?, ?, ?) AND day < ? AND solved ORDER BY day DESC";
        let days =
            query_scalar(sql).bind(solver.member).bind(solver.server).bind(solver.kind.to_string()).bind(solver.day);
        let days: Vec<i64> = days.fetch_all(self.conn().await?).await?;
        Ok(days.into_iter().zip(1..).take_while(|&(day, ago)| day == solver.day - ago).count())
    }

    /// Every attempt of a member's, in every server.
    pub async fn puzzle_export(&mut self, member: MemberId) -> Result<Value> {
        let find = query("SELECT * FROM puzzles WHERE member = ? ORDER BY server, kind, day").bind(member);
        let export = |row: &SqliteRow| {
            Ok(json!({
                "server": row.try_get::<ServerId, _>("server")?.to_string(),
                "game": row.try_get::<&str, _>("kind")?,
                "day": row.try_get::<i64, _>("day")?,
                "attempt": attempt_in(row)?,
            }))
        };
        find.fetch_all(self.conn().await?).await?.iter().map(export).collect()
    }
}
