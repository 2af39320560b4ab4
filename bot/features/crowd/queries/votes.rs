//! The SQL for casting, counting and judging votes.

use std::time::Duration;

use sqlx::{query, query_as, query_scalar};

use crate::base::ids::{MemberId, ServerId, TableId};
use crate::base::request::Member;
use crate::features::crowd::model::{Proposal, Voter, VotingState};
use crate::store::{Db, Error, Result};
use crate::table::PublicTable;

/// Returns the number of the table's next move, which is the one being voted on.
fn number(table: &PublicTable) -> i64 {
    table.moves.len() as i64
}

/// Stores a voter and their vote for the next move, replacing their earlier vote. Returns the state before the vote.
///
/// Hundreds of voters can be waiting for the write lock, so this takes a single round trip to SQLite.
pub async fn cast_vote(db: &mut Db, table: &PublicTable, voter: &Member, mv: &str) -> Result<VotingState> {
    let sql = "SELECT seconds, NOT EXISTS (SELECT 1 FROM votes WHERE game = ?1 AND number = ?2),
                   EXISTS (SELECT 1 FROM jobs WHERE queue = json_object('erase-member', ?4))
               FROM crowds WHERE game = ?1;
               INSERT OR IGNORE INTO members (server, id, name) VALUES (?5, ?4, ?6);
               INSERT OR IGNORE INTO proposals (game, number, move) VALUES (?1, ?2, ?3);
               REPLACE INTO votes VALUES (?1, ?2, ?4, ?3)";
    let cast = query_as(sql).bind(table.id).bind(number(table)).bind(mv).bind(voter.id);
    let found = cast.bind(table.place.server).bind(&voter.name).fetch_all(db.conn().await?).await?.pop();
    let (seconds, is_first, is_being_erased) = found.ok_or(Error::RowNotFound)?;
    Ok(VotingState { window: Duration::from_secs(seconds), is_first, is_being_erased })
}

/// Returns whether anybody has voted on the next move.
pub async fn has_votes(db: &mut Db, table: &PublicTable) -> Result<bool> {
    let find = query_scalar("SELECT EXISTS (SELECT 1 FROM votes WHERE game = ? AND number = ?)");
    find.bind(table.id).bind(number(table)).fetch_one(db.conn_without_flush().await?).await
}

/// Returns the moves that have votes in this turn. The move that would be played now comes first.
pub async fn proposals(db: &mut Db, table: &PublicTable) -> Result<Vec<Proposal>> {
    let sql = "SELECT move, count(*) FROM votes CROSS JOIN proposals p USING (game, number, move)
               WHERE game = ? AND number = ? GROUP BY p.id ORDER BY count(*) DESC, p.id";
    let rows = query_as(sql).bind(table.id).bind(number(table)).fetch_all(db.conn_without_flush().await?).await?;
    Ok(rows.into_iter().map(|(mv, votes)| Proposal { mv, votes }).collect())
}

/// Returns the numbers of the played turns whose proposals have not been judged yet.
pub async fn unjudged_turns(db: &mut Db, table: &PublicTable) -> Result<Vec<u32>> {
    let sql = "SELECT DISTINCT number FROM proposals WHERE game = ? AND number < ? AND is_best IS NULL";
    query_scalar(sql).bind(table.id).bind(number(table)).fetch_all(db.conn_without_flush().await?).await
}

pub async fn set_best_move(db: &mut Db, game: TableId, number: u32, mv: &str) -> Result<()> {
    let sql = "UPDATE proposals SET is_best = (move = ?) WHERE game = ? AND number = ?";
    db.execute(query(sql).bind(mv).bind(game).bind(number)).await.map(drop)
}

/// Returns everybody who has voted in a game, roughly in the order in which they began to vote.
pub async fn voters(db: &mut Db, table: &PublicTable) -> Result<Vec<Voter>> {
    let sql = "SELECT m.name, votes, best_votes FROM (
                   SELECT member, count(*) AS votes, count(*) FILTER (WHERE p.is_best) AS best_votes, min(p.id) AS since
                   FROM votes CROSS JOIN proposals p USING (game, number, move) WHERE game = ? GROUP BY member)
               CROSS JOIN members m ON (m.server, m.id) = (?, member) ORDER BY since, member";
    let rows = query_as(sql).bind(table.id).bind(table.place.server).fetch_all(db.conn_without_flush().await?).await?;
    Ok(rows.into_iter().map(|(name, votes, best_votes)| Voter { name, votes, best_votes }).collect())
}

/// Deletes a member's votes in running games, in one server or in all, and returns those games.
pub async fn withdraw_votes(db: &mut Db, member: MemberId, server: Option<ServerId>) -> Result<Vec<TableId>> {
    let sql = "DELETE FROM votes WHERE member = ?
               AND (SELECT open AND server = coalesce(?, server) FROM games WHERE id = game) RETURNING game";
    let mut games: Vec<TableId> = query_scalar(sql).bind(member).bind(server).fetch_all(db.conn().await?).await?;
    games.sort_unstable();
    games.dedup();
    Ok(games)
}
