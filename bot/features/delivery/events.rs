//! How delivery reacts to a table's events.

use super::view;
use crate::base::delivery::{BoardId, ClockCheck, DeliveryChange, Ping};
use crate::handler::{Fault, TableChange, Transaction};
use crate::table::{Event, PublicTable};

/// Gives the board of a changed table a new version, which goes out with `ping`.
pub async fn on_change(
    tx: &mut Transaction,
    table: &PublicTable,
    change: &TableChange,
    ping: Option<Option<Ping>>,
) -> Result<(), Fault> {
    let mut wants_thread = None;
    for event in change.events.iter() {
        match event {
            Event::ThreadRequested => wants_thread = Some(true),
            Event::PlaceSettled | Event::Ended(_) => wants_thread = Some(false),
            Event::PlayerOut(member) if table.participant(member).is_some_and(|it| it.wants_notifications) => {
                tx.post(table.place, view::put_out(table, member)).await?;
            }
            _ => {}
        }
    }

    let board = BoardId::Table(table.id);
    let mut delivery = tx.db.delivery(board).await?.after(DeliveryChange { ping, wants_thread });
    let begins_turn = matches!(ping, Some(Some(Ping::Turn | Ping::Nearby | Ping::PutOff | Ping::Gather)));
    if tx.config().waits_for_delivery && (begins_turn || change.events.has_ended()) {
        let check = ClockCheck::Turn { version: delivery.version, since: tx.now.play };
        delivery.clock_check = table.deadline().map(|_| check);
    }
    tx.db.save_delivery(board, delivery)?;
    if matches!(delivery.clock_check, Some(ClockCheck::Late(_))) {
        // Storing the table has moved its timer on, but the mover is still owed time.
        tx.db.wake_soon(table.id).await?;
    }

    if is_worth_sending(table, change) {
        tx.announce(board);
    }
    Ok(())
}

/// A board is not sent where it cannot arrive. A move that no member made is sent together with a computer's answer.
fn is_worth_sending(table: &PublicTable, change: &TableChange) -> bool {
    let awaits_answer =
        change.actor.is_none() && change.events.contains(Event::Moved) && table.computer_to_move().is_some();
    !awaits_answer && !change.events.contains(Event::BecameUnreachable)
}
