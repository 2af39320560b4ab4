//! Writing a result into the ratings.

use sqlx::{query, query_as};

use crate::base::ids::{MemberId, ServerId, TableId};
use crate::base::kind::Kind;
use crate::base::time::WallTime;
use crate::features::ratings::model::ALL_TIME;
use crate::store::{Db, Result};
use crate::table::PublicTable;
use crate::table::rating::{self, MEMORY, Meeting, Rating};

/// A row of `rated_games`.
#[derive(Clone, Copy)]
pub struct RatedGame {
    pub sequence: i64,
    pub game: TableId,
    pub server: ServerId,
    pub kind: Kind,
    pub length: f64,
    /// Stored with the game, so that it keeps the formula by which it was first rated.
    pub scale: f64,
    pub at: WallTime,
}

/// One of a rated game's players.
#[derive(Clone, Copy)]
pub struct Competitor {
    pub joined: usize,
    /// `None` once they have been forgotten. Their rating at the time then stands in for them.
    pub member: Option<MemberId>,
    pub place: u8,
}

/// Rates a stored, rated game that has just ended, and notes each player's points in `table`.
pub async fn rate(db: &mut Db, server: ServerId, table: &mut PublicTable) -> Result<()> {
    let competitor = |joined: usize| {
        let participant = &table.participants[joined];
        Some(Competitor { joined, member: participant.id(), place: participant.place()? })
    };
    let players: Vec<Competitor> = table.rated_participants().into_iter().filter_map(competitor).collect();
    let moves = players.iter().map(|player| table.moves_by(&table.participants[player.joined])).sum();
    let length = rating::length(moves, players.len());
    let (game, kind, scale, at) = (table.id, table.terms.kind, rating::scale(players.len()), table.updated_at);
    let mut rated = RatedGame { sequence: i64::MAX, game, server, kind, length, scale, at };
    let weight = weigh(db, rated, &players).await?.unwrap_or(scale * length);
    let season;
    (rated.sequence, season) = add_rated_game(db, rated, weight).await?;
    count_in(db, season, rated, &players, weight).await?;
    add_meetings(db, game).await?;
    for (player, (before, after)) in players.iter().zip(count_in(db, ALL_TIME, rated, &players, weight).await?) {
        if let Some(placing) = &mut table.participants[player.joined].placing {
            placing.points = Some((before.points(), after.points()));
        }
    }
    Ok(())
}

/// Stores a rated game, and returns its sequence number and its season.
async fn add_rated_game(db: &mut Db, rated: RatedGame, weight: f64) -> Result<(i64, i64)> {
    let sql = "INSERT INTO rated_games (game, server, kind, season, length, weight, at, scale)
               SELECT ?1, id, ?2, season, ?3, ?4, ?5, ?7 FROM servers WHERE id = ?6 RETURNING sequence, season";
    let insert = query_as(sql).bind(rated.game).bind(rated.kind.to_string()).bind(rated.length).bind(weight);
    insert
        .bind(rated.at)
        .bind(rated.server)
        .bind(rated.scale)
        .fetch_all(db.conn().await?)
        .await?
        .pop()
        .ok_or(crate::store::Error::RowNotFound)
}

/// Notes each pair of members for whom a game was rated, from its stored results.
async fn add_meetings(db: &mut Db, game: TableId) -> Result<()> {
    let sql = "WITH rated AS (SELECT s.member, s.place FROM rated_games g
                              CROSS JOIN results r ON (r.game, r.season) = (g.game, g.season)
                              CROSS JOIN seats s ON (s.game, s.joined) = (r.game, r.joined) WHERE g.game = ?1)
               INSERT INTO meetings
               SELECT g.server, g.kind, a.member, b.member, g.at, g.sequence, g.game, a.place, b.place, g.length
               FROM rated_games g CROSS JOIN rated a CROSS JOIN rated b WHERE g.game = ?1 AND a.member < b.member";
    db.execute(query(sql).bind(game)).await.map(drop)
}

/// How much a game counts. `None` if that depends on a forgotten member, whose other games cannot be found.
pub async fn weigh(db: &mut Db, rated: RatedGame, players: &[Competitor]) -> Result<Option<f64>> {
    let best = players.iter().map(|player| player.place).min();
    let mut leads = Vec::new();
    for winner in players.iter().filter(|player| Some(player.place) == best) {
        for other in players.iter().filter(|other| other.joined != winner.joined) {
            let (Some(one), Some(two)) = (winner.member, other.member) else { return Ok(None) };
            let meetings = meetings(db, rated, one.min(two), one.max(two)).await?;
            leads.push(if other.place == winner.place { rating::draws(&meetings) } else { rating::lead(&meetings) });
        }
    }
    Ok(Some(rated.scale * rating::weight(rated.length, leads)))
}

/// The rated games between two members shortly before `rated`.
async fn meetings(db: &mut Db, rated: RatedGame, low: MemberId, high: MemberId) -> Result<Vec<Meeting>> {
    // The upper bound is generous, since a wall clock can be put back.
    let sql = "SELECT low_place, high_place, length FROM meetings
               WHERE (server, kind, low, high) = (?, ?, ?, ?) AND at > ? AND at < ? AND sequence < ? ORDER BY sequence";
    let find = query_as(sql).bind(rated.server).bind(rated.kind.to_string()).bind(low).bind(high);
    let find = find.bind(rated.at - MEMORY).bind(rated.at + MEMORY).bind(rated.sequence);
    let rows: Vec<(u8, u8, f64)> = find.fetch_all(db.conn().await?).await?;
    Ok(rows.into_iter().map(|(own, others, length)| Meeting { place: own.cmp(&others), length }).collect())
}

/// Applies a game to one season. Returns the ratings before and after.
async fn count_in(
    db: &mut Db,
    season: i64,
    rated: RatedGame,
    players: &[Competitor],
    weight: f64,
) -> Result<Vec<(Rating, Rating)>> {
    let (kind, mut placed) = (rated.kind.to_string(), Vec::new());
    for player in players {
        let find =
            query_as("SELECT skill, uncertainty FROM ratings WHERE (server, member, kind, season) = (?, ?, ?, ?)");
        let found = find
            .bind(rated.server)
            .bind(player.member)
            .bind(&kind)
            .bind(season)
            .fetch_optional(db.conn().await?)
            .await?;
        placed.push((
            found.map_or_else(Rating::default, |(skill, uncertainty)| Rating { skill, uncertainty }),
            player.place,
        ));
    }
    let changes: Vec<_> = placed.iter().map(|&(before, _)| before).zip(rating::rate(&placed, weight)).collect();
    for (player, &(before, after)) in players.iter().zip(&changes) {
        let sql = "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7);
                   INSERT INTO ratings (server, member, kind, season, skill, uncertainty, points, games, played_at)
                   VALUES (?8, ?9, ?10, ?2, ?6, ?7, ?11, 1, ?12) ON CONFLICT DO UPDATE
                   SET (skill, uncertainty, points, games, played_at, inactive) = (?6, ?7, ?11, games + 1, ?12, 0)";
        let write = query(sql).bind(rated.game).bind(season).bind(player.joined as i64);
        let write = write.bind(before.skill).bind(before.uncertainty).bind(after.skill).bind(after.uncertainty);
        let write = write.bind(rated.server).bind(player.member).bind(&kind);
        db.execute(write.bind(after.points()).bind(rated.at)).await?;
    }
    Ok(changes)
}
