//! Recalculates the ratings without a void game, in short steps.
//!
//! The games from the void one onward are rated again in order. A player's starting rating comes from the stored result
//! of their first such game, and is then carried forward in `new_ratings`. Games that end meanwhile are rated as usual,
//! and are rated again when their turn comes. Once no game is left, each step copies a batch of `new_ratings` over the
//! real ratings.

use std::collections::HashMap;

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as, query_scalar};

use super::results::weigh;
use super::results::{Competitor, RatedGame};
use crate::base::ids::{MemberId, ServerId, TableId};
use crate::base::kind::Kind;
use crate::features::ratings::model::ALL_TIME;
use crate::store::columns::json_of;
use crate::store::{Db, Result};
use crate::table::rating::{self, MEMORY, Rating};

const GAMES_PER_STEP: usize = 60;
/// The most games that one step weighs again. It is low because each weighing needs its own queries.
const WEIGHINGS_PER_STEP: usize = 8;
const RATINGS_PER_STEP: usize = 100;

/// A game to rate again, with its stored results in each of its seasons.
struct Game {
    rated: RatedGame,
    weight: f64,
    reweigh: bool,
    /// The season, the player and their rating before the game, sorted by season.
    results: Vec<(i64, Competitor, Rating)>,
}

/// The recalculated ratings by member and season, each with the sequence number of the game that produced it.
type NewRatings = HashMap<(MemberId, i64), (i64, Rating)>;

fn result_in(row: &SqliteRow) -> Result<(i64, Competitor, Rating)> {
    let joined = row.try_get::<u8, _>("joined")?.into();
    let player = Competitor { joined, member: row.try_get("member")?, place: row.try_get("place")? };
    let before = Rating { skill: row.try_get("skill_before")?, uncertainty: row.try_get("uncertainty_before")? };
    Ok((row.try_get("season")?, player, before))
}

/// Marks a game as counting for nothing. If it was rated, returns the cursor from which to [`rerate`].
pub async fn unrate(db: &mut Db, game: TableId, server: ServerId, kind: Kind) -> Result<Option<i64>> {
    let sql =
        "UPDATE rated_games SET void = 1, weight = 0, reweigh = 0 WHERE game = ? AND NOT void RETURNING sequence - 1";
    let Some(cursor) = query_scalar(sql).bind(game).fetch_all(db.conn().await?).await?.pop() else {
        return Ok(None);
    };
    let sql = "UPDATE rated_games SET reweigh = 1 WHERE game IN (
                   SELECT later.game FROM meetings own CROSS JOIN meetings later USING (server, kind, low, high)
                   WHERE own.game = ?1 AND later.at BETWEEN own.at - ?4 AND own.at + ?4 AND later.sequence > own.sequence);
               DELETE FROM meetings WHERE game = ?1;
               DELETE FROM erased_meetings WHERE game = ?1;
               UPDATE ratings SET games = games - 1 WHERE server = ?2 AND +kind = ?3
                   AND member IN (SELECT s.member FROM results r JOIN seats s USING (game, joined) WHERE r.game = ?1)
                   AND season IN (SELECT season FROM results WHERE game = ?1);
               DELETE FROM ratings WHERE server = ?2 AND +kind = ?3 AND games = 0
                   AND member IN (SELECT member FROM seats WHERE game = ?1)";
    db.execute(query(sql).bind(game).bind(server).bind(kind.to_string()).bind(MEMORY.as_secs().cast_signed())).await?;
    Ok(Some(cursor))
}

/// Rates one batch of the games after `cursor` again. Returns the next cursor, or `None` when the work is done.
pub async fn rerate(db: &mut Db, server: ServerId, kind: Kind, cursor: i64) -> Result<Option<i64>> {
    let mut games = games_after(db, server, kind, cursor).await?;
    let too_dear =
        games.iter().enumerate().filter(|(_, game)| game.reweigh).nth(WEIGHINGS_PER_STEP).map(|(index, _)| index);
    let is_last = games.len() < GAMES_PER_STEP && too_dear.is_none();
    games.truncate(too_dear.unwrap_or(GAMES_PER_STEP));
    for game in games.iter_mut().filter(|game| game.reweigh) {
        let players: Vec<Competitor> = game.results.iter().filter(|it| it.0 == ALL_TIME).map(|it| it.1).collect();
        game.weight = weigh(db, game.rated, &players).await?.unwrap_or(game.weight);
        let sql = "UPDATE rated_games SET weight = ?, reweigh = 0 WHERE game = ?";
        db.execute(query(sql).bind(game.weight).bind(game.rated.game)).await?;
    }
    rerate_games(db, server, kind, &games).await?;
    let is_done = is_last && publish_some(db, server, kind).await?;
    Ok((!is_done).then(|| games.last().map_or(cursor, |game| game.rated.sequence)))
}

async fn games_after(db: &mut Db, server: ServerId, kind: Kind, cursor: i64) -> Result<Vec<Game>> {
    // A member who is being erased is treated as erased in all of their games at once.
    let sql = "SELECT g.sequence, g.game, g.length, g.scale, g.weight, g.reweigh, g.at, r.season, r.joined, s.place,
                   r.skill_before, r.uncertainty_before,
                   iif(EXISTS (SELECT 1 FROM jobs WHERE queue = json_object('erase-member', s.member)), NULL, s.member) AS member
               FROM (SELECT * FROM rated_games WHERE (server, kind) = (?, ?) AND sequence > ? ORDER BY sequence LIMIT ?) g
               CROSS JOIN results r ON r.game = g.game CROSS JOIN seats s ON (s.game, s.joined) = (r.game, r.joined)
               ORDER BY g.sequence, r.season, r.joined";
    let find = query(sql).bind(server).bind(kind.to_string()).bind(cursor).bind(GAMES_PER_STEP as i64);
    let mut games: Vec<Game> = Vec::new();
    for row in find.fetch_all(db.conn().await?).await? {
        let (sequence, result) = (row.try_get("sequence")?, result_in(&row)?);
        match games.last_mut().filter(|game| game.rated.sequence == sequence) {
            Some(game) => game.results.push(result),
            None => {
                let (game, at) = (row.try_get("game")?, row.try_get("at")?);
                let (length, scale) = (row.try_get("length")?, row.try_get("scale")?);
                let (rated, results) = (RatedGame { sequence, game, server, kind, length, scale, at }, vec![result]);
                games.push(Game { rated, weight: row.try_get("weight")?, reweigh: row.try_get("reweigh")?, results });
            }
        }
    }
    Ok(games)
}

