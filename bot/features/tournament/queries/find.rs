//! Finding tournaments. Lists come newest first.

use sqlx::{Row, query, query_as, query_scalar};

use super::row::decode;
use crate::base::ids::{ChannelId, MemberId, ServerId, TournamentId};
use crate::base::time::Now;
use crate::features::tournament::model::Tournament;
use crate::store::columns::Query;
use crate::store::{Db, Result};
use crate::table::Table;

/// Loads the tournaments whose ids a query returns.
async fn load_tournaments(db: &mut Db, find: Query<'_>) -> Result<Vec<Tournament>> {
    let mut tournaments = Vec::new();
    for row in find.fetch_all(db.conn().await?).await? {
        tournaments.extend(tournament(db, row.try_get(0)?).await?);
    }
    Ok(tournaments)
}

pub async fn tournament(db: &mut Db, id: TournamentId) -> Result<Option<Tournament>> {
    let sql = "SELECT t.*, v.language, v.settings ->> 'language' AS chosen_language,
                   (SELECT json_group_array(json_array(e.member, m.name, m.notifications, e.ready, e.place,
                               EXISTS (SELECT 1 FROM exclusions x WHERE (x.server, x.member) = (t.server, e.member)))
                           ORDER BY e.number)
                    FROM entrants e LEFT JOIN members m ON (m.server, m.id) = (t.server, e.member)
                    WHERE e.tournament = t.id) AS entrants,
                   (SELECT json_group_array(json_array(member, standing)) FROM tournament_guests WHERE tournament = t.id) AS guests,
                   EXISTS (SELECT 1 FROM games g CROSS JOIN moves ON moves.game = g.id
                           WHERE g.tournament = t.id AND g.open) AS has_moves
               FROM tournaments t JOIN servers v ON v.id = t.server WHERE t.id = ?";
    query(sql).bind(id).fetch_optional(db.conn().await?).await?.as_ref().map(decode).transpose()
}

pub async fn open_tournaments(db: &mut Db, channel: ChannelId) -> Result<Vec<Tournament>> {
    let sql = "SELECT id FROM tournaments WHERE channel = ? AND open ORDER BY id DESC";
    load_tournaments(db, query(sql).bind(channel)).await
}

/// Returns a channel's latest closed tournament that had started, and its latest that never started.
pub async fn last_tournaments(db: &mut Db, server: ServerId, channel: ChannelId) -> Result<Vec<Tournament>> {
    let sql = "SELECT max(id) FROM tournaments WHERE server = ? AND channel = ? AND NOT open
               GROUP BY schedule IS NULL ORDER BY 1 DESC";
    load_tournaments(db, query(sql).bind(server).bind(channel)).await
}

/// Returns the open tournaments that `member` has entered, in one server or in all.
pub async fn tournaments_of(db: &mut Db, member: MemberId, server: Option<ServerId>) -> Result<Vec<Tournament>> {
    let sql = "SELECT t.id FROM tournaments t WHERE t.id IN (SELECT tournament FROM entrants WHERE member = ?)
               AND t.server = coalesce(?, t.server) AND +t.open ORDER BY t.id DESC";
    load_tournaments(db, query(sql).bind(member).bind(server)).await
}

/// Returns any one of a server's open tournaments.
pub async fn any_open_tournament(db: &mut Db, server: ServerId) -> Result<Option<Tournament>> {
    let sql = "SELECT id FROM tournaments INDEXED BY tournaments_open_in_server WHERE server = ? AND open LIMIT 1";
    Ok(load_tournaments(db, query(sql).bind(server)).await?.pop())
}

/// Returns a server's tournaments that are open or had started, each with its channel.
pub async fn tournament_ids(db: &mut Db, server: ServerId) -> Result<Vec<(TournamentId, ChannelId)>> {
    let sql =
        "SELECT id, channel FROM tournaments WHERE server = ? AND (open OR schedule IS NOT NULL) ORDER BY id DESC";
    query_as(sql).bind(server).fetch_all(db.conn().await?).await
}

/// Returns the tournaments for which something may be due, except those of frozen servers.
pub async fn tournaments_due(db: &mut Db, now: Now) -> Result<Vec<TournamentId>> {
    let sql = "SELECT t.id FROM (SELECT id, server FROM tournaments WHERE expires_at <= ?
                                 UNION ALL SELECT id, server FROM tournaments WHERE due_at <= ?) t
               CROSS JOIN servers v ON v.id = t.server WHERE v.frozen_at IS NULL GROUP BY t.id";
    query_scalar(sql).bind(now.play).bind(now.wall).fetch_all(db.conn().await?).await
}

/// Returns a tournament's games under way, in the order in which they were opened.
pub async fn tournament_tables(db: &mut Db, id: TournamentId) -> Result<Vec<Table>> {
    db.load(query("SELECT g.id FROM games g WHERE g.tournament = ? AND g.open ORDER BY g.id").bind(id)).await
}

/// Counts the titles that a member holds.
pub async fn tournaments_won(db: &mut Db, member: MemberId, server: ServerId) -> Result<i64> {
    let sql = "SELECT count(*) FROM entrants e CROSS JOIN tournaments t ON t.id = e.tournament
               WHERE e.member = ? AND t.server = ? AND t.champion = e.number";
    query_scalar(sql).bind(member).bind(server).fetch_one(db.conn().await?).await
}

/// Returns the latest tournaments that a member has won, up to `most`.
pub async fn last_titles(db: &mut Db, member: MemberId, server: ServerId, most: usize) -> Result<Vec<TournamentId>> {
    let sql = "SELECT t.id FROM entrants e CROSS JOIN tournaments t ON t.id = e.tournament
               WHERE e.member = ? AND t.server = ? AND t.champion = e.number ORDER BY t.id DESC LIMIT ?";
    query_scalar(sql).bind(member).bind(server).bind(most as i64).fetch_all(db.conn().await?).await
}

/// Returns the tournament whose winner last earned the server's champion role.
pub async fn last_crowning(db: &mut Db, server: ServerId) -> Result<Option<TournamentId>> {
    let sql = "SELECT id FROM tournaments WHERE server = ? AND champion IS NOT NULL AND plan ->> 'by_moderator'
               ORDER BY ended_at DESC, id DESC LIMIT 1";
    query_scalar(sql).bind(server).fetch_optional(db.conn().await?).await
}

/// Returns up to `most` of the signups that a member hosts.
pub async fn signups_hosted_by(db: &mut Db, host: MemberId, most: usize) -> Result<Vec<Tournament>> {
    let sql = "SELECT id FROM tournaments WHERE host = ? AND phase IN ('signup', 'check-in') LIMIT ?";
    load_tournaments(db, query(sql).bind(host).bind(most as i64)).await
}
