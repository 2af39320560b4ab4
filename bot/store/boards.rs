//! What the front end has shown of each board.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Db, Result};
use crate::ids::{ChannelId, MessageId};
use crate::reply::{BoardId, Posted, Shown};

pub(super) fn shown_in(row: &SqliteRow) -> Result<Shown> {
    let posted = |channel: &str, message: &str| -> Result<Option<Posted>> {
        let (channel, message): (Option<ChannelId>, Option<MessageId>) = (row.try_get(channel)?, row.try_get(message)?);
        Ok(channel.zip(message).map(|(channel, message)| Posted { channel, message }))
    };
    Ok(Shown {
        version: row.try_get("shown_version")?,
        board: posted("board_channel", "board_message")?,
        call: posted("call_channel", "call_message")?,
    })
}

/// The statement that stores a [`Shown`] in a row of `$table`.
macro_rules! set_shown {
    ($table:literal) => {
        concat!(
            "UPDATE ",
            $table,
            " SET shown_version = max(shown_version, ?), board_channel = ?, board_message = ?, call_channel = ?,
                  call_message = ? WHERE id = ?"
        )
    };
}

impl Db {
    pub async fn set_shown(&mut self, board: BoardId, shown: Shown) -> Result<()> {
        let (sql, id) = match board {
            BoardId::Table(id) => (set_shown!("games"), id.0),
            BoardId::Tournament(id) => (set_shown!("tournaments"), id.0),
        };
        let query = sqlx::query(sql)
            .bind(shown.version)
            .bind(shown.board.map(|posted| posted.channel))
            .bind(shown.board.map(|posted| posted.message))
            .bind(shown.call.map(|posted| posted.channel))
            .bind(shown.call.map(|posted| posted.message))
            .bind(id);
        query.execute(self.conn().await?).await.map(drop)
    }

    /// Stops waiting for the boards of a channel that no longer exists.
    pub async fn give_up_boards_in(&mut self, channel: ChannelId) -> Result<()> {
        let sql = "UPDATE games INDEXED BY games_behind SET shown_version = version WHERE shown_version < version AND channel = ?1;
                   UPDATE tournaments SET shown_version = version WHERE shown_version < version AND channel = ?1";
        sqlx::query(sql).bind(channel).execute(self.conn().await?).await.map(drop)
    }

    /// The boards whose last change has not been shown.
    pub async fn boards_behind(&mut self) -> Result<Vec<BoardId>> {
        let sql = "SELECT id FROM games INDEXED BY games_behind WHERE shown_version < version";
        let tables = sqlx::query_scalar(sql).fetch_all(self.conn().await?).await?;
        let sql = "SELECT id FROM tournaments INDEXED BY tournaments_behind WHERE shown_version < version";
        let tournaments = sqlx::query_scalar(sql).fetch_all(self.conn().await?).await?;
        Ok(tables.into_iter().map(BoardId::Table).chain(tournaments.into_iter().map(BoardId::Tournament)).collect())
    }
}
