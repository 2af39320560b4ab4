//! What the front end has shown of each board.

use serde_json::json;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Db, Result};
use crate::delivery::{BoardId, Posted, Shown};
use crate::ids::{ChannelId, MessageId};

pub(super) fn shown_in(row: &SqliteRow) -> Result<Shown> {
    let posted = |channel: &str, message: &str| -> Result<Option<Posted>> {
        let (channel, message): (Option<ChannelId>, Option<MessageId>) = (row.try_get(channel)?, row.try_get(message)?);
        Ok(channel.zip(message).map(|(channel, message)| Posted { channel, message }))
    };
    Ok(Shown {
        version: row.try_get("shown_version")?,
        board: posted("board_channel", "board_message")?,
        ping: posted("call_channel", "call_message")?,
    })
}

/// The statement that stores a JSON list of reports in their rows of `$table`.
macro_rules! set_shown {
    ($table:literal) => {
        concat!(
            "UPDATE ",
            $table,
            " AS board SET shown_version = max(shown_version, value ->> 1), board_channel = value ->> 2,
                  board_message = value ->> 3, call_channel = value ->> 4, call_message = value ->> 5
              FROM json_each(?) WHERE board.id = value ->> 0;"
        )
    };
}

impl Db {
    /// `reports` names each board at most once.
    pub async fn set_shown(&mut self, reports: &[(BoardId, Shown)]) -> Result<()> {
        let (mut tables, mut tournaments) = (Vec::new(), Vec::new());
        for &(board, shown) in reports {
            let (rows, id) = match board {
                BoardId::Table(id) => (&mut tables, id.0),
                BoardId::Tournament(id) => (&mut tournaments, id.0),
            };
            let [board, ping] = [shown.board, shown.ping].map(|it| it.map(|it| (it.channel.0, it.message.0)).unzip());
            rows.push(json!([id, shown.version, board.0, board.1, ping.0, ping.1]));
        }
        let query = sqlx::query(concat!(set_shown!("games"), set_shown!("tournaments")));
        let query = query.bind(json!(tables).to_string()).bind(json!(tournaments).to_string());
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
