//! The SQL that reads the turns whose votes have been counted.

use sqlx::query_scalar;

use crate::base::ids::TableId;
use crate::store::{Db, Result};

/// Returns the games with a played turn that has not been judged yet.
pub async fn unjudged_games(db: &mut Db) -> Result<Vec<TableId>> {
    let sql = "SELECT DISTINCT p.game FROM proposals p INDEXED BY proposals_unjudged
               CROSS JOIN moves m ON (m.game, m.number) = (p.game, p.number)
               WHERE p.is_best IS NULL AND m.seat IS NOT NULL";
    query_scalar(sql).fetch_all(db.conn().await?).await
}

/// Returns whether several moves tied for the most votes in the turn `number`.
pub async fn was_tied(db: &mut Db, game: TableId, number: usize) -> Result<bool> {
    let sql = "SELECT count(*) FROM votes WHERE game = ? AND number = ? GROUP BY move ORDER BY 1 DESC LIMIT 2";
    let most: Vec<i64> =
        query_scalar(sql).bind(game).bind(number as i64).fetch_all(db.conn_without_flush().await?).await?;
    Ok(matches!(most[..], [first, second] if first == second))
}
