//! Members' names and preferences. A member is stored only once they take part in something.

use super::{Db, Result};
use crate::ids::{MemberId, ServerId};
use crate::request::{Member, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Preferences {
    pub notifications: bool,
    pub challenges: bool,
}

impl Db {
    /// Stores a member of a stored server under their present name, and returns their preferences.
    pub async fn add_member(&mut self, server: ServerId, member: &Member) -> Result<Preferences> {
        let sql = "INSERT INTO members (server, id, name) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET name = excluded.name RETURNING notifications, challenges";
        let rows =
            sqlx::query_as(sql).bind(server).bind(member.id).bind(&member.name).fetch_all(self.conn().await?).await?;
        rows.into_iter().next().ok_or(super::Error::RowNotFound)
    }

    pub async fn member_names(&mut self, server: ServerId) -> Result<Vec<(MemberId, String)>> {
        sqlx::query_as("SELECT id, name FROM members WHERE server = ?").bind(server).fetch_all(self.conn().await?).await
    }

    pub async fn preferences(&mut self, server: ServerId, member: MemberId) -> Result<Preferences> {
        let query = sqlx::query_as("SELECT notifications, challenges FROM members WHERE server = ? AND id = ?");
        let stored = query.bind(server).bind(member).fetch_optional(self.conn().await?).await?;
        Ok(stored.unwrap_or(Preferences { notifications: true, challenges: true }))
    }

    pub async fn set_preferences(
        &mut self,
        server: ServerId,
        member: MemberId,
        preferences: Preferences,
    ) -> Result<()> {
        let query = sqlx::query("UPDATE members SET notifications = ?, challenges = ? WHERE server = ? AND id = ?")
            .bind(preferences.notifications)
            .bind(preferences.challenges)
            .bind(server)
            .bind(member);
        query.execute(self.conn().await?).await.map(drop)
    }

    /// Whether the caller's name or the server's language is stored, but not as `request` has it.
    pub async fn is_outdated(&mut self, request: &Request) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM members WHERE server = ?1 AND id = ?2 AND name <> ?3)
                       OR EXISTS (SELECT 1 FROM servers WHERE id = ?1 AND language <> ?4)";
        let query = sqlx::query_scalar(sql).bind(request.server).bind(request.caller.id).bind(&request.caller.name);
        query.bind(request.server_language.code()).fetch_one(self.conn().await?).await
    }
}
