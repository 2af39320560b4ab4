//! Telling those who asked for it that somebody is looking for a game.

use std::time::Duration;

use super::queries;
use super::view;
use crate::base::ids::MemberId;
use crate::base::time::HOUR;
use crate::handler::{Cx, Outcome};
use crate::table::PublicTable;

/// After an alert, a member gets no other for this long.
const QUIET_FOR: Duration = HOUR;
/// As many mentions as one message has room for. The others come first for the next offer.
const MOST_ALERTED: usize = 60;
const MOST_CONSIDERED: u32 = 2_000;

/// Pings them under a table that the caller has just opened to anybody.
pub async fn alert(cx: &mut Cx, table: &PublicTable) -> Outcome<()> {
    let (server, now) = (cx.request.server, cx.tx.now);
    let mut due = queries::members_to_alert(&mut cx.tx.db, server, QUIET_FOR, now, MOST_CONSIDERED).await?;
    due.retain(|(member, roles)| {
        !table.seats(*member) && cx.request.directory.shows(table.place.channel, *member, roles)
    });
    let members: Vec<MemberId> = due.into_iter().map(|(member, _)| member).take(MOST_ALERTED).collect();
    if !members.is_empty() {
        queries::note_alerted(&mut cx.tx.db, server, &members, now.wall).await?;
        cx.tx.post(table.place, view::alert(table, members)).await?;
    }
    Ok(())
}
