//! All that is stored about one member, in every server: handing it over, and erasing it.

use serde_json::Value;
use sqlx::{query, query_scalar};

use super::cache::Outdated;
use super::columns::undecodable;
use super::{Db, Result};
use crate::ids::{MemberId, ServerId, TableId};

impl Db {
    /// The servers in which a member has taken part in anything.
    pub async fn servers_of(&mut self, member: MemberId) -> Result<Vec<ServerId>> {
        query_scalar("SELECT server FROM members WHERE id = ?").bind(member).fetch_all(self.conn().await?).await
    }

    /// Every table at which a member has had a seat or an invitation, the newest first.
    pub async fn games_of(&mut self, member: MemberId) -> Result<Vec<TableId>> {
        let sql = "SELECT game FROM seats WHERE member = ? ORDER BY game DESC";
        query_scalar(sql).bind(member).fetch_all(self.conn().await?).await
    }

    /// A member's name, preferences, ratings and tournaments, server by server.
    pub async fn member_export(&mut self, member: MemberId) -> Result<Value> {
        let sql = "SELECT json_group_array(json_object(
                'server', CAST(m.server AS TEXT), 'name', m.name,
                'notifications', json(iif(m.notifications, 'true', 'false')),
                'challenges', json(iif(m.challenges, 'true', 'false')),
                'ratings', json((SELECT json_group_array(json_object('game', kind, 'season', iif(season, season, 'all'),
                                    'points', points, 'skill', skill, 'uncertainty', uncertainty, 'games', games))
                                 FROM ratings WHERE (server, member) = (m.server, m.id))),
                'tournaments', json((SELECT json_group_array(json_object('number', t.id, 'game', t.kind,
                                        'format', t.format, 'phase', t.phase, 'place', e.place))
                                     FROM entrants e CROSS JOIN tournaments t ON t.id = e.tournament
                                     WHERE e.member = m.id AND t.server = m.server))))
            FROM members m WHERE m.id = ?";
        let json: String = query_scalar(sql).bind(member).fetch_one(self.conn().await?).await?;
        serde_json::from_str(&json).map_err(undecodable)
    }

    /// Leaves an anonymous seat wherever a member sat. Their ratings and puzzles go with their name.
    pub async fn erase_member(&mut self, member: MemberId) -> Result<()> {
        let sql = "UPDATE games SET host = NULL WHERE id IN (SELECT game FROM seats WHERE member = ?1) AND host = ?1;
                   UPDATE seats SET member = NULL WHERE member = ?1;
                   UPDATE tournaments SET host = NULL WHERE host = ?1;
                   UPDATE entrants SET member = NULL WHERE member = ?1;
                   DELETE FROM members WHERE id = ?1";
        self.execute_outdating(query(sql).bind(member), Outdated::Member(member)).await
    }
}
