//! The bot's own bookkeeping: its clock, and which requests it has handled.

use sqlx::{query, query_as, query_scalar};

use super::{Db, Result};
use crate::base::ids::{RequestId, TableId};
use crate::base::time::{Now, PlayTime, WallTime};

impl Db {
    /// Returns the stored clock reading, which is the last time at which players were known to be able to reach the
    /// bot.
    pub async fn clock(&mut self) -> Result<Option<Now>> {
        let stored = query_as("SELECT seen_at, seen_at - lost FROM clock").fetch_optional(self.conn().await?).await?;
        Ok(stored.map(|(wall, play)| Now { wall, play }))
    }

    pub async fn set_clock(&mut self, now: Now) -> Result<()> {
        self.execute(query("REPLACE INTO clock VALUES (1, ?1, ?1 - ?2)").bind(now.wall).bind(now.play)).await.map(drop)
    }

    /// Sets when the scheduler next wakes a table. Any change to the table overwrites this time.
    pub async fn set_wake(&mut self, id: TableId, at: Option<PlayTime>) -> Result<()> {
        self.execute(query("UPDATE games SET wake_at = ? WHERE id = ?").bind(at).bind(id)).await.map(drop)
    }

    /// Makes the scheduler wake a table on its next tick.
    pub async fn wake_soon(&mut self, id: TableId) -> Result<()> {
        self.set_wake(id, Some(PlayTime::default())).await
    }

    /// Records a request as handled. Returns false if it had already been handled.
    pub async fn record_request(&mut self, id: RequestId, at: WallTime) -> Result<bool> {
        if self.writing()?.cache()?.request_floor.is_none() {
            let newest =
                query_scalar("SELECT coalesce(max(id), 0) FROM requests").fetch_one(self.conn().await?).await?;
            self.writing()?.cache()?.request_floor = Some(newest);
        }

        let is_handled = match self.writing()?.cache()?.has_handled(id) {
            Some(known) => known,
            None => {
                let find = query_scalar("SELECT EXISTS (SELECT 1 FROM requests WHERE id = ?)").bind(id);
                find.fetch_one(self.conn().await?).await?
            }
        };

        if !is_handled {
            let lock = self.writing()?;
            lock.queued.requests.push((id, at));
            lock.staged.request = Some(id);
        }
        Ok(!is_handled)
    }

    /// Deletes a batch of the request ids recorded before `before`, and returns whether that was the last batch. Ids
    /// grow with time, so only the lowest ids are read.
    pub async fn forget_some_requests(&mut self, before: WallTime) -> Result<bool> {
        const MOST: u32 = 2_000;
        let sql = "DELETE FROM requests WHERE at < ? AND id IN (SELECT id FROM requests ORDER BY id LIMIT ?)";
        Ok(self.execute(query(sql).bind(before).bind(MOST)).await? < u64::from(MOST / 2))
    }
}
