//! Removing the buttons of a tournament's notices, such as Check in and Ready, when the tournament ends.

use super::queries;
use crate::base::delivery::Posted;
use crate::base::ids::TournamentId;
use crate::handler::{Fault, Transaction};
use crate::store::model::OutboxJob;

/// Stores where a notice was posted. If its tournament has ended meanwhile, the notice loses its buttons at once.
pub async fn note_sent(tx: &mut Transaction, id: TournamentId, message: Posted) -> Result<(), Fault> {
    let Some(tournament) = queries::tournament(&mut tx.db, id).await? else { return Ok(()) };
    queries::add_notice(&mut tx.db, id, message).await?;
    if tournament.is_open() { Ok(()) } else { remove(tx, id).await }
}

/// Has the front end remove the buttons of all of a tournament's notices.
pub(super) async fn remove(tx: &mut Transaction, id: TournamentId) -> Result<(), Fault> {
    for (channel, message) in queries::take_notices(&mut tx.db, id).await? {
        tx.add_outbox_job(OutboxJob::RemoveButtons { channel, message }).await?;
    }
    Ok(())
}
