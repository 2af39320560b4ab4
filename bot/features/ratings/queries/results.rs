//! The SQL that applies a game's result to the ratings.

use sqlx::{query, query_as};

use super::meetings::{add_meetings, meetings};
use crate::base::ids::{MemberId, ServerId, TableId};
use crate::base::kind::Kind;
use crate::base::time::WallTime;
use crate::features::ratings::model::ALL_TIME;
use crate::store::{Db, Result};
use crate::table::PublicTable;
use crate::table::rating::{self, Rating};

/// A row of `rated_games`.
#[derive(Clone, Copy)]
pub struct RatedGame {
    pub sequence: i64,
    pub game: TableId,
    pub server: ServerId,
    pub kind: Kind,
    pub length: f64,
    /// The factor for the number of players. It is stored, so that a game keeps the formula by which it was first
    /// rated.
    pub scale: f64,
    pub at: WallTime,
}

/// One of a rated game's players.
#[derive(Clone, Copy)]
pub struct Competitor {
    pub joined: usize,
    /// The member, or `None` once they have been erased. Their stored rating at the time is then used.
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
    rate_in_season(db, season, rated, &players, weight).await?;
    for (player, (before, after)) in players.iter().zip(rate_in_season(db, ALL_TIME, rated, &players, weight).await?) {
        if let Some(placing) = &mut table.participants[player.joined].placing {
            placing.points = Some((before.points(), after.points()));
        }
    }
    add_meetings(db, game).await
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

/// Returns how much a game counts. Returns `None` if that depends on an erased member, whose other games cannot be
/// found.
pub async fn weigh(db: &mut Db, rated: RatedGame, players: &[Competitor]) -> Result<Option<f64>> {
    let best = players.iter().map(|player| player.place).min();
    let mut leads = Vec::new();
    for winner in players.iter().filter(|player| Some(player.place) == best) {
        for other in players.iter().filter(|other| other.joined != winner.joined) {
            let (Some(one), Some(two)) = (winner.member, other.member) else { return Ok(None) };
            let meetings = meetings(db, (rated.server, rated.kind), (rated.at, rated.sequence), [one, two]).await?;
            let lead = if other.place == winner.place { rating::draws(&meetings) } else { rating::lead(&meetings) };
            leads.push(lead + rating::fresh_start(&meetings));
        }
    }
    Ok(Some(rated.scale * rating::weight(rated.length, leads)))
}

/// Applies a game to one season. Returns the ratings before and after.
async fn rate_in_season(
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
