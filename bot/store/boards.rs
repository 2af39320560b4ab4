//! Reads and writes the delivery state of boards.

use std::collections::HashMap;

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::columns::{json_in, json_of};
use super::queued::board_key;
use super::{Db, Result};
use crate::base::delivery::{BoardId, Delivery, Posted, Shown};
use crate::base::ids::{ChannelId, MessageId, TableId, TournamentId};

fn board_id(key: i64) -> BoardId {
    if key < 0 { BoardId::Tournament(TournamentId(-key)) } else { BoardId::Table(TableId(key)) }
}

fn decode(row: &SqliteRow) -> Result<Delivery> {
    let posted = |channel: &str, message: &str| -> Result<Option<Posted>> {
        let channel: Option<ChannelId> = row.try_get(channel)?;
        let message: Option<MessageId> = row.try_get(message)?;
        Ok(channel.zip(message).map(|(channel, message)| Posted { channel, message }))
    };
    Ok(Delivery {
        version: row.try_get("version")?,
        ping: json_in(row, "ping")?,
        ping_version: row.try_get("ping_version")?,
        wants_thread: row.try_get("wants_thread")?,
        clock_check: json_in(row, "clock_check")?,
        shown: Shown {
            version: row.try_get("shown_version")?,
            board: posted("board_channel", "board_message")?,
            ping: posted("ping_channel", "ping_message")?,
        },
    })
}

impl Db {
    pub async fn delivery(&mut self, id: BoardId) -> Result<Delivery> {
        Ok(self.deliveries(&[id]).await?.pop().unwrap_or_default())
    }

    /// Returns the delivery of each board, in the order of `ids`. A board that has been erased gets the default.
    pub async fn deliveries(&mut self, ids: &[BoardId]) -> Result<Vec<Delivery>> {
        let known: Vec<Option<Delivery>> = ids.iter().map(|&id| self.lock.as_ref()?.known_delivery(id)).collect();
        let missing = ids.iter().zip(&known).filter(|(_, known)| known.is_none()).map(|(&id, _)| board_key(id));
        let missing: Vec<i64> = missing.collect();

        let mut read = HashMap::new();
        if !missing.is_empty() {
            let find = query("SELECT boards.* FROM json_each(?) CROSS JOIN boards ON boards.id = value")
                .bind(json_of(&missing));
            for row in find.fetch_all(self.conn().await?).await? {
                read.insert(board_id(row.try_get("id")?), decode(&row)?);
            }
        }
        Ok(ids.iter().zip(known).map(|(id, known)| known.or(read.get(id).copied()).unwrap_or_default()).collect())
    }

    pub fn save_delivery(&mut self, id: BoardId, delivery: Delivery) -> Result<()> {
        let lock = self.writing()?;
        lock.queued.add_delivery(id, delivery);
        lock.staged.deliveries.insert(id, delivery);
        Ok(())
    }

    /// Marks a board as shown although it was not, so that nothing tries to send it again.
    pub async fn give_up_board(&mut self, id: BoardId) -> Result<()> {
        let mut delivery = self.delivery(id).await?;
        delivery.shown.version = delivery.version;
        self.save_delivery(id, delivery)
    }

    /// Returns the boards of a channel whose last change has not been shown.
    pub async fn boards_behind_in(&mut self, channel: ChannelId) -> Result<Vec<BoardId>> {
        let sql = "SELECT b.id FROM boards b INDEXED BY boards_behind WHERE shown_version < version
                   AND ? IN ((SELECT channel FROM games WHERE id = b.id), (SELECT channel FROM tournaments WHERE id = -b.id))";
        Ok(query_scalar(sql).bind(channel).fetch_all(self.conn().await?).await?.into_iter().map(board_id).collect())
    }

    /// Returns up to `most` open, reachable boards that may show a deadline, each with its key. It starts after the key
    /// `after`.
    pub async fn boards_with_deadlines(&mut self, after: i64, most: u32) -> Result<Vec<(i64, BoardId)>> {
        let sql = "SELECT key FROM (
                       SELECT id AS key, server FROM games INDEXED BY games_open_in_server
                       WHERE open AND id > ?1 AND NOT locked
                           AND (stage <> 'running' OR pace <> 'none' OR id IN (SELECT game FROM crowds))
                       UNION ALL
                       SELECT -id, server FROM tournaments INDEXED BY tournaments_open_in_server WHERE open AND -id > ?1)
                   WHERE EXISTS (SELECT 1 FROM servers WHERE id = server AND frozen_at IS NULL AND outside IS NULL)
                   ORDER BY key LIMIT ?2";
        let keys: Vec<i64> = query_scalar(sql).bind(after).bind(most).fetch_all(self.conn().await?).await?;
        Ok(keys.into_iter().map(|key| (key, board_id(key))).collect())
    }

    /// Returns the boards whose last change has not been shown.
    pub async fn boards_behind(&mut self) -> Result<Vec<BoardId>> {
        let sql = "SELECT id FROM boards INDEXED BY boards_behind WHERE shown_version < version";
        Ok(query_scalar(sql).fetch_all(self.conn().await?).await?.into_iter().map(board_id).collect())
    }
}
