//! Updates the ratings when a game ends or is voided.

use super::queries;
use crate::base::ids::ServerId;
use crate::base::kind::Kind;
use crate::handler::{Fault, Transaction};
use crate::store::model::Job;
use crate::table::PublicTable;

/// Rates a stored game that has just ended, if it is a rated one.
pub async fn count_in_ratings(tx: &mut Transaction, table: &mut PublicTable) -> Result<(), Fault> {
    let Some(server) = table.place.server.filter(|_| table.is_rated()) else { return Ok(()) };
    queries::rate(&mut tx.db, server, table).await?;
    if queries::mark_some_inactive(&mut tx.db, server, table.terms.kind).await? {
        tx.add_job(Job::MarkInactive(server, table.terms.kind), 0).await?;
    }
    Ok(())
}

/// Schedules a recalculation of the ratings without a void game, if that game had been rated.
pub async fn take_out_of_ratings(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    if let Some(server) = table.place.server
        && let Some(cursor) = queries::unrate(&mut tx.db, table.id, server, table.terms.kind).await?
    {
        tx.add_job(Job::Rerate(server, table.terms.kind), cursor).await?;
    }
    Ok(())
}

/// Runs one step of a pending re-rating, which is often the only one. Returns whether the ratings are now up to date.
pub async fn rerate_now(tx: &mut Transaction, server: ServerId, kind: Kind) -> Result<bool, Fault> {
    let job = Job::Rerate(server, kind);
    let Some(cursor) = tx.db.job_cursor(job).await? else { return Ok(true) };
    let next = Box::pin(queries::rerate(&mut tx.db, server, kind, cursor)).await?;
    tx.finish_step(job, next).await?;
    Ok(next.is_none())
}
