//! Adding jobs within a transaction, and helpers for the steps of jobs.

use super::{Fault, Transaction};
use crate::base::kind::with_game;
use crate::base::place::Place;
use crate::base::reply::Screen;
use crate::store::Owner;
use crate::store::model::{Job, OutboxJob};
use crate::table::Table;

/// How many tables one step of a job opens or ends. Each table takes about twenty SQL statements.
pub const TABLES_PER_STEP: usize = 8;

/// What one step of a job returns: the cursor from which the job goes on, or `None` once it is done.
pub type NextStep = Result<Option<i64>, Fault>;

impl Transaction {
    /// Schedules a background job to run from `cursor`. If an equal job is pending, it continues from the earlier of
    /// the two cursors.
    pub async fn add_job(&mut self, job: Job, cursor: i64) -> Result<(), Fault> {
        let pending = self.db.job_cursor(job).await?;
        self.follow_ups.jobs.push(job);
        Ok(self.db.put_job(job, pending.map_or(cursor, |pending| pending.min(cursor)), self.now.wall).await?)
    }

    /// Records that a step of `job` is done. The job continues in the background from the cursor `next`, or is removed
    /// if that is `None`.
    pub async fn finish_step(&mut self, job: Job, next: Option<i64>) -> Result<(), Fault> {
        let Some(cursor) = next else { return Ok(self.db.remove_job(job).await?) };
        self.follow_ups.jobs.push(job);
        Ok(self.db.put_job(job, cursor, self.now.wall + job.pause()).await?)
    }

    /// Queues a public message, which is sent once this transaction is committed.
    pub async fn post(&mut self, place: Place, screen: Screen) -> Result<(), Fault> {
        self.add_outbox_job(OutboxJob::Post { place, screen }).await
    }

    pub async fn add_outbox_job(&mut self, job: OutboxJob) -> Result<(), Fault> {
        self.follow_ups.has_outbox_jobs = true;
        Ok(self.db.add_outbox_job(&job, self.now.wall).await?)
    }

    /// Returns the next few open tables after `cursor`, skipping damaged ones. It also returns the next cursor if there
    /// may be more.
    pub async fn next_tables(&mut self, of: Owner, cursor: i64) -> Result<(Vec<Table>, Option<i64>), Fault> {
        let ids = self.db.open_ids(of, cursor, TABLES_PER_STEP).await?;
        let mut tables = Vec::new();
        for &id in &ids {
            let sound = async {
                let Some(table) = self.db.table(id).await? else { return Ok(None) };
                if table.stage.is_running() {
                    with_game!(table.terms.kind, G => table.game::<G>().map(drop))?;
                }
                Ok(Some(table))
            };
            tables.extend(Fault::log_if_permanent(sound.await)?.flatten());
        }
        Ok((tables, ids.get(TABLES_PER_STEP - 1).map(|id| id.0)))
    }
}
