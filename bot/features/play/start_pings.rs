//! Pings players who stopped watching a table while it was waiting.

use crate::base::ids::MemberId;
use crate::features::delivery::consent::{self, Reason};
use crate::features::matchmaking;
use crate::handler::{Cx, Outcome};
use crate::table::Event;
use crate::table::Events;
use crate::table::{Pace, PublicTable};

/// Pings every player of a game that has just begun, or pings a lobby's host when the first guest joins.
pub async fn call_players(cx: &mut Cx, table: &PublicTable) -> Outcome<Events> {
    let Some(host) = table.stage.host() else {
        return Ok(Event::Summoned.into());
    };
    if table.members().count() == 2 {
        let call = matchmaking::view::call_host(&cx.linked(table).await?, host, &cx.request.caller.name);
        let call = consent::with_allowed_pings(&mut cx.tx, table.place, Reason::Request, call).await?;
        if !call.pings.is_empty() {
            cx.tx.post(table.place, call).await?;
        }
    }
    Ok(Events::NONE)
}

/// Returns whether a member of the table other than the caller has a game against computers in this server.
pub async fn has_other_in_solo_game(cx: &mut Cx, table: &PublicTable) -> Outcome<bool> {
    let others: Vec<MemberId> = table.members().filter(|&member| member != cx.caller()).collect();
    for member in others {
        if cx.tx.db.tables_of(member, cx.request.server).await?.iter().any(|other| other.is_solo()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Removes the clocks from the games that a table's members are playing against computers in the same channel, so that
/// those games can wait.
pub async fn set_solo_games_aside(cx: &mut Cx, table: &PublicTable) -> Outcome<()> {
    for member in table.members() {
        for mut other in cx.tx.db.tables_with(member, table.place.channel, table.terms.kind).await? {
            if other.is_solo() && other.terms.pace != Pace::None {
                other.terms.pace = Pace::None;
                other.restart_clock(cx.tx.now);
                cx.tx.apply(&mut other, Events::NONE).await?;
            }
        }
    }
    Ok(())
}
