//! Working off the chores in the background: a step of each in turn, and each step a commit of its own.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::App;
use super::jobs::Job;
use crate::handler::Fault;
use crate::store::model::Chore;

/// A reader can be in the way of emptying the log, but seldom for long.
const SCRUB_TRIES: usize = 5;

impl App {
    pub(super) fn do_chores(&self) {
        if self.0.jobs.begin(Job::Chores) {
            tokio::spawn(self.clone().work_off_chores());
        }
    }

    /// Boxed, because a commit starts it and it commits.
    fn work_off_chores(self) -> BoxFuture<'static, ()> {
        async move {
            // These are tried again by the next sweep.
            let mut set_aside = Vec::new();
            loop {
                let listed = self
                    .reader()
                    .chores()
                    .await
                    .inspect_err(|error| tracing::warn!("the chores could not be read: {error}"));
                let mut chores = listed.unwrap_or_default();
                chores.retain(|chore| !set_aside.contains(chore) && !self.0.jobs.is_stopping());
                if chores.is_empty() && self.0.jobs.end(Job::Chores) {
                    return;
                }
                for chore in chores {
                    if !self.0.jobs.is_stopping() && !self.try_step(chore).await {
                        set_aside.push(chore);
                    }
                }
            }
        }
        .boxed()
    }

    /// Returns whether the step was made.
    pub(super) async fn try_step(&self, chore: Chore) -> bool {
        let made = self.supervisor().guard("chore", self.step(chore)).await;
        made.is_some_and(|made| {
            made.inspect_err(|fault| tracing::error!("a chore is set aside: {fault}")).unwrap_or(false)
        })
    }

    async fn step(&self, chore: Chore) -> Result<bool, Fault> {
        if matches!(chore, Chore::Scrub(_)) && !self.empty_log().await? {
            return Ok(false);
        }
        self.change(async |tx| tx.work_on(chore).await.map(drop)).await.map(|()| true)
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
