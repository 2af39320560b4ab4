//! The recent rated games between each pair of members, which decide how much their next game counts.

use sqlx::{query, query_as};

use crate::base::ids::{MemberId, ServerId, TableId};
use crate::base::kind::Kind;
use crate::base::time::WallTime;
use crate::store::columns::json_of;
use crate::store::{Db, Result, pseudonyms};
use crate::table::rating::{MEMORY, Meeting};

/// Stores a meeting for each pair of members in a rated game, from its stored results.
pub(super) async fn add_meetings(db: &mut Db, game: TableId) -> Result<()> {
    let sql = "WITH rated AS (SELECT s.member, s.place FROM results r CROSS JOIN seats s USING (game, joined)
                              WHERE r.game = ?1 AND r.season = 0)
               INSERT INTO meetings
               SELECT g.server, g.kind, a.member, b.member, g.at, g.sequence, g.game, a.place, b.place, g.length
               FROM rated_games g CROSS JOIN rated a CROSS JOIN rated b WHERE g.game = ?1 AND a.member < b.member";
    db.execute(query(sql).bind(game)).await.map(drop)
}

/// Returns the rated games between two members shortly before the game that ended `at` and has the number `sequence`.
pub(super) async fn meetings(
    db: &mut Db,
    (server, kind): (ServerId, Kind),
    (at, sequence): (WallTime, i64),
    [one, other]: [MemberId; 2],
) -> Result<Vec<Meeting>> {
    let (low, high) = (one.min(other), one.max(other));
    let key = pseudonyms::key(db).await?;
    // The upper bound is generous, since a wall clock can be put back.
    let sql = "SELECT low_place, high_place, length, 0 FROM meetings
               WHERE (server, kind, low, high) = (?1, ?2, ?3, ?4) AND at > ?7 AND at < ?8 AND sequence < ?9
               UNION ALL SELECT low_place, high_place, length, 1 FROM erased_meetings
               WHERE (server, kind, low, high) = (?1, ?2, ?5, ?6) AND at > ?7 AND at < ?8 AND sequence < ?9";
    let find = query_as(sql).bind(server).bind(kind.to_string());
    let find = find.bind(low).bind(high).bind(key.of(low)).bind(key.of(high));
    let find = find.bind(at - MEMORY).bind(at + MEMORY).bind(sequence);
    let rows: Vec<(u8, u8, f64, bool)> = find.fetch_all(db.conn().await?).await?;
    let meeting =
        |(own, others, length, is_erased): (u8, u8, f64, bool)| Meeting { place: own.cmp(&others), length, is_erased };
    Ok(rows.into_iter().map(meeting).collect())
}

/// Takes a member who is being erased out of the meetings of `games`. The recent ones are kept under pseudonyms.
pub async fn erase_meetings(db: &mut Db, member: MemberId, games: &[TableId], now: WallTime) -> Result<()> {
    let sql = "SELECT game, low, high FROM json_each(?2) CROSS JOIN meetings INDEXED BY meetings_of_game
               WHERE game = value AND ?1 IN (low, high) AND at > ?3";
    let find = query_as(sql).bind(member).bind(json_of(&games)).bind(now - MEMORY);
    let recent: Vec<(TableId, MemberId, MemberId)> = find.fetch_all(db.conn().await?).await?;
    let key = pseudonyms::key(db).await?;
    let kept: Vec<_> =
        recent.into_iter().map(|(game, low, high)| (game, low, high, key.of(low), key.of(high))).collect();

    let sql = "INSERT INTO erased_meetings
               SELECT server, kind, value ->> 3, value ->> 4, at, sequence, game, low_place, high_place, length
               FROM json_each(?3) CROSS JOIN meetings INDEXED BY meetings_of_game
               WHERE game = value ->> 0 AND low = value ->> 1 AND high = value ->> 2;
               DELETE FROM meetings WHERE game IN (SELECT value FROM json_each(?2)) AND ?1 IN (low, high)";
    db.execute(query(sql).bind(member).bind(json_of(&games)).bind(json_of(&kept))).await.map(drop)
}

/// Deletes one batch of erased members' meetings that are too old to affect a rating.
pub async fn forget_old_meetings(db: &mut Db, now: WallTime) -> Result<()> {
    let sql = "DELETE FROM erased_meetings WHERE game IN (SELECT game FROM erased_meetings WHERE at <= ? LIMIT 500)";
    db.execute(query(sql).bind(now - MEMORY)).await.map(drop)
}
