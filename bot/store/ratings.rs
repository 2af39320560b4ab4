//! Writing results into ratings, and taking one back out.

use sqlx::{query, query_as, query_scalar};

use super::{Db, Result};
use crate::games::Kind;
use crate::ids::{MemberId, ServerId, TableId};
use crate::model::ALL_TIME;
use crate::table::Tabletop;
use crate::table::rating::{self, MEMORY, Meeting, Rating};
use crate::time::WallTime;

/// A row of `rated_games`.
#[derive(sqlx::FromRow)]
struct RatedGame {
    sequence: i64,
    game: TableId,
    server: ServerId,
    kind: String,
    season: i64,
    length: f64,
    weight: f64,
    at: WallTime,
}

/// One of a rated game's players.
#[derive(sqlx::FromRow)]
struct Entrant {
    joined: i64,
    /// `None` once they have been forgotten. Their rating at the time then stands in for them.
    member: Option<MemberId>,
    place: u8,
}

impl Db {
    /// Rates a stored game that has just ended, and notes each player's points in `table`.
    pub async fn rate(&mut self, table: &mut Tabletop) -> Result<()> {
        let entrant = |joined: usize| {
            let sitter = &table.sitters[joined];
            Some(Entrant { joined: joined as i64, member: sitter.id(), place: sitter.place()? })
        };
        let entrants: Vec<Entrant> = table.rated_sitters().into_iter().filter_map(entrant).collect();
        let Some(server) = table.place.server.filter(|_| !entrants.is_empty()) else { return Ok(()) };
        let moves = table.moves.iter().filter(|played| played.seat.is_some()).count();
        let sql = "INSERT INTO rated_games (game, server, kind, season, length, weight, at)
                   SELECT ?1, id, ?2, season, ?3, ?3, ?4 FROM servers WHERE id = ?5 RETURNING *";
        let insert = query_as(sql)
            .bind(table.id)
            .bind(table.terms.kind.to_string())
            .bind(rating::length(moves, entrants.len()))
            .bind(table.updated_at)
            .bind(server);
        let rated: RatedGame = insert.fetch_all(self.conn().await?).await?.pop().ok_or(super::Error::RowNotFound)?;
        for (entrant, (before, after)) in entrants.iter().zip(self.count(&rated, &entrants).await?) {
            if let Some(placing) = &mut table.sitters[entrant.joined as usize].placing {
                placing.points = Some((before.points(), after.points()));
            }
        }
        Ok(())
    }

    /// Takes a game out of the ratings, and counts every later game of its kind in its server again.
    pub async fn unrate(&mut self, game: TableId, server: ServerId, kind: Kind) -> Result<()> {
        let sql = "SELECT * FROM rated_games WHERE server = ? AND kind = ?
                   AND sequence >= (SELECT sequence FROM rated_games WHERE game = ?) ORDER BY sequence";
        let games: Vec<RatedGame> =
            query_as(sql).bind(server).bind(kind.to_string()).bind(game).fetch_all(self.conn().await?).await?;
        for rated in games.iter().rev() {
            self.uncount(rated).await?;
        }
        query("DELETE FROM rated_games WHERE game = ?").bind(game).execute(self.conn().await?).await?;
        for rated in games.iter().skip(1) {
            let sql = "SELECT s.joined, s.member, s.place FROM results r JOIN seats s USING (game, joined)
                       WHERE r.game = ? AND r.season = 0 ORDER BY s.joined";
            let entrants: Vec<Entrant> = query_as(sql).bind(rated.game).fetch_all(self.conn().await?).await?;
            self.count(rated, &entrants).await?;
        }
        Ok(())
    }

    /// Applies a game to both of its seasons. Returns the all-time ratings before and after.
    async fn count(&mut self, rated: &RatedGame, entrants: &[Entrant]) -> Result<Vec<(Rating, Rating)>> {
        let weight = self.weigh(rated, entrants).await?;
        query("UPDATE rated_games SET weight = ? WHERE game = ?")
            .bind(weight)
            .bind(rated.game)
            .execute(self.conn().await?)
            .await?;
        self.count_in(rated.season, rated, entrants, weight).await?;
        self.count_in(ALL_TIME, rated, entrants, weight).await
    }

    async fn weigh(&mut self, rated: &RatedGame, entrants: &[Entrant]) -> Result<f64> {
        let best = entrants.iter().map(|entrant| entrant.place).min();
        let mut leads = Vec::new();
        for winner in entrants.iter().filter(|entrant| Some(entrant.place) == best) {
            for other in entrants.iter().filter(|other| other.joined != winner.joined) {
                // A forgotten member's other games cannot be found, so the weight stays as it was.
                let (Some(one), Some(two)) = (winner.member, other.member) else { return Ok(rated.weight) };
                let meetings = self.meetings(rated, one, two).await?;
                leads.push(if other.place == winner.place {
                    rating::draws(&meetings)
                } else {
                    rating::lead(&meetings)
                });
            }
        }
        Ok(rating::weight(rated.length, leads))
    }

