//! Waking the tournaments that are due.

use super::App;
use crate::base::ids::TournamentId;
use crate::base::time::HOUR;
use crate::features::tournament;
use crate::features::tournament::model::Step;
use crate::handler::Fault;

impl App {
    /// Wakes each due tournament in its own transaction. A damaged one is retried in an hour, so that it does not block
    /// the others.
    pub(super) async fn wake_tournaments(&self) -> Result<(), Fault> {
        let due = tournament::queries::tournaments_due(&mut self.reader(), self.clock().now()).await?;
        for id in due {
            let woken = self.supervisor().guard("tournament", self.wake_tournament(id)).await;
            if woken.map(Fault::log_if_permanent).transpose()?.flatten().is_none() {
                self.change(async |tx| {
                    Ok(tournament::queries::postpone_tournament(&mut tx.db, id, tx.now, HOUR).await?)
                })
                .await?;
            }
        }
        Ok(())
    }

    async fn wake_tournament(&self, id: TournamentId) -> Result<(), Fault> {
        let Some(tournament) = tournament::queries::tournament(&mut self.reader(), id).await? else { return Ok(()) };
        let heard = self.clock().last_heard();
        if tournament.due(heard).is_some() || matches!(tournament.step(), Some(Step::Seating { .. })) {
            return self.change(async |tx| tournament::timers::wake_tournament(tx, id, heard).await).await;
        }
        // The tournament is due, but the connection to the players has not been confirmed since then.
        self.clock().request_heartbeat();
        Ok(())
    }
}
