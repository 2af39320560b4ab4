//! Runs the app's jobs in the background. The jobs take turns to run one step, and each step has its own commit.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::de::DeserializeOwned;

use super::App;
use super::workers::Worker;
use crate::base::time::{DAY, HOUR, MINUTE};
use crate::features::{delivery, members, moderation, places, ratings, restore, tournament};
use crate::handler::{Fault, NextStep, Transaction};
use crate::store::model::Job;
use crate::store::{self, DueJob, Runner};

/// How many due jobs are read at a time.
const BATCH: u32 = 16;

/// Handled requests are remembered for far longer than Discord redelivers them.
const KEEP_REQUESTS: Duration = DAY;

const KEEP_UNREADABLE_JOBS: Duration = DAY.saturating_mul(30);

/// How often to try emptying the write-ahead log. A reader can block that, but seldom for long.
const SCRUB_TRIES: usize = 5;

/// Runs one step of `job`, starting at `cursor`.
async fn step(tx: &mut Transaction, job: Job, cursor: i64) -> NextStep {
    match job {
        Job::Rerate(server, kind) => Ok(ratings::queries::rerate(&mut tx.db, server, kind, cursor).await?),
        Job::MarkInactive(server, kind) => {
            Ok(ratings::queries::mark_some_inactive(&mut tx.db, server, kind).await?.then_some(0))
        }
        Job::Tournament(id) => tournament::jobs::tend_tournament(tx, id, cursor).await,
        Job::CloseChannel(channel) => places::jobs::close_channel(tx, channel, cursor).await,
        Job::CloseServer(server) => places::jobs::close_server(tx, server, cursor).await,
        Job::ArchiveThread(server, thread) => places::threads::archive(tx, server, thread).await,
        Job::ResumeClocks(server) => places::jobs::resume_clocks(tx, server, cursor).await,
        Job::Absence(member) => members::jobs::apply_absence(tx, member, cursor).await,
        Job::Ban(server, member) => moderation::jobs::enforce_ban(tx, server, member, cursor).await,
        Job::EraseServer(server) => members::jobs::erase_server(tx, server, cursor).await,
        Job::EraseMember(member) => members::jobs::erase_member(tx, member, cursor).await,
        Job::RedrawDeadlines => delivery::jobs::redraw_deadlines(tx, cursor).await,
        Job::ExplainRestore(id) => restore::jobs::explain_restore(tx, id).await,
        Job::ForgetRequests => Ok((!tx.db.forget_some_requests(tx.now.wall - KEEP_REQUESTS).await?).then_some(0)),
        // The log cannot be emptied within a transaction, so `App::commit_step` has done that already.
        Job::Scrub(_) => Ok(None),
    }
}

impl App {
    /// Returns a batch of the jobs that are due for `runner`. An unreadable job is set aside, so that it does not block
    /// its queue.
    pub(super) async fn due_jobs<T: DeserializeOwned>(&self, runner: Runner) -> store::Result<Vec<DueJob<T>>> {
        loop {
            let stored = self.reader().due_jobs(runner, self.clock().now().wall, BATCH).await?;
            let is_last = stored.is_empty();
            let mut due = Vec::new();
            for DueJob { id, job, added_at, attempts } in stored {
                match serde_json::from_str(&job) {
                    Ok(job) => due.push(DueJob { id, job, added_at, attempts }),
                    Err(_) => self.set_job_aside(id).await?,
                }
            }
            if is_last || !due.is_empty() {
                return Ok(due);
            }
        }
    }

    async fn set_job_aside(&self, id: i64) -> store::Result<()> {
        tracing::error!(job = id, "a stored job cannot be read, and is set aside");
        let mut db = self.reader();
        db.write().await?;
        db.set_job_aside(id, self.clock().now().wall + KEEP_UNREADABLE_JOBS).await?;
        db.commit().await
    }

    /// Starts the worker that runs the due jobs, unless it is running.
    pub(super) fn run_jobs(&self) {
        if self.0.workers.begin(Worker::Jobs) {
            tokio::spawn(self.clone().job_worker());
        }
    }

    /// Runs jobs until none is due. The future is boxed because it is recursive: a commit starts it, and it commits.
    fn job_worker(self) -> BoxFuture<'static, ()> {
        async move {
            loop {
                if let Err(fault) = self.run_due_jobs().await {
                    tracing::warn!("the jobs could not be read or updated: {fault}");
                }
                if self.0.workers.end(Worker::Jobs) {
                    return;
                }
            }
        }
        .boxed()
    }

    async fn run_due_jobs(&self) -> Result<(), Fault> {
        while !self.0.workers.is_stopping() {
            let due: Vec<DueJob<Job>> = self.due_jobs(Runner::App).await?;
            if due.is_empty() {
                break;
            }
            for DueJob { id, job, attempts, .. } in due {
                if !self.0.workers.is_stopping() && !self.try_step(job).await {
                    let wait = MINUTE.saturating_mul(2_u32.saturating_pow(attempts)).min(HOUR);
                    self.change(async |tx| Ok(tx.db.settle_job(id, Some(tx.now.wall + wait)).await?)).await?;
                }
            }
        }
        Ok(())
    }

    /// Runs one step of a job, and returns whether the step succeeded.
    pub(super) async fn try_step(&self, job: Job) -> bool {
        let made = self.supervisor().guard("job", self.commit_step(job)).await;
        made.is_some_and(|made| {
            made.inspect_err(|fault| tracing::error!("a job failed, and will be tried again: {fault}")).unwrap_or(false)
        })
    }

    async fn commit_step(&self, job: Job) -> Result<bool, Fault> {
        if matches!(job, Job::Scrub(_)) && !self.empty_log().await? {
            return Ok(false);
        }
        let made = self.change(async |tx| {
            let Some(cursor) = tx.db.job_cursor(job).await? else { return Ok(()) };
            let next = Box::pin(step(tx, job, cursor)).await?;
            tx.finish_step(job, next).await
        });
        made.await.map(|()| true)
    }

    async fn empty_log(&self) -> Result<bool, Fault> {
        for _ in 0..SCRUB_TRIES {
            if self.0.services.store.empty_log().await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
