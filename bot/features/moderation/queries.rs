//! The SQL for exclusions from the standings, and for the moderators' last actions.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_scalar};

use super::model::{Action, Entry, Target};
use crate::base::ids::{MemberId, ServerId};
use crate::base::time::WallTime;
use crate::store::columns::{json_in, name_in};
use crate::store::{Db, Result};

const ACTIONS_KEPT: u32 = 100;

pub async fn is_excluded(db: &mut Db, server: ServerId, member: MemberId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM exclusions WHERE server = ? AND member = ?)";
    query_scalar(sql).bind(server).bind(member).fetch_one(db.conn().await?).await
}

pub async fn excluded(db: &mut Db, server: ServerId) -> Result<Vec<MemberId>> {
    let find = query_scalar("SELECT member FROM exclusions WHERE server = ?").bind(server);
    find.fetch_all(db.conn().await?).await
}

/// Excludes a stored member from the standings, or includes them again. Returns whether that changed anything.
pub async fn set_excluded(db: &mut Db, server: ServerId, member: MemberId, is_excluded: bool) -> Result<bool> {
    let sql = match is_excluded {
        true => "INSERT OR IGNORE INTO exclusions VALUES (?, ?)",
        false => "DELETE FROM exclusions WHERE server = ? AND member = ?",
    };
    Ok(db.execute(query(sql).bind(server).bind(member)).await? > 0)
}

/// Records an action, and deletes the server's oldest beyond [`ACTIONS_KEPT`].
pub async fn add_action(
    db: &mut Db,
    server: ServerId,
    moderator: MemberId,
    action: Action,
    target: Target,
    now: WallTime,
) -> Result<()> {
    let (member, game) = match target {
        Target::Member(member) => (member, None),
        Target::Game(game) => (None, Some(game)),
    };
    let sql =
        "INSERT INTO moderator_actions (server, moderator, action, member, game, at) VALUES (?1, ?2, ?3, ?4, ?5, ?6);
               DELETE FROM moderator_actions WHERE id IN (
                   SELECT id FROM moderator_actions WHERE server = ?1 ORDER BY id DESC LIMIT -1 OFFSET ?7)";
    let insert = query(sql).bind(server).bind(moderator).bind(action.to_string()).bind(member).bind(game);
    db.execute(insert.bind(now).bind(ACTIONS_KEPT)).await.map(drop)
}

/// Returns a server's recent moderator actions, newest first.
pub async fn actions(db: &mut Db, server: ServerId) -> Result<Vec<Entry>> {
    let sql = "SELECT moderator, action, game, at, iif(game IS NULL, json_array(member),
                   (SELECT json_group_array(member) FROM seats WHERE game = a.game AND member NOTNULL)) AS members
               FROM moderator_actions a WHERE server = ? ORDER BY id DESC";
    let entry = |row: &SqliteRow| {
        Ok(Entry {
            moderator: row.try_get("moderator")?,
            action: name_in(row, "action")?,
            members: json_in(row, "members")?,
            game: row.try_get("game")?,
            at: row.try_get("at")?,
        })
    };
    query(sql).bind(server).fetch_all(db.conn().await?).await?.iter().map(entry).collect()
}
