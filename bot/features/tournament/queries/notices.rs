//! The messages whose buttons are removed when their tournament ends.

use sqlx::{query, query_as};

use crate::base::delivery::Posted;
use crate::base::ids::{ChannelId, MessageId, TournamentId};
use crate::store::{Db, Result};

/// A tournament remembers only this many notices, so that a flood of invitations cannot make its end slow.
const MOST_NOTICES: u32 = 300;

pub async fn add_notice(db: &mut Db, id: TournamentId, posted: Posted) -> Result<()> {
    let sql = "REPLACE INTO tournament_notices (tournament, message, channel) VALUES (?1, ?2, ?3);
               DELETE FROM tournament_notices WHERE tournament = ?1 AND message <= (
                   SELECT message FROM tournament_notices WHERE tournament = ?1 ORDER BY message DESC LIMIT 1 OFFSET ?4)";
    db.execute(query(sql).bind(id).bind(posted.message).bind(posted.channel).bind(MOST_NOTICES)).await.map(drop)
}

/// Forgets a tournament's notices, and returns them.
pub async fn take_notices(db: &mut Db, id: TournamentId) -> Result<Vec<(ChannelId, MessageId)>> {
    let take = query_as("DELETE FROM tournament_notices WHERE tournament = ? RETURNING channel, message");
    take.bind(id).fetch_all(db.conn().await?).await
}
