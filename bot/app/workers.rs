//! The background workers that run on demand, at most one of each at a time.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio::sync::watch;

use crate::base::ids::TableId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Worker {
    /// The computers' turns at a table.
    Computer(TableId),
    Jobs,
}

#[derive(Default)]
pub(super) struct Workers {
    /// The running workers, each with whether it has been requested again since it began its current round.
    under_way: watch::Sender<HashMap<Worker, bool>>,
    stopping: AtomicBool,
}

impl Workers {
    pub(super) async fn settled(&self) {
        self.under_way.subscribe().wait_for(HashMap::is_empty).await.ok();
    }

    pub(super) fn stop(&self) {
        self.stopping.store(true, Relaxed);
    }

    pub(super) fn is_stopping(&self) -> bool {
        self.stopping.load(Relaxed)
    }

    /// Requests a run of `worker`, and returns whether the caller must start a task for it. A task that is already
    /// running does one more round.
    pub(super) fn begin(&self, worker: Worker) -> bool {
        self.under_way
            .send_if_modified(|workers| !*workers.entry(worker).and_modify(|again| *again = true).or_default())
    }

    /// Ends a round of `worker`. Returns true if its task may stop, and false if it has been requested again.
    pub(super) fn end(&self, worker: Worker) -> bool {
        self.under_way.send_if_modified(|workers| {
            let again = workers.remove(&worker) == Some(true);
            workers.extend(again.then_some((worker, false)));
            !again
        })
    }
}
