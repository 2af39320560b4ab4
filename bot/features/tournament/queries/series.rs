//! The nights of a series, its table, and who wants its reminders. A series is known by the id of its first night.

use sqlx::{query, query_as, query_scalar};

use super::find::tournament;
use crate::base::ids::{MemberId, ServerId, TournamentId};
use crate::features::tournament::model::{SeriesRow, SeriesTable, Tournament};
use crate::store::{Db, Result};

/// Returns the latest night of a series that was played to its end.
pub async fn last_night(db: &mut Db, series: TournamentId) -> Result<Option<Tournament>> {
    let sql = "SELECT max(id) FROM tournaments WHERE (id = ?1 OR first_night = ?1) AND phase = 'over'";
    let last: Option<TournamentId> = query_scalar(sql).bind(series).fetch_one(db.conn().await?).await?;
    let Some(id) = last else { return Ok(None) };
    tournament(db, id).await
}

/// Adds up a series' nights. Members who have been erased or are off the standings are left out.
pub async fn series_table(db: &mut Db, series: TournamentId) -> Result<SeriesTable> {
    let sql = "SELECT count(*) FROM tournaments WHERE (id = ?1 OR first_night = ?1) AND phase = 'over'";
    let nights = query_scalar(sql).bind(series).fetch_one(db.conn().await?).await?;

    let sql = "SELECT rank() OVER (ORDER BY sum(e.series_points) DESC), m.id, m.name, sum(e.series_points), count(*)
               FROM tournaments t CROSS JOIN entrants e ON e.tournament = t.id
               CROSS JOIN members m ON (m.server, m.id) = (t.server, e.member)
               WHERE (t.id = ?1 OR t.first_night = ?1) AND e.series_points > 0
                 AND NOT EXISTS (SELECT 1 FROM exclusions x WHERE (x.server, x.member) = (m.server, m.id))
               GROUP BY m.id ORDER BY 1, m.name";
    let rows = query_as(sql).bind(series).fetch_all(db.conn().await?).await?;
    let row = |(rank, member, name, points, nights)| SeriesRow { rank, member, name, points, nights };
    Ok(SeriesTable { nights, rows: rows.into_iter().map(row).collect() })
}

/// Whether a member wants reminders of a server's game nights. They do until they have stopped them.
pub async fn wants_reminders(db: &mut Db, server: Option<ServerId>, member: MemberId) -> Result<bool> {
    let sql = "SELECT NOT EXISTS (SELECT 1 FROM members WHERE server = ? AND id = ? AND NOT reminders)";
    query_scalar(sql).bind(server).bind(member).fetch_one(db.conn().await?).await
}

pub async fn set_reminders(db: &mut Db, server: ServerId, member: MemberId, is_on: bool) -> Result<()> {
    let update = query("UPDATE members SET reminders = ? WHERE server = ? AND id = ?");
    db.execute(update.bind(is_on).bind(server).bind(member)).await.map(drop)
}
