//! The list of chores.

use sqlx::{query, query_as, query_scalar};

use super::columns::{named, undecodable};
use super::model::Chore;
use super::{Db, Result};
use crate::base::ids::{ChannelId, MemberId, ServerId, TournamentId};

/// The names are stored.
fn key(chore: Chore) -> (&'static str, i64, String) {
    let (kind, subject) = match chore {
        Chore::Rerate(server, game) => return ("rerate", server.0, game.to_string()),
        Chore::Tournament(id) => ("tournament", id.0),
        Chore::CloseChannel(id) => ("close-channel", id.0),
        Chore::CloseServer(id) => ("close-server", id.0),
        Chore::Thaw(id) => ("thaw", id.0),
        Chore::Absence(id) => ("absence", id.0),
        Chore::EraseServer(id) => ("erase-server", id.0),
        Chore::EraseMember(id) => ("erase-member", id.0),
        Chore::ForgetRequests => ("forget-requests", 0),
        Chore::Scrub(number) => ("scrub", number),
    };
    (kind, subject, String::new())
}

fn decode((kind, subject, game): (String, i64, String)) -> Result<Chore> {
    Ok(match kind.as_str() {
        "rerate" => Chore::Rerate(ServerId(subject), named(&game)?),
        "tournament" => Chore::Tournament(TournamentId(subject)),
        "close-channel" => Chore::CloseChannel(ChannelId(subject)),
        "close-server" => Chore::CloseServer(ServerId(subject)),
        "thaw" => Chore::Thaw(ServerId(subject)),
        "absence" => Chore::Absence(MemberId(subject)),
        "erase-server" => Chore::EraseServer(ServerId(subject)),
        "erase-member" => Chore::EraseMember(MemberId(subject)),
        "forget-requests" => Chore::ForgetRequests,
        "scrub" => Chore::Scrub(subject),
        other => return Err(undecodable(format!("{other:?} is no chore"))),
    })
}

impl Db {
    pub async fn chores(&mut self) -> Result<Vec<Chore>> {
        query_as("SELECT kind, subject, game FROM chores")
            .fetch_all(self.conn().await?)
            .await?
            .into_iter()
            .map(decode)
            .collect()
    }

    /// How far a chore has come, if it is on the list.
    pub async fn chore_cursor(&mut self, chore: Chore) -> Result<Option<i64>> {
        let ((kind, subject, game), sql) =
            (key(chore), "SELECT cursor FROM chores WHERE (kind, subject, game) = (?, ?, ?)");
        query_scalar(sql).bind(kind).bind(subject).bind(game).fetch_optional(self.lagging_conn().await?).await
    }

    /// Puts a chore on the list or moves it on, or with `None` takes it off.
    pub async fn set_chore(&mut self, chore: Chore, cursor: Option<i64>) -> Result<()> {
        let (kind, subject, game) = key(chore);
        let sql = "DELETE FROM chores WHERE (kind, subject, game) = (?1, ?2, ?3);
                   INSERT INTO chores SELECT ?1, ?2, ?3, ?4 WHERE ?4 IS NOT NULL";
        self.execute(query(sql).bind(kind).bind(subject).bind(game).bind(cursor)).await.map(drop)
    }
}
