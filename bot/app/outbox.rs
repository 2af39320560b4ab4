//! Handing the outbox's jobs to the front end.

use std::time::Duration;

use super::App;
use crate::base::delivery::Posted;
use crate::base::ids::{TableId, TournamentId};
use crate::features::matchmaking::alerts;
use crate::features::tournament::old_buttons;
use crate::handler::Fault;
use crate::store::model::OutboxJob;
use crate::store::{self, DueJob, Runner};

impl App {
    /// Waits until the outbox may have jobs that are due.
    pub async fn outbox_ready(&self) {
        self.0.outbox.notified().await;
    }

    pub async fn outbox_due(&self) -> store::Result<Vec<DueJob<OutboxJob>>> {
        self.due_jobs(Runner::FrontEnd).await
    }

    /// Records the message that the front end has sent for an [`OutboxJob::Alert`].
    pub async fn alert_sent(&self, table: TableId, message: Posted) -> store::Result<()> {
        Fault::log_if_permanent(self.change(async |tx| alerts::note_sent(tx, table, message).await).await).map(drop)
    }

    /// Records the outcomes of outbox jobs, by id. A job with a delay has failed and is retried after that delay. Any
    /// other job is removed.
    pub async fn settle_outbox(&self, outcomes: &[(i64, Option<Duration>)]) -> store::Result<()> {
        let stored = self.change(async |tx| {
            for &(id, wait) in outcomes {
                tx.db.settle_job(id, wait.map(|wait| tx.now.wall + wait)).await?;
            }
            Ok(())
        });
        Fault::log_if_permanent(stored.await).map(drop)
    }

    /// Stores where the front end has posted a tournament's notice.
    pub async fn notice_sent(&self, id: TournamentId, message: Posted) -> store::Result<()> {
        Fault::log_if_permanent(self.change(async |tx| old_buttons::note_sent(tx, id, message).await).await).map(drop)
    }
}
