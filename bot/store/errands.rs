//! The list of errands.

use sqlx::{query, query_as};

use super::columns::json_of;
use super::model::{DueErrand, Errand};
use super::{Db, Result};
use crate::base::time::WallTime;

impl Db {
    pub async fn add_errand(&mut self, errand: &Errand, now: WallTime) -> Result<()> {
        let insert = query("INSERT INTO errands (queue, errand, added_at, due_at) VALUES (?1, ?2, ?3, ?3)");
        self.execute(insert.bind(errand.queue()).bind(json_of(errand)).bind(now)).await.map(drop)
    }

    /// Some errands that are due and first in their queues. One that cannot be read is passed over.
    pub async fn errands_due(&mut self, now: WallTime, most: u32) -> Result<Vec<DueErrand>> {
        let sql = "SELECT id, errand, added_at, failures FROM errands e INDEXED BY errands_due
                   WHERE due_at <= ? AND id = (SELECT min(id) FROM errands WHERE queue = e.queue) LIMIT ?";
        let rows: Vec<(i64, String, WallTime, u32)> =
            query_as(sql).bind(now).bind(most).fetch_all(self.lagging_conn().await?).await?;
        let read = |(id, json, added_at, failures): (i64, String, WallTime, u32)| {
            Some(DueErrand { id, errand: serde_json::from_str(&json).ok()?, added_at, failures })
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// Takes an errand off the list, or leaves it there until `again_at`.
    pub async fn settle_errand(&mut self, id: i64, again_at: Option<WallTime>) -> Result<()> {
        let sql = "DELETE FROM errands WHERE id = ?1 AND ?2 IS NULL;
                   UPDATE errands SET due_at = ?2, failures = failures + 1 WHERE id = ?1";
        self.execute(query(sql).bind(id).bind(again_at)).await.map(drop)
    }

    pub async fn drop_errands_before(&mut self, moment: WallTime) -> Result<()> {
        self.execute(query("DELETE FROM errands WHERE added_at < ?").bind(moment)).await.map(drop)
    }
}
