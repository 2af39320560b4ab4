//! The job that opens and voids a tournament's tables, a few at a time.

use super::model::Tournament;
use crate::base::ids::TournamentId;
use crate::handler::{NextStep, Transaction};
use crate::store::Owner;

impl Transaction {
    /// Voids the tables that it no longer waits for, and then opens those that it lacks.
    pub async fn tend_tournament(&mut self, id: TournamentId, cursor: i64) -> NextStep {
        let running = self.running_tournament(Some(id)).await?;
        let wanted = running.as_ref().map(Tournament::games).unwrap_or_default();
        let (tables, next) = self.next_tables(Owner::Tournament(id), cursor).await?;
        for mut table in tables.into_iter().filter(|table| !wanted.contains(&table.id)) {
            self.void(&mut table).await?;
        }
        match running {
            Some(mut tournament) if next.is_none() => {
                Ok(self.store_tournament(&mut tournament).await?.then_some(cursor))
            }
            _ => Ok(next),
        }
    }
}
