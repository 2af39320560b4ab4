//! Which Discord application the database belongs to.

use sqlx::{Result, SqliteConnection, query, query_scalar};

use super::columns::json_of;
use super::db::Db;
use super::restore::REDRAW_OPEN_BOARDS;
use crate::base::ids::ServerId;

pub(super) async fn application(conn: &mut SqliteConnection) -> Result<Option<u64>> {
    let id: Option<i64> = query_scalar("SELECT discord_id FROM application").fetch_optional(conn).await?;
    Ok(id.map(i64::cast_unsigned))
}

impl Db {
    pub async fn application(&mut self) -> Result<Option<u64>> {
        application(self.conn().await?).await
    }

    /// Returns whether the database holds no server's data yet, or holds the data of one of `servers`.
    pub async fn is_new_or_knows(&mut self, servers: &[ServerId]) -> Result<bool> {
        let sql = "SELECT NOT EXISTS (SELECT 1 FROM servers WHERE outside IS NULL)
                   OR EXISTS (SELECT 1 FROM json_each(?) CROSS JOIN servers ON servers.id = value)";
        query_scalar(sql).bind(json_of(&servers)).fetch_one(self.conn().await?).await
    }

    pub async fn set_application(&mut self, id: u64) -> Result<()> {
        self.execute(query("REPLACE INTO application VALUES (1, ?)").bind(id.cast_signed())).await.map(drop)
    }

    /// Forgets every board's messages, so that the open boards are posted again at the next start. One application
    /// cannot edit another's messages.
    pub async fn forget_messages(&mut self) -> Result<()> {
        let sql =
            "UPDATE boards SET board_channel = NULL, board_message = NULL, ping_channel = NULL, ping_message = NULL";
        self.execute(query(sql)).await?;
        self.execute(query(REDRAW_OPEN_BOARDS)).await.map(drop)
    }
}

impl super::Store {
    /// Assigns the database to an application. No bot may be running on it. Returns whether the owner changed.
    pub async fn hand_over(&self, application: u64) -> Result<bool> {
        let mut db = self.db();
        db.write().await?;
        if db.application().await? == Some(application) {
            return Ok(false);
        }
        db.set_application(application).await?;
        db.forget_messages().await?;
        db.commit().await.map(|()| true)
    }
}
