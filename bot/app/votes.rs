//! The background work of crowd games: counting a turn's votes, and judging them afterwards.

use super::App;
use crate::base::kind::with_game;
use crate::base::time::PlayTime;
use crate::features::crowd::commands::voting;
use crate::features::crowd::queries;
use crate::handler::{Fault, Transaction};
use crate::table::Table;

impl App {
    /// Judges the counted votes of a table, if it has any that have not been judged yet.
    pub(super) async fn judge_votes(&self, table: &Table) -> Result<(), Fault> {
        if !table.policy.voting {
            return Ok(());
        }
        let mut tx = self.begin();
        with_game!(table.terms.kind, G => voting::judge_votes::<G>(&mut tx, table).await)?;
        self.commit(tx).await
    }
}

/// Counts a table's votes if its voting had closed at `heard`, and returns whether it did.
pub async fn count_if_due(tx: &mut Transaction, table: &mut Table, heard: PlayTime) -> Result<bool, Fault> {
    let is_due = table.count_at().is_some_and(|at| at <= heard);
    if is_due {
        Box::pin(voting::count_votes(tx, table)).await?;
    }
    Ok(is_due)
}

/// Schedules the judging that a restart or a failure has left undone.
pub async fn resume_judging(tx: &mut Transaction) -> Result<(), Fault> {
    tx.follow_ups.thinking.extend(queries::unjudged_games(&mut tx.db).await?);
    Ok(())
}
