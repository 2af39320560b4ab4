//! Reading leaderboards and members' histories. Void games count nowhere.

use menagerie_ai::{Ladder, Level};
use sqlx::{query, query_as, query_scalar};

use super::columns::{name_of, named};
use super::{Db, Result};
use crate::games::Kind;
use crate::ids::{MemberId, ServerId};
use crate::model::{History, Leaderboard, PODIUM, Standing, Tally};
use crate::table::{Feat, Finish, Tabletop};

type StandingRow = (MemberId, String, i64, i64);

fn ranked((member, name, points, games): StandingRow, rank: i64) -> Standing {
    Standing { member, name, points, games, rank }
}

impl Db {
    /// How many members a leaderboard lists.
    pub async fn ladder_size(&mut self, ladder: Leaderboard) -> Result<i64> {
        self.members_above(ladder, i64::MIN).await
    }

    async fn members_above(&mut self, ladder: Leaderboard, points: i64) -> Result<i64> {
        let sql = "SELECT coalesce(sum(members), 0) FROM rating_bands WHERE (server, kind, season) = (?, ?, ?) AND points > ?";
        let count =
            query_scalar(sql).bind(ladder.server).bind(ladder.kind.to_string()).bind(ladder.season).bind(points);
        count.fetch_one(self.conn().await?).await
    }

    /// Part of a leaderboard, best first.
    pub async fn standings(&mut self, ladder: Leaderboard, skip: i64, take: i64) -> Result<Vec<Standing>> {
        let sql = "SELECT r.member, m.name, r.points, r.games
                   FROM (SELECT member FROM ratings WHERE (server, kind, season) = (?1, ?2, ?3) ORDER BY points DESC, member LIMIT ?4 OFFSET ?5) page
                   CROSS JOIN ratings r ON (r.server, r.member, r.kind, r.season) = (?1, page.member, ?2, ?3)
                   CROSS JOIN members m ON (m.server, m.id) = (?1, page.member) ORDER BY r.points DESC, r.member";
        let page =
            query_as(sql).bind(ladder.server).bind(ladder.kind.to_string()).bind(ladder.season).bind(take).bind(skip);
        let mut standings: Vec<Standing> =
            page.fetch_all(self.conn().await?).await?.into_iter().map(|row| ranked(row, 0)).collect();
        let Some(top) = standings.first() else { return Ok(standings) };
        let mut tie = (top.points, 1 + self.members_above(ladder, top.points).await?);
        for (position, standing) in (skip + 1..).zip(&mut standings) {
            if standing.points != tie.0 {
                tie = (standing.points, position);
            }
            standing.rank = tie.1;
        }
        Ok(standings)
    }

    pub async fn standing(&mut self, ladder: Leaderboard, member: MemberId) -> Result<Option<Standing>> {
        let sql = "SELECT r.member, m.name, r.points, r.games FROM ratings r JOIN members m ON (m.server, m.id) = (r.server, r.member)
                   WHERE (r.server, r.member, r.kind, r.season) = (?, ?, ?, ?)";
        let find = query_as(sql).bind(ladder.server).bind(member).bind(ladder.kind.to_string()).bind(ladder.season);
        let Some::<StandingRow>(row) = find.fetch_optional(self.conn().await?).await? else { return Ok(None) };
        let above = self.members_above(ladder, row.2).await?;
        Ok(Some(ranked(row, 1 + above)))
    }

    /// The closed seasons that a member ended on the podium of, each with their rank, the latest first.
    pub async fn podiums(&mut self, member: MemberId, server: ServerId) -> Result<Vec<(Leaderboard, i64)>> {
        let sql = "SELECT * FROM (
                       SELECT r.kind, r.season, 1 + (SELECT coalesce(sum(members), 0) FROM rating_bands b
                           WHERE (b.server, b.kind, b.season) = (r.server, r.kind, r.season) AND b.points > r.points) AS rank
                       FROM ratings r JOIN servers v ON v.id = r.server
                       WHERE r.server = ? AND r.member = ? AND r.season > 0 AND r.season < v.season)
                   WHERE rank <= ? ORDER BY season DESC, kind";
        let find = query_as(sql).bind(server).bind(member).bind(PODIUM);
        let rows: Vec<(String, i64, i64)> = find.fetch_all(self.conn().await?).await?;
        rows.into_iter()
            .map(|(kind, season, rank)| Ok((Leaderboard { server, kind: named(&kind)?, season }, rank)))
            .collect()
    }

    pub async fn history(&mut self, member: MemberId, server: ServerId, kind: Kind) -> Result<History> {
        let sql = "SELECT s.result, (SELECT group_concat(computer, ' ') FROM seats WHERE game = s.game) FROM seats s
                   CROSS JOIN games g ON g.id = s.game
                   WHERE s.member = ? AND s.server = ? AND g.kind = ? AND s.result IS NOT NULL AND NOT g.void
                   ORDER BY g.updated_at DESC, g.id DESC";
        let games = query_as(sql).bind(member).bind(server).bind(kind.to_string());
        let games: Vec<(String, Option<String>)> = games.fetch_all(self.conn().await?).await?;
        let (mut finishes, mut beaten) = (Vec::<Finish>::new(), Vec::<Level>::new());
        for (finish, computers) in games {
            match (named(&finish)?, computers) {
                (finish, None) => finishes.push(finish),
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
            streak: finishes.chunk_by(Finish::eq).next().map(|run| (run[0], run.len())),
            computer_wins: Level::ALL.iter().map(wins).collect(),
            matched: self.ladder(server, member, kind).await?.map(Ladder::strength),
        })
    }

    /// How a member has placed against others: `first` if they have met, then the most frequent.
    pub async fn rivals(
        &mut self,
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
        let rows = query_as(sql).bind(member).bind(server).bind(first).bind(most).fetch_all(self.conn().await?).await?;
        Ok(rows.into_iter().map(|(name, wins, draws, losses)| (name, Tally { wins, draws, losses })).collect())
    }

    /// A member's achievements, in the order of the alphabet.
    pub async fn feats(&mut self, member: MemberId, server: ServerId) -> Result<Vec<Feat>> {
        let sql = "SELECT DISTINCT s.feats FROM seats s CROSS JOIN games g ON g.id = s.game
                   WHERE s.member = ? AND s.server = ? AND s.feats <> '' AND NOT g.void";
        let lists: Vec<String> = query_scalar(sql).bind(member).bind(server).fetch_all(self.conn().await?).await?;
        let feats: std::collections::BTreeSet<&str> = lists.iter().flat_map(|list| list.split(' ')).collect();
        feats.into_iter().map(named).collect()
    }

    /// A member's finished games, of one kind or of any, the last to end first.
    pub async fn past_games(
        &mut self,
        member: MemberId,
        server: ServerId,
        kind: Option<Kind>,
        most: u32,
    ) -> Result<Vec<Tabletop>> {
        let sql =
            "SELECT g.id FROM games g WHERE g.id IN (SELECT s.game FROM seats s CROSS JOIN games p ON p.id = s.game
                      WHERE s.member = ?1 AND s.server = ?2 AND p.stage = 'over' AND p.kind = coalesce(?3, p.kind)
                      ORDER BY p.updated_at DESC, p.id DESC LIMIT ?4)
             ORDER BY g.updated_at DESC, g.id DESC";
        let tables = self.load(query(sql).bind(member).bind(server).bind(name_of(kind)).bind(most)).await?;
        Ok(tables.into_iter().map(|table| table.top).collect())
    }
}
