//! The SQL that reads leaderboards. They list active members and established ratings first, and leave out excluded
//! members.

use sqlx::{query_as, query_scalar};

use crate::base::ids::{MemberId, ServerId};
use crate::features::ratings::model::{Leaderboard, PODIUM, Standing};
use crate::store::columns::named;
use crate::store::{Db, Result};

type StandingRow = (MemberId, String, i64, i64, bool, bool);

fn unranked((member, name, points, games, is_established, is_inactive): StandingRow) -> Standing {
    Standing { member, name, is_established, is_inactive, points, games, rank: 0 }
}

/// The sort key of a leaderboard: a rating's tier, then its points.
type Merit = (i64, i64);

fn merit(standing: &Standing) -> Merit {
    (standing.tier(), standing.points)
}

/// Returns how many members a leaderboard lists.
pub async fn leaderboard_size(db: &mut Db, leaderboard: Leaderboard) -> Result<i64> {
    members_above(db, leaderboard, (i64::MIN, i64::MIN)).await
}

async fn members_above(db: &mut Db, leaderboard: Leaderboard, (tier, points): Merit) -> Result<i64> {
    let sql = "SELECT coalesce(sum(members), 0) FROM rating_bands
               WHERE (server, kind, season) = (?, ?, ?) AND (tier, points) > (?, ?)";
    let count = query_scalar(sql).bind(leaderboard.server).bind(leaderboard.kind.to_string()).bind(leaderboard.season);
    count.bind(tier).bind(points).fetch_one(db.conn().await?).await
}

/// Returns `take` lines of a leaderboard after the first `skip`, best first.
pub async fn standings(db: &mut Db, leaderboard: Leaderboard, skip: i64, take: i64) -> Result<Vec<Standing>> {
    let sql = "SELECT r.member, m.name, r.points, r.games, r.established, r.inactive
               FROM (SELECT member FROM ratings WHERE (server, kind, season) = (?1, ?2, ?3)
                         AND member NOT IN (SELECT member FROM exclusions WHERE server = ?1)
                     ORDER BY tier DESC, points DESC, member LIMIT ?4 OFFSET ?5) page
               CROSS JOIN ratings r ON (r.server, r.member, r.kind, r.season) = (?1, page.member, ?2, ?3)
               CROSS JOIN members m ON (m.server, m.id) = (?1, page.member)
               ORDER BY r.tier DESC, r.points DESC, r.member";
    let page = query_as(sql)
        .bind(leaderboard.server)
        .bind(leaderboard.kind.to_string())
        .bind(leaderboard.season)
        .bind(take)
        .bind(skip);
    let mut standings: Vec<Standing> = page.fetch_all(db.conn().await?).await?.into_iter().map(unranked).collect();
    let Some(top) = standings.first() else { return Ok(standings) };
    let mut tie = (merit(top), 1 + members_above(db, leaderboard, merit(top)).await?);
    for (position, standing) in (skip + 1..).zip(&mut standings) {
        if merit(standing) != tie.0 {
            tie = (merit(standing), position);
        }
        standing.rank = tie.1;
    }
    Ok(standings)
}

/// Returns a member's line, if the leaderboard lists them.
pub async fn standing(db: &mut Db, leaderboard: Leaderboard, member: MemberId) -> Result<Option<Standing>> {
    let sql = "SELECT r.member, m.name, r.points, r.games, r.established, r.inactive
               FROM ratings r JOIN members m ON (m.server, m.id) = (r.server, r.member)
               WHERE (r.server, r.member, r.kind, r.season) = (?1, ?2, ?3, ?4)
                   AND NOT EXISTS (SELECT 1 FROM exclusions WHERE (server, member) = (?1, ?2))";
    let find =
        query_as(sql).bind(leaderboard.server).bind(member).bind(leaderboard.kind.to_string()).bind(leaderboard.season);
    let Some(standing) = find.fetch_optional(db.conn().await?).await?.map(unranked) else { return Ok(None) };
    Ok(Some(Standing { rank: 1 + members_above(db, leaderboard, merit(&standing)).await?, ..standing }))
}

/// Returns the closed seasons in which a member took a medal, each with their rank, latest first.
pub async fn podiums(db: &mut Db, member: MemberId, server: ServerId) -> Result<Vec<(Leaderboard, i64)>> {
    let sql = "SELECT * FROM (
                   SELECT r.kind, r.season, 1 + (SELECT coalesce(sum(members), 0) FROM rating_bands b
                       WHERE (b.server, b.kind, b.season, b.tier) = (r.server, r.kind, r.season, 1)
                           AND b.points > r.points) AS rank
                   FROM ratings r JOIN servers v ON v.id = r.server
                   WHERE r.server = ? AND r.member = ? AND r.tier = 1 AND r.season > 0 AND r.season < v.season)
               WHERE rank <= ? ORDER BY season DESC, kind";
    let find = query_as(sql).bind(server).bind(member).bind(PODIUM);
    let rows: Vec<(String, i64, i64)> = find.fetch_all(db.conn().await?).await?;
    rows.into_iter()
        .map(|(kind, season, rank)| Ok((Leaderboard { server, kind: named(&kind)?, season }, rank)))
        .collect()
}
