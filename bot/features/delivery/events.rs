//! Schedules a board's redraw and its pings when its table changes.

use std::time::Duration;

use super::consent::{self, Reason};
use super::{queries, view};
use crate::base::delivery::{Audience, BoardId, ClockCheck, DeliveryChange, Ping, PingChange};
use crate::base::time::HOUR;
use crate::handler::{Fault, TableChange, Transaction};
use crate::table::{Event, Participant, PublicTable};

/// After an invitation goes unaccepted, its sender's next ones to the same member cause no ping for this long.
const QUIET_AFTER_INVITING: Duration = HOUR;

/// Gives the board of a changed table a new version, which is sent with `ping`.
pub async fn on_change(
    tx: &mut Transaction,
    table: &PublicTable,
    change: &TableChange,
    ping: PingChange,
) -> Result<(), Fault> {
    let mut wants_thread = None;
    for event in change.events.iter() {
        match event {
            Event::ThreadRequested => wants_thread = Some(true),
            Event::PlaceSettled | Event::Ended(_) => wants_thread = Some(false),
            Event::PlayerOut(member) => {
                let news =
                    consent::with_allowed_pings(tx, table.place, Reason::News, view::put_out(table, member)).await?;
                if !news.pings.is_empty() {
                    tx.post(table.place, news).await?;
                }
            }
            _ => {}
        }
    }

    let ping = match ping {
        PingChange::Set(Ping::Invitation(_)) => PingChange::Set(Ping::Invitation(Box::pin(invitees(tx, table)).await?)),
        other => other,
    };
    let board = BoardId::Table(table.id);
    let mut delivery = tx.db.delivery(board).await?.after(DeliveryChange { ping, wants_thread });
    let begins_turn = matches!(
        ping,
        PingChange::Set(
            Ping::Turn
                | Ping::SharedTurn(_)
                | Ping::MentionOnly
                | Ping::Deferred
                | Ping::AllPlayers
                | Ping::QueuedMoveFailed
        )
    );
    if tx.config().waits_for_delivery && (begins_turn || change.events.has_ended()) {
        let check = ClockCheck::Turn { version: delivery.version, since: tx.now.play };
        delivery.clock_check = table.deadline().map(|_| check);
    }
    tx.db.save_delivery(board, delivery)?;
    if matches!(delivery.clock_check, Some(ClockCheck::Late(_))) {
        // Storing the table has reset its timer. The player to move is still owed time, so the table must wake soon.
        tx.db.wake_soon(table.id).await?;
    }

    if is_worth_sending(table, change) {
        tx.announce(board);
    }
    Ok(())
}

/// Returns the members whom a lobby is waiting for and who may be pinged to accept its terms.
async fn invitees(tx: &mut Transaction, table: &PublicTable) -> Result<Audience, Fault> {
    let reason = if table.is_invitation() { Reason::Invitation } else { Reason::Request };
    let since = tx.now.wall - QUIET_AFTER_INVITING;
    let mut members = Vec::new();
    for member in table.awaited().filter_map(Participant::id).collect::<Vec<_>>() {
        if reason == Reason::Request || !queries::has_invited_in_vain(&mut tx.db, table, member, since).await? {
            members.push(member);
        }
    }
    let allowed = consent::allowed(tx, table.place, reason, members).await?;
    Ok(table.audience(|participant| participant.id().is_some_and(|member| allowed.contains(&member))))
}

/// Returns whether to send the board now. It is not sent to a place that has become unreachable. If no member made the
/// move and a computer is about to answer, both moves are sent together.
fn is_worth_sending(table: &PublicTable, change: &TableChange) -> bool {
    let awaits_answer =
        change.actor.is_none() && change.events.contains(Event::Moved) && table.computer_to_move().is_some();
    !awaits_answer && !change.events.contains(Event::BecameUnreachable)
}