    /// The rated games between two members shortly before `rated`.
    async fn meetings(&mut self, rated: &RatedGame, member: MemberId, other: MemberId) -> Result<Vec<Meeting>> {
        let sql = "SELECT a.place, b.place, p.length FROM seats a
                   CROSS JOIN rated_games p ON p.game = a.game
                   CROSS JOIN seats b ON b.game = a.game AND +b.member = ?
                   WHERE a.member = ? AND a.server = ? AND p.kind = ? AND p.sequence < ? AND p.at > ? ORDER BY p.sequence";
        let find = query_as(sql).bind(other).bind(member).bind(rated.server).bind(&rated.kind).bind(rated.sequence);
        let rows: Vec<(u8, u8, f64)> = find.bind(rated.at - MEMORY).fetch_all(self.conn().await?).await?;
        Ok(rows.into_iter().map(|(own, others, length)| Meeting { place: own.cmp(&others), length }).collect())
    }

    async fn count_in(
        &mut self,
        season: i64,
        rated: &RatedGame,
        entrants: &[Entrant],
        weight: f64,
    ) -> Result<Vec<(Rating, Rating)>> {
        let mut placed = Vec::new();
        for entrant in entrants {
            placed.push((self.rating_before(season, rated, entrant).await?, entrant.place));
        }
        let changes: Vec<(Rating, Rating)> =
            placed.iter().map(|&(before, _)| before).zip(rating::rate(&placed, weight)).collect();
        for (entrant, &(before, after)) in entrants.iter().zip(&changes) {
            let result = query("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?)")
                .bind(rated.game)
                .bind(season)
                .bind(entrant.joined);
            let result = result.bind(before.skill).bind(before.uncertainty).bind(after.skill).bind(after.uncertainty);
            result.execute(self.conn().await?).await?;
            if let Some(member) = entrant.member {
                self.set_rating(rated, season, member, after, 1).await?;
            }
        }
        Ok(changes)
    }

    async fn rating_before(&mut self, season: i64, rated: &RatedGame, entrant: &Entrant) -> Result<Rating> {
        let find = match entrant.member {
            Some(member) => {
                query_as("SELECT skill, uncertainty FROM ratings WHERE (server, member, kind, season) = (?, ?, ?, ?)")
                    .bind(rated.server)
                    .bind(member)
                    .bind(&rated.kind)
            }
            None => query_as(
                "SELECT skill_before, uncertainty_before FROM results WHERE (game, joined, season) = (?, ?, ?)",
            )
            .bind(rated.game)
            .bind(entrant.joined),
        };
        let found: Option<(f64, f64)> = find.bind(season).fetch_optional(self.conn().await?).await?;
        Ok(found.map_or_else(Rating::default, |(skill, uncertainty)| Rating { skill, uncertainty }))
    }

    /// Puts a game's players back to their ratings before it.
    async fn uncount(&mut self, rated: &RatedGame) -> Result<()> {
        let sql = "SELECT s.member, r.season, r.skill_before, r.uncertainty_before FROM results r JOIN seats s USING (game, joined)
                   WHERE r.game = ? AND s.member IS NOT NULL";
        let rows: Vec<(MemberId, i64, f64, f64)> = query_as(sql).bind(rated.game).fetch_all(self.conn().await?).await?;
        for (member, season, skill, uncertainty) in rows {
            if self.set_rating(rated, season, member, Rating { skill, uncertainty }, -1).await? == 0 {
                let sql = "DELETE FROM ratings WHERE (server, member, kind, season) = (?, ?, ?, ?)";
                query(sql)
                    .bind(rated.server)
                    .bind(member)
                    .bind(&rated.kind)
                    .bind(season)
                    .execute(self.conn().await?)
                    .await?;
            }
        }
        Ok(())
    }

    /// Sets a rating, adds `games` to the number that it rests on, and returns that number.
    async fn set_rating(
        &mut self,
        rated: &RatedGame,
        season: i64,
        member: MemberId,
        rating: Rating,
        games: i64,
    ) -> Result<i64> {
        let sql = "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                   SET (skill, uncertainty, points, games) = (excluded.skill, excluded.uncertainty, excluded.points, games + excluded.games)
                   RETURNING games";
        let set = query_scalar(sql).bind(rated.server).bind(member).bind(&rated.kind).bind(season);
        let set = set.bind(rating.skill).bind(rating.uncertainty).bind(rating.points()).bind(games);
        set.fetch_all(self.conn().await?).await?.pop().ok_or(super::Error::RowNotFound)
    }
}
