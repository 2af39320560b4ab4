//! Alerts the members who have opted in when somebody is looking for a game.

use std::time::Duration;

use super::queries;
use super::view;
use crate::base::delivery::Posted;
use crate::base::ids::{MemberId, TableId};
use crate::base::time::HOUR;
use crate::features::access::queries::kept_apart;
use crate::handler::{Cx, Fault, Outcome, Transaction};
use crate::store::model::OutboxJob;
use crate::table::PublicTable;

/// After an alert, a member gets no other for this long.
const QUIET_FOR: Duration = HOUR;
/// The most members whom one message has room to mention. Those who are left out come first in the next alert.
const MOST_ALERTED: usize = 60;
const MOST_CONSIDERED: u32 = 2_000;

/// Alerts members to a table that the caller has just opened to anybody. They opted in, so the ping budget does not
/// apply.
pub async fn alert(cx: &mut Cx, table: &PublicTable) -> Outcome<()> {
    let (server, now) = (cx.request.server, cx.tx.now);
    let mut due = queries::members_to_alert(&mut cx.tx.db, server, QUIET_FOR, now, MOST_CONSIDERED).await?;
    let is_apart = kept_apart(&mut cx.tx.db, server, cx.request.caller.id).await?;
    due.retain(|(member, roles)| {
        !table.seats(*member) && !is_apart(*member) && cx.request.directory.shows(table.place.channel, *member, roles)
    });
    let members: Vec<MemberId> = due.into_iter().map(|(member, _)| member).take(MOST_ALERTED).collect();
    if !members.is_empty() {
        queries::note_alerted(&mut cx.tx.db, server, &members, now.wall).await?;
        let (channel, screen) = (table.place.channel, view::alert(table, members));
        cx.tx.add_outbox_job(OutboxJob::Alert { table: table.id, channel, screen }).await?;
    }
    Ok(())
}

/// Stores the id of an alert's message. If the table has no seat to offer by now, it removes the alert again.
pub async fn note_sent(tx: &mut Transaction, id: TableId, message: Posted) -> Result<(), Fault> {
    let Some(table) = tx.db.table(id).await? else { return Ok(()) };
    queries::add_alert(&mut tx.db, id, message).await?;
    remove_if_outdated(tx, &table).await
}

/// Removes the alert of a table that has no seat to offer any more.
pub async fn remove_if_outdated(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    if table.is_open_lobby() && !table.is_full() {
        return Ok(());
    }
    match queries::take_alert(&mut tx.db, table.id).await? {
        Some(Posted { channel, message }) => tx.add_outbox_job(OutboxJob::Delete { channel, message }).await,
        None => Ok(()),
    }
}
