//! The SQL that reads a season's games when the season is closed.

use sqlx::{query, query_scalar};

use crate::base::ids::{ChannelId, ServerId};
use crate::features::ratings::model::Leaderboard;
use crate::store::{Db, Result};
use crate::table::Table;

/// The number of a season's last games that are sampled to find where it was played.
const SAMPLE: i64 = 200;

/// Returns up to `most` of a server's running games that will be rated, oldest first.
pub async fn running_rated(db: &mut Db, server: ServerId, most: u32) -> Result<Vec<Table>> {
    let sql = "SELECT g.id FROM games g INDEXED BY games_open_in_server
               WHERE g.server = ? AND g.open AND g.stage = 'running' AND g.rated
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE game = g.id AND computer IS NOT NULL)
               ORDER BY g.id LIMIT ?";
    db.load(query(sql).bind(server).bind(most)).await
}

/// Returns the channel in which most of a season's last games were opened.
pub async fn busiest_channel(db: &mut Db, leaderboard: Leaderboard) -> Result<Option<ChannelId>> {
    // Rematches are left out, because one is opened where the previous game ended, which may be a thread.
    let sql = "SELECT g.opened_in
               FROM (SELECT * FROM rated_games WHERE (server, kind) = (?1, ?2) ORDER BY sequence DESC LIMIT ?4) r
               CROSS JOIN games g ON g.id = r.game
               WHERE r.season = ?3 AND g.opened_in IS NOT NULL AND g.rematch_of IS NULL
               GROUP BY g.opened_in ORDER BY count(*) DESC, max(r.sequence) DESC LIMIT 1";
    let find = query_scalar(sql).bind(leaderboard.server).bind(leaderboard.kind.to_string()).bind(leaderboard.season);
    find.bind(SAMPLE).fetch_optional(db.conn().await?).await
}
