//! Withdraws a member's offer of a game when they can no longer play it.

use super::queries;
use crate::handler::{Fault, Transaction};
use crate::table::{Cancellation, Pace, PublicTable, Table};

/// Returns whether the table is an open lobby in which one member waits alone.
pub fn is_lone_offer(table: &PublicTable) -> bool {
    table.is_open_lobby() && table.participants.len() == 1
}

pub async fn withdraw_offer(tx: &mut Transaction, offer: &mut Table) -> Result<(), Fault> {
    let events = offer.cancel(Cancellation::Withdrawn);
    tx.apply(offer, events).await
}

/// Withdraws the live offers, on any server, of the members who have just begun a live game with each other.
pub async fn on_began(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    if table.terms.pace != Pace::Live || table.is_solo() {
        return Ok(());
    }
    for member in table.members() {
        let ids = queries::live_lobbies_of(&mut tx.db, member).await?;
        for mut offer in tx.db.tables(&ids).await?.into_iter().filter(|lobby| is_lone_offer(lobby)) {
            withdraw_offer(tx, &mut offer).await?;
        }
    }
    Ok(())
}
