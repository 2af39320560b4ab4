//! Stores which chats are outside the bot's servers.

use sqlx::query;

use super::cache::Outdated;
use super::columns::json_of;
use super::{Db, Result};
use crate::base::ids::ServerId;
use crate::base::place::ChatKind;
use crate::base::words::Language;

impl Db {
    /// Records which kind of chat a synthetic server stands for. If `language` is given, the chat's boards use it from
    /// now on.
    pub async fn set_outside(&mut self, id: ServerId, outside: ChatKind, language: Option<Language>) -> Result<()> {
        let sql = "UPDATE servers SET outside = ?2, language = coalesce(?3, language)
                   WHERE id = ?1 AND (outside IS NOT ?2 OR language <> ?3)";
        let update = query(sql).bind(id).bind(json_of(&outside)).bind(language.map(Language::code));
        self.execute_outdating(update, Outdated::Server(id)).await
    }
}
