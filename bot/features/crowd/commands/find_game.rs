//! Finds a channel's crowd game, in which anybody may vote for a move.

use menagerie_rules::Seat;

use crate::base::kind::Kind;
use crate::features::crowd::queries;
use crate::handler::{Cx, Outcome, refusal};
use crate::table::{PublicTable, Table};

/// Returns this channel's latest crowd game of the given kind.
pub async fn last_crowd_table(cx: &mut Cx, kind: Kind) -> Outcome<Option<Table>> {
    Ok(queries::last_crowd_table(&mut cx.tx.db, cx.request.server, cx.request.channel, kind).await?)
}

/// Returns this channel's crowd game of the given kind, if one is running.
pub async fn crowd_table(cx: &mut Cx, kind: Kind) -> Outcome<Option<Table>> {
    Ok(last_crowd_table(cx, kind).await?.filter(|table| table.stage.is_running()))
}

/// Returns the table that the caller's typed moves apply to: their own running game, or else the crowd's.
pub async fn playing_table(cx: &mut Cx, kind: Kind) -> Outcome<Table> {
    let table = match cx.seated_table(kind).await?.filter(|own| !own.stage.is_lobby()) {
        None => crowd_table(cx, kind).await?,
        own => own,
    };
    let Some(table) = table else { return cx.own_table(kind).await };
    cx.tx.concerns(table.id);
    Ok(table)
}

/// Returns the seat for which the caller may choose a move now. Anybody may choose for a crowd's seat.
pub fn seat_to_move(cx: &Cx, table: &PublicTable) -> Outcome<Seat> {
    match table.policy.voting && table.stage.is_running() {
        true => table.voting_seat().ok_or_else(|| refusal!(cx, "crowd-thinking")),
        false => cx.turn_at(table),
    }
}
