//! The SQL for crowd games and their scores.

use std::time::Duration;

use sqlx::{Row, query, query_as};

use crate::base::ids::{ServerId, TableId};
use crate::features::crowd::model::{Crowd, CrowdScore, Stopped};
use crate::features::ratings::model::Tally;
use crate::store::columns::{maybe_name_in, name_of, named};
use crate::store::{Db, Result};

/// Marks a stored table as a crowd game.
pub async fn add_crowd(db: &mut Db, game: TableId, crowd: Crowd) -> Result<()> {
    let insert = query("INSERT INTO crowds SELECT id, server, ?, ?, ? FROM games WHERE id = ?").bind(crowd.host);
    let insert = insert.bind(crowd.window.as_secs().cast_signed()).bind(name_of(crowd.stopped));
    db.execute(insert.bind(game)).await.map(drop)
}

/// Returns the crowd of a table, which must be a crowd game.
pub async fn crowd(db: &mut Db, game: TableId) -> Result<Crowd> {
    let row = query("SELECT * FROM crowds WHERE game = ?").bind(game).fetch_one(db.conn_without_flush().await?).await?;
    Ok(Crowd {
        host: row.try_get("host")?,
        window: Duration::from_secs(row.try_get("seconds")?),
        stopped: maybe_name_in(&row, "stopped")?,
    })
}

pub async fn set_crowd_stopped(db: &mut Db, game: TableId, why: Stopped) -> Result<()> {
    db.execute(query("UPDATE crowds SET stopped = ? WHERE game = ?").bind(why.to_string()).bind(game)).await.map(drop)
}

/// Returns a server's score for each kind of game and each level at which its crowds have finished a game.
pub async fn crowd_scores(db: &mut Db, server: ServerId) -> Result<Vec<CrowdScore>> {
    let sql = "SELECT g.kind, s.computer, sum(s.result = 'loss'), sum(s.result = 'draw'), sum(s.result = 'win')
               FROM crowds c CROSS JOIN games g ON g.id = c.game CROSS JOIN seats s ON s.game = c.game
               WHERE c.server = ? AND NOT g.void AND s.computer IS NOT NULL AND s.result IS NOT NULL
               GROUP BY g.kind, s.computer";
    let score = |(kind, level, wins, draws, losses): (String, String, i64, i64, i64)| {
        Ok(CrowdScore { kind: named(&kind)?, level: named(&level)?, tally: Tally { wins, draws, losses } })
    };
    query_as(sql).bind(server).fetch_all(db.conn().await?).await?.into_iter().map(score).collect()
}
