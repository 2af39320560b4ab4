//! Finding a channel's crowd game, in which anybody may move.

use menagerie_rules::Seat;

use crate::base::kind::Kind;
use crate::features::crowd::queries;
use crate::handler::{Cx, Outcome, refusal};
use crate::table::{PublicTable, Table};

/// This channel's last crowd game of a kind.
pub async fn last_crowd_table(cx: &mut Cx, kind: Kind) -> Outcome<Option<Table>> {
    Ok(queries::last_crowd_table(&mut cx.tx.db, cx.request.server, cx.request.channel, kind).await?)
}

/// The same, if it is running.
pub async fn crowd_table(cx: &mut Cx, kind: Kind) -> Outcome<Option<Table>> {
    Ok(last_crowd_table(cx, kind).await?.filter(|table| table.stage.is_running()))
}

/// The table that the caller's typed moves are for: their own game under way, or else the crowd's.
pub async fn playing_table(cx: &mut Cx, kind: Kind) -> Outcome<Table> {
    let table = match cx.seated_table(kind).await?.filter(|own| !own.stage.is_lobby()) {
        None => crowd_table(cx, kind).await?,
        own => own,
    };
    let Some(table) = table else { return cx.own_table(kind).await };
    cx.tx.concerns(table.id);
    Ok(table)
}

/// The seat for which the caller may choose a move now. A crowd's is anybody's.
pub fn seat_to_move(cx: &Cx, table: &PublicTable) -> Outcome<Seat> {
    match table.policy.voting && table.stage.is_running() {
        true => table.voting_seat().ok_or_else(|| refusal!(cx, "crowd-thinking")),
        false => cx.turn_at(table),
    }
}
