//! The background jobs that run on demand, at most one of each at a time.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio::sync::watch;

use crate::base::ids::TableId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Job {
    /// The computers' turns at a table.
    Computer(TableId),
    Chores,
}

#[derive(Default)]
pub(super) struct Jobs {
    /// Those under way, and whether each has been asked for again meanwhile.
    under_way: watch::Sender<HashMap<Job, bool>>,
    stopping: AtomicBool,
}

impl Jobs {
    pub(super) async fn settled(&self) {
        self.under_way.subscribe().wait_for(HashMap::is_empty).await.ok();
    }

    pub(super) fn stop(&self) {
        self.stopping.store(true, Relaxed);
    }

    pub(super) fn is_stopping(&self) -> bool {
        self.stopping.load(Relaxed)
    }

    /// Returns whether a task must be started for `job`; if one is running, it looks again.
    pub(super) fn begin(&self, job: Job) -> bool {
        self.under_way.send_if_modified(|jobs| !*jobs.entry(job).and_modify(|again| *again = true).or_default())
    }

    /// Returns whether the task for `job` may end.
    pub(super) fn end(&self, job: Job) -> bool {
        self.under_way.send_if_modified(|jobs| {
            let again = jobs.remove(&job) == Some(true);
            jobs.extend(again.then_some((job, false)));
            !again
        })
    }
}
