//! The SQL that reads members' histories. Void games are never counted.

use std::collections::BTreeMap;

use menagerie_ai::{Ladder, Level};
use sqlx::{query, query_as, query_scalar};

use crate::base::ids::{MemberId, ServerId};
use crate::base::kind::Kind;
use crate::features::matched;
use crate::features::ratings::model::{History, RatingCurve, Tally};
use crate::store::columns::{name_of, named};
use crate::store::{Db, Result};
use crate::table::rating::Rating;
use crate::table::{Achievement, Finish, PublicTable};

pub async fn history(db: &mut Db, member: MemberId, server: ServerId, kind: Kind) -> Result<History> {
    let sql =
        "SELECT s.result, s.place, (SELECT group_concat(computer, ' ') FROM seats WHERE game = s.game) FROM seats s
               CROSS JOIN games g ON g.id = s.game
               WHERE s.member = ? AND s.server = ? AND g.kind = ? AND s.result IS NOT NULL AND NOT g.void
               ORDER BY g.updated_at DESC, g.id DESC";
    let games = query_as(sql).bind(member).bind(server).bind(kind.to_string());
    let games: Vec<(String, u8, Option<String>)> = games.fetch_all(db.conn().await?).await?;
    let (mut finishes, mut places, mut beaten) = (Vec::<Finish>::new(), BTreeMap::new(), Vec::<Level>::new());
    for (finish, place, computers) in games {
        match (named(&finish)?, computers) {
            (finish, None) => {
                finishes.push(finish);
                *places.entry(place).or_default() += 1;
            }
            (Finish::Win, Some(levels)) => {
                beaten.extend(levels.split(' ').filter_map(|level| level.parse::<Level>().ok()).max())
            }
            _ => {}
        }
    }
    let count = |finish: Finish| finishes.iter().filter(|&&other| other == finish).count() as i64;
    let wins = |&level: &Level| (level, beaten.iter().filter(|&&other| other == level).count() as i64);
    Ok(History {
        tally: Tally { wins: count(Finish::Win), draws: count(Finish::Draw), losses: count(Finish::Loss) },
        places,
        streak: finishes.chunk_by(Finish::eq).next().map(|run| (run[0], run.len())),
        computer_wins: Level::ALL.iter().map(wins).collect(),
        matched: matched::queries::ladder(db, server, member, kind).await?.map(Ladder::strength),
    })
}

/// Returns a member's rating over their last `most` rated games, or `None` if they have played none.
pub async fn rating_curve(
    db: &mut Db,
    member: MemberId,
    server: ServerId,
    kind: Kind,
    most: u32,
) -> Result<Option<RatingCurve>> {
    let sql = "SELECT r.skill_before, r.uncertainty_before, r.skill_after, r.uncertainty_after, count(*) OVER ()
               FROM seats s CROSS JOIN rated_games g ON g.game = s.game
               CROSS JOIN results r ON (r.game, r.season, r.joined) = (s.game, 0, s.joined)
               WHERE s.member = ? AND s.server = ? AND g.kind = ? AND NOT g.void ORDER BY g.sequence DESC LIMIT ?";
    let find = query_as(sql).bind(member).bind(server).bind(kind.to_string()).bind(most);
    let rows: Vec<(f64, f64, f64, f64, u32)> = find.fetch_all(db.conn().await?).await?;
    let Some(&(skill, uncertainty, _, _, games)) = rows.last() else { return Ok(None) };

    let mut points = vec![Rating { skill, uncertainty }.points()];
    points.extend(rows.iter().rev().map(|&(_, _, skill, uncertainty, _)| Rating { skill, uncertainty }.points()));
    Ok(Some(RatingCurve { kind, earlier_games: games as usize - rows.len(), points }))
}

/// Returns a member's results against up to `most` opponents. `first` comes first if the two have played, followed by
/// the most frequent opponents.
pub async fn rivals(
    db: &mut Db,
    member: MemberId,
    server: ServerId,
    first: MemberId,
    most: u32,
) -> Result<Vec<(String, Tally)>> {
    let sql = "SELECT m.name, sum(a.place < b.place) AS wins, sum(a.place = b.place) AS draws, sum(a.place > b.place) AS losses
               FROM seats a CROSS JOIN games g ON g.id = a.game CROSS JOIN seats b ON b.game = a.game AND b.joined <> a.joined
               CROSS JOIN members m ON (m.server, m.id) = (b.server, b.member)
               WHERE a.member = ? AND a.server = ? AND a.place IS NOT NULL AND NOT g.void
               GROUP BY m.id ORDER BY m.id = ? DESC, count(*) DESC, m.id LIMIT ?";
    let rows = query_as(sql).bind(member).bind(server).bind(first).bind(most).fetch_all(db.conn().await?).await?;
    Ok(rows.into_iter().map(|(name, wins, draws, losses)| (name, Tally { wins, draws, losses })).collect())
}

/// Returns a member's achievements, in alphabetical order.
pub async fn achievements(db: &mut Db, member: MemberId, server: ServerId) -> Result<Vec<Achievement>> {
    let sql = "SELECT DISTINCT s.feats FROM seats s CROSS JOIN games g ON g.id = s.game
               WHERE s.member = ? AND s.server = ? AND s.feats <> '' AND NOT g.void";
    let lists: Vec<String> = query_scalar(sql).bind(member).bind(server).fetch_all(db.conn().await?).await?;
    let achievements: std::collections::BTreeSet<&str> = lists.iter().flat_map(|list| list.split(' ')).collect();
    achievements.into_iter().map(named).collect()
}

/// Returns a member's finished games, of one kind or of any, starting with the last to end.
pub async fn past_games(
    db: &mut Db,
    member: MemberId,
    server: ServerId,
    kind: Option<Kind>,
    most: u32,
) -> Result<Vec<PublicTable>> {
    let sql = "SELECT g.id FROM games g WHERE g.id IN (SELECT s.game FROM seats s CROSS JOIN games p ON p.id = s.game
                  WHERE s.member = ?1 AND s.server = ?2 AND p.stage = 'over' AND p.kind = coalesce(?3, p.kind)
                  ORDER BY p.updated_at DESC, p.id DESC LIMIT ?4)
         ORDER BY g.updated_at DESC, g.id DESC";
    let tables = db.load(query(sql).bind(member).bind(server).bind(name_of(kind)).bind(most)).await?;
    Ok(tables.into_iter().map(|table| table.public).collect())
}
