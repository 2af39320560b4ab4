//! Members' names and preferences. A member is stored only once they take part in something.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use sqlx::{query, query_as, query_scalar};

use super::cache::Outdated;
use super::columns::json_of;
use super::model::Preferences;
use super::{Db, Result};
use crate::base::ids::{MemberId, ServerId};
use crate::base::request::{Member, Request};

impl Db {
    /// Stores a member under their current name, and returns their preferences. Their server must already be stored.
    pub async fn add_member(&mut self, server: ServerId, member: &Member) -> Result<Preferences> {
        let sql = "INSERT INTO members (server, id, name) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        if self.execute(query(sql).bind(server).bind(member.id).bind(&member.name)).await? == 0 {
            self.rename(server, member).await?;
        } else {
            self.writing()?.staged.callers.push(((server, member.id), None));
        }
        self.preferences(server, member.id).await
    }

    async fn rename(&mut self, server: ServerId, member: &Member) -> Result<()> {
        let rename = query("UPDATE members SET name = ?3 WHERE server = ?1 AND id = ?2 AND name <> ?3");
        self.execute_outdating(rename.bind(server).bind(member.id).bind(&member.name), Outdated::Member(member.id))
            .await
    }

    pub async fn member_names(&mut self, server: ServerId) -> Result<Vec<(MemberId, String)>> {
        query_as("SELECT id, name FROM members WHERE server = ?").bind(server).fetch_all(self.conn().await?).await
    }

    pub async fn preferences(&mut self, server: ServerId, member: MemberId) -> Result<Preferences> {
        let find =
            query_as("SELECT notifications, challenges, alerts, confirm FROM members WHERE server = ? AND id = ?");
        let stored = find.bind(server).bind(member).fetch_optional(self.conn().await?).await?;
        let (notifications, challenges, alerts, confirm) = stored.unwrap_or((true, true, false, false));
        Ok(Preferences { notifications, challenges, alerts, confirm })
    }

    pub async fn set_preferences(
        &mut self,
        server: ServerId,
        member: MemberId,
        preferences: Preferences,
    ) -> Result<()> {
        let update = query(
            "UPDATE members SET notifications = ?, challenges = ?, alerts = ?, confirm = ? WHERE server = ? AND id = ?",
        )
        .bind(preferences.notifications)
        .bind(preferences.challenges)
        .bind(preferences.alerts)
        .bind(preferences.confirm)
        .bind(server)
        .bind(member);
        self.execute_outdating(update, Outdated::Member(member)).await
    }

    /// Returns whether the stored name or roles of the caller, or the stored language of the server, differ from those
    /// in `request`.
    pub async fn has_outdated_names(&mut self, request: &Request) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM members WHERE server = ?1 AND id = ?2 AND (name <> ?3 OR roles <> ?5))
                       OR EXISTS (SELECT 1 FROM servers WHERE id = ?1 AND language <> ?4 AND outside IS NULL)";
        let find = query_scalar(sql).bind(request.server).bind(request.caller.id).bind(&request.caller.name);
        let find = find.bind(request.server_language.code()).bind(json_of(&request.roles));
        find.fetch_one(self.conn_without_flush().await?).await
    }

    /// Stores the caller's roles if they want alerts, and clears the roles otherwise.
    pub async fn update_roles(&mut self, request: &Request) -> Result<()> {
        let update = query("UPDATE members SET roles = iif(alerts, ?, NULL) WHERE server = ? AND id = ?");
        self.execute(update.bind(json_of(&request.roles)).bind(request.server).bind(request.caller.id)).await.map(drop)
    }

    /// Updates the caller's name and roles, and the server's language, if they are stored.
    pub async fn update_names(&mut self, request: &Request) -> Result<()> {
        let who = (request.server, request.caller.id);
        let language = request.server_language.code();
        let hash =
            BuildHasherDefault::<DefaultHasher>::default().hash_one((&request.caller.name, &request.roles, language));
        if self.writing()?.cache()?.caller(who) == Some(hash) {
            return Ok(());
        }

        if self.has_outdated_names(request).await? {
            self.rename(request.server, &request.caller).await?;
            self.update_roles(request).await?;
            let update = query("UPDATE servers SET language = ?2 WHERE id = ?1 AND language <> ?2 AND outside IS NULL");
            self.execute_outdating(update.bind(request.server).bind(language), Outdated::Server(request.server))
                .await?;
        }

        self.writing()?.staged.callers.push((who, Some(hash)));
        Ok(())
    }
}
