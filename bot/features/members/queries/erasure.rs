//! The SQL that exports a member's data, and that erases a member or a server.

use serde_json::Value;
use sqlx::{query, query_scalar};

use crate::base::ids::{MemberId, ServerId, TableId};
use crate::base::time::WallTime;
use crate::features::ratings;
use crate::store::cache::Outdated;
use crate::store::columns::{json_of, undecodable};
use crate::store::{Db, Result};

const SEATS_PER_STEP: usize = 100;
const VOTES_PER_STEP: u32 = 1_000;

/// Returns every table at which a member has had a seat or an invitation, newest first.
pub async fn games_of(db: &mut Db, member: MemberId) -> Result<Vec<TableId>> {
    let sql = "SELECT game FROM seats WHERE member = ? ORDER BY game DESC";
    query_scalar(sql).bind(member).fetch_all(db.conn().await?).await
}

/// Exports a member's name, preferences, ratings, ladders, votes and tournaments, server by server.
pub async fn member_export(db: &mut Db, member: MemberId) -> Result<Value> {
    let sql = "SELECT json_group_array(json_object(
            'server', CAST(m.server AS TEXT), 'name', m.name,
            'notifications', json(iif(m.notifications, 'true', 'false')),
            'challenges', json(iif(m.challenges, 'true', 'false')),
            'alerts', json(iif(m.alerts, 'true', 'false')), 'alerted_at', nullif(m.alerted_at, 0), 'roles', json(m.roles),
            'champion_role', (SELECT CAST(role AS TEXT) FROM champions WHERE (server, member) = (m.server, m.id)),
            'excluded', json(iif((m.server, m.id) IN exclusions, 'true', 'false')),
            'confirm', json(iif(m.confirm, 'true', 'false')),
            'reminders', json(iif(m.reminders, 'true', 'false')),
            'absences', json((SELECT json_group_array(json_object('since', since, 'until', until))
                              FROM absences WHERE member = m.id)),
            'ratings', json((SELECT json_group_array(json_object('game', kind, 'season', iif(season, season, 'all'),
                                'points', points, 'skill', skill, 'uncertainty', uncertainty, 'games', games,
                                'played_at', played_at, 'inactive', json(iif(inactive, 'true', 'false'))))
                             FROM ratings WHERE (server, member) = (m.server, m.id))),
            'matched', json((SELECT json_group_object(kind, bits) FROM ladders WHERE (server, member) = (m.server, m.id))),
            'crowds_hosted', json((SELECT json_group_array(game) FROM crowds WHERE host = m.id AND +server = m.server)),
            'votes', json((SELECT json_group_array(json_object('game', v.game, 'entry', v.number, 'move', v.move))
                           FROM votes v CROSS JOIN crowds c USING (game) WHERE v.member = m.id AND c.server = m.server)),
            'invitations', json((SELECT json_group_array(json_object('tournament', t.id, 'standing', g.standing))
                                 FROM tournament_guests g CROSS JOIN tournaments t ON t.id = g.tournament
                                 WHERE g.member = m.id AND t.server = m.server)),
            'tournaments', json((SELECT json_group_array(json_object('number', t.id, 'game', t.kind,
                                    'format', t.format, 'phase', t.phase, 'place', e.place))
                                 FROM entrants e CROSS JOIN tournaments t ON t.id = e.tournament
                                 WHERE e.member = m.id AND t.server = m.server))))
        FROM members m WHERE m.id = ?";
    let json: String = query_scalar(sql).bind(member).fetch_one(db.conn().await?).await?;
    serde_json::from_str(&json).map_err(undecodable)
}

/// Makes one batch of a member's seats anonymous, and deletes one batch of their votes. After the last batch, it
/// deletes their name, ratings and puzzles, and returns true.
pub async fn erase_some_of_member(db: &mut Db, member: MemberId, now: WallTime) -> Result<bool> {
    let find = query_scalar("SELECT game FROM seats WHERE member = ? LIMIT ?").bind(member).bind(SEATS_PER_STEP as i64);
    let games: Vec<TableId> = find.fetch_all(db.conn().await?).await?;
    ratings::queries::erase_meetings(db, member, &games, now).await?;
    let sql = "UPDATE games SET host = NULL WHERE id IN (SELECT value FROM json_each(?2)) AND host = ?1;
               UPDATE seats SET member = NULL WHERE game IN (SELECT value FROM json_each(?2)) AND +member = ?1";
    db.execute_outdating(query(sql).bind(member).bind(json_of(&games)), Outdated::Member(member)).await?;
    let sql = "DELETE FROM votes WHERE (game, number, member) IN (SELECT game, number, member FROM votes WHERE member = ? LIMIT ?)";
    let votes = db.execute(query(sql).bind(member).bind(VOTES_PER_STEP)).await?;
    if games.len() == SEATS_PER_STEP || votes == u64::from(VOTES_PER_STEP) {
        return Ok(false);
    }
    let sql = "UPDATE tournaments SET host = NULL WHERE host = ?1;
               UPDATE crowds SET host = NULL WHERE host = ?1;
               UPDATE entrants SET member = NULL WHERE member = ?1;
               DELETE FROM absences WHERE member = ?1;
               DELETE FROM members WHERE id = ?1";
    db.execute_outdating(query(sql).bind(member), Outdated::Member(member)).await.map(|()| true)
}

/// Deletes one batch of a server's data. Returns true once none is left.
pub async fn erase_some_of_server(db: &mut Db, server: ServerId) -> Result<bool> {
    // Each deletion cascades to the rows that depend on it.
    let steps = [
        (
            "DELETE FROM votes WHERE (game, number, member) IN (
              SELECT game, number, member FROM crowds CROSS JOIN votes USING (game) WHERE server = ?1 LIMIT ?2)",
            VOTES_PER_STEP,
        ),
        ("DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = ?1 LIMIT ?2)", 25),
        ("DELETE FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE server = ?1 LIMIT ?2)", 10),
        ("DELETE FROM members WHERE server = ?1 AND id IN (SELECT id FROM members WHERE server = ?1 LIMIT ?2)", 25),
        (
            "DELETE FROM rating_bands WHERE (server, kind, season, tier, points) IN (
              SELECT server, kind, season, tier, points FROM rating_bands WHERE server = ?1 LIMIT ?2)",
            1_000,
        ),
    ];
    db.outdate(Outdated::Server(server))?;
    for (sql, most) in steps {
        if db.execute(query(sql).bind(server).bind(most)).await? == u64::from(most) {
            return Ok(false);
        }
    }
    db.execute(query("DELETE FROM servers WHERE id = ?").bind(server)).await.map(|_| true)
}
