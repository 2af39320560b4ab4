//! The job that opens and voids a tournament's tables, a few at a time.

use super::model::Tournament;
use super::rounds::{running_tournament, store_tournament};
use crate::base::ids::TournamentId;
use crate::handler::{NextStep, Transaction};
use crate::store::Owner;

/// Voids the tables that a tournament no longer needs, and then opens the tables that its round still lacks.
pub async fn tend_tournament(tx: &mut Transaction, id: TournamentId, cursor: i64) -> NextStep {
    let running = running_tournament(tx, Some(id)).await?;
    let wanted = running.as_ref().map(Tournament::games).unwrap_or_default();
    let (tables, next) = tx.next_tables(Owner::Tournament(id), cursor).await?;
    for mut table in tables.into_iter().filter(|table| !wanted.contains(&table.id)) {
        tx.void(&mut table).await?;
    }
    match running {
        Some(mut tournament) if next.is_none() => Ok(store_tournament(tx, &mut tournament).await?.then_some(cursor)),
        _ => Ok(next),
    }
}
