//! The data that is kept under a pseudonym after a member is erased: their blocks and sanctions.
//!
//! Their pings of the last hour are kept too, and were always stored under pseudonyms. A week of their rated results is
//! kept by `ratings::queries::erase_meetings`.

use sqlx::{query, query_scalar};

use crate::base::ids::MemberId;
use crate::store::{Db, Result, pseudonyms};

/// Moves a member's sanctions to their pseudonym, and takes their id out of blocks, bans and the moderators' actions.
pub async fn keep_under_pseudonym(db: &mut Db, member: MemberId) -> Result<()> {
    let pseudonym = pseudonyms::key(db).await?.of(member);
    let sql = "INSERT OR IGNORE INTO sanctions
                   SELECT m.server, 'exclusion', ?2, NULL FROM members m
                   WHERE m.id = ?1 AND (m.server, m.id) IN exclusions;
               INSERT OR IGNORE INTO sanctions
                   SELECT t.server, 'removal-' || t.id, ?2, NULL
                   FROM tournament_guests g CROSS JOIN tournaments t ON t.id = g.tournament
                   WHERE g.member = ?1 AND g.standing = 'removed' AND t.open;
               UPDATE sanctions SET member = NULL WHERE pseudonym = ?2;
               UPDATE blocks SET member = NULL WHERE blocker = ?2 OR blocked = ?2;
               UPDATE moderator_actions SET moderator = NULL WHERE moderator = ?1;
               UPDATE moderator_actions SET member = NULL WHERE member = ?1";
    db.execute(query(sql).bind(member).bind(pseudonym)).await.map(drop)
}

/// Exports a member's blocks, sanctions and recent pings, and the moderators' actions by or against them, as a JSON
/// object.
///
/// The export does not say who has blocked them or which moderator acted against them, because that is another member's
/// data.
pub async fn conduct_export(db: &mut Db, member: MemberId) -> Result<String> {
    let pseudonym = pseudonyms::key(db).await?.of(member);
    let sql = "SELECT json_object(
            'blocked', json((SELECT json_group_array(CAST(member AS TEXT)) FROM blocks WHERE blocker = ?2)),
            'sanctions', json((SELECT json_group_array(json_object('server', CAST(server AS TEXT), 'sanction', sanction))
                               FROM sanctions WHERE pseudonym = ?2)),
            'pings_sent_at', json((SELECT json_group_array(at) FROM recent_pings WHERE sender = ?2)),
            'results_before_erasure', json((SELECT json_group_array(json_object('game', game, 'at', at,
                                                'place', iif(low = ?2, low_place, high_place)))
                                            FROM erased_meetings WHERE ?2 IN (low, high))),
            'moderation', json((SELECT json_group_array(json_object('server', CAST(server AS TEXT), 'action', action,
                                    'as', iif(moderator IS ?1, 'moderator', 'member'), 'game', game, 'at', at))
                                FROM moderator_actions WHERE moderator = ?1 OR member = ?1)))";
    query_scalar(sql).bind(member).bind(pseudonym).fetch_one(db.conn().await?).await
}