async fn new_ratings_in(db: &mut Db, server: ServerId, kind: Kind, games: &[Game]) -> Result<NewRatings> {
    let wanted = games.iter().flat_map(|game| &game.results).map(|(season, player, _)| (player.member, season));
    // Each row is looked up by its whole key. With `IN`, SQLite reads all of the server's rows in every step.
    let sql = "SELECT member, season, sequence, skill, uncertainty FROM jsonb_each(?3) CROSS JOIN new_ratings
               WHERE server = ?1 AND member = value ->> 0 AND kind = ?2 AND season = value ->> 1";
    let find = query_as(sql).bind(server).bind(kind.to_string()).bind(json_of(&wanted.collect::<Vec<_>>()));
    let entry =
        |(member, season, sequence, skill, uncertainty)| ((member, season), (sequence, Rating { skill, uncertainty }));
    Ok(find.fetch_all(db.conn().await?).await?.into_iter().map(entry).collect())
}

async fn rerate_games(db: &mut Db, server: ServerId, kind: Kind, games: &[Game]) -> Result<()> {
    let (mut ratings, mut results) = (new_ratings_in(db, server, kind, games).await?, Vec::new());
    for Game { rated, weight, results: stored, .. } in games {
        for in_season in stored.chunk_by(|one, other| one.0 == other.0) {
            // A carried rating from a later game was left by the pass for an earlier void. That pass has already
            // corrected this result, so the stored rating is used.
            let current = |&(season, player, stored): &(i64, Competitor, Rating)| {
                let carried = player.member.and_then(|member| ratings.get(&(member, season)));
                (carried.filter(|it| it.0 < rated.sequence).map_or(stored, |it| it.1), player.place)
            };
            let placed: Vec<(Rating, u8)> = in_season.iter().map(current).collect();
            for ((&(season, player, _), &(before, _)), after) in
                in_season.iter().zip(&placed).zip(rating::rate(&placed, *weight))
            {
                results.push((
                    rated.game,
                    season,
                    player.joined,
                    before.skill,
                    before.uncertainty,
                    after.skill,
                    after.uncertainty,
                ));
                ratings.extend(player.member.map(|member| ((member, season), (rated.sequence, after))));
            }
        }
    }
    let row =
        |((member, season), (sequence, it)): (_, (i64, Rating))| (member, season, sequence, it.skill, it.uncertainty);
    let ratings: Vec<(MemberId, i64, i64, f64, f64)> = ratings.into_iter().map(row).collect();
    let sql = "REPLACE INTO results
               SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6 FROM jsonb_each(?);
               REPLACE INTO new_ratings SELECT ?, ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM jsonb_each(?)";
    let write = query(sql).bind(json_of(&results)).bind(server).bind(kind.to_string()).bind(json_of(&ratings));
    db.execute(write).await.map(drop)
}

/// Copies one batch of the new ratings over the real ones. Returns whether that batch was the last.
async fn publish_some(db: &mut Db, server: ServerId, kind: Kind) -> Result<bool> {
    let sql = "SELECT member, season, skill, uncertainty FROM new_ratings WHERE server = ? AND kind = ?
               ORDER BY member, season LIMIT ?";
    let find = query_as(sql).bind(server).bind(kind.to_string()).bind(RATINGS_PER_STEP as i64);
    let row = |(member, season, skill, uncertainty): (MemberId, i64, f64, f64)| {
        (member, season, skill, uncertainty, Rating { skill, uncertainty }.points())
    };
    let rows: Vec<_> = find.fetch_all(db.conn().await?).await?.into_iter().map(row).collect();
    let is_last = rows.len() < RATINGS_PER_STEP;
    // This upsert only ever updates. Unlike `UPDATE … FROM`, it makes SQLite start the join from the JSON list.
    let sql = "INSERT INTO ratings (server, member, kind, season, games, skill, uncertainty, points)
               SELECT server, member, kind, season, games, value ->> 2, value ->> 3, value ->> 4
               FROM jsonb_each(?3) CROSS JOIN ratings
               WHERE server = ?1 AND member = value ->> 0 AND kind = ?2 AND season = value ->> 1
               ON CONFLICT DO UPDATE SET (skill, uncertainty, points) = (excluded.skill, excluded.uncertainty, excluded.points);
               DELETE FROM new_ratings WHERE server = ?1 AND kind = ?2 AND member <= ?5 AND (member, season) <= (?5, ?6);
               DELETE FROM rated_games INDEXED BY rated_games_void WHERE ?4 AND void AND (server, kind) = (?1, ?2)";
    let (last_member, last_season) = rows.last().map(|&(member, season, ..)| (member, season)).unzip();
    let publish = query(sql).bind(server).bind(kind.to_string()).bind(json_of(&rows)).bind(is_last);
    db.execute(publish.bind(last_member).bind(last_season)).await?;
    Ok(is_last)
}
