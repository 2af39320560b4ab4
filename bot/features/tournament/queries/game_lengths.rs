//! How long a server's games take.

use sqlx::query_scalar;

use crate::features::tournament::model::Tournament;
use crate::store::{Db, Result};

/// Returns how many seconds the server's last 20 games like this tournament's took for each player, the shortest first.
///
/// Only finished games among members count, and not those that ended within their first moves. The search covers the
/// server's last 500 games, so it takes no longer on a busy server.
pub async fn game_lengths(db: &mut Db, tournament: &Tournament) -> Result<Vec<u32>> {
    let sql = "SELECT (SELECT max(at) - min(at) FROM moves WHERE game = g.id)
                      / (SELECT count(*) FROM seats WHERE game = g.id)
               FROM (SELECT id, kind, pace, stage, void FROM games WHERE server = ? ORDER BY id DESC LIMIT 500) g
               WHERE g.kind = ? AND g.pace = ? AND g.stage = 'over' AND NOT g.void
                 AND EXISTS (SELECT 1 FROM moves WHERE game = g.id AND number = 5)
                 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = g.id AND computer IS NOT NULL)
                 AND NOT EXISTS (SELECT 1 FROM crowds WHERE game = g.id)
               ORDER BY g.id DESC LIMIT 20";
    let select = query_scalar(sql)
        .bind(tournament.place.server)
        .bind(tournament.terms.kind.to_string())
        .bind(tournament.terms.pace.to_string());
    let mut lengths: Vec<u32> = select.fetch_all(db.conn().await?).await?;
    lengths.sort_unstable();
    Ok(lengths)
}
