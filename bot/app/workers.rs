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
    /// Those under way, and whether each has been asked for again meanwhile.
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

    /// Returns whether a task must be started for `worker`; if one is running, it looks again.
    pub(super) fn begin(&self, worker: Worker) -> bool {
        self.under_way
            .send_if_modified(|workers| !*workers.entry(worker).and_modify(|again| *again = true).or_default())
    }

    /// Returns whether the task for `worker` may end.
    pub(super) fn end(&self, worker: Worker) -> bool {
        self.under_way.send_if_modified(|workers| {
            let again = workers.remove(&worker) == Some(true);
            workers.extend(again.then_some((worker, false)));
            !again
        })
    }
}
