//! Which tables a computer is thinking about.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio::sync::watch;

use crate::ids::TableId;

#[derive(Default)]
pub(super) struct Thoughts {
    /// The tables being thought about, and whether each has changed again meanwhile.
    under_way: watch::Sender<HashMap<TableId, bool>>,
    stopping: AtomicBool,
}

impl Thoughts {
    pub(super) async fn settled(&self) {
        self.under_way.subscribe().wait_for(HashMap::is_empty).await.ok();
    }

    pub(super) fn stop(&self) {
        self.stopping.store(true, Relaxed);
    }

    pub(super) fn is_stopping(&self) -> bool {
        self.stopping.load(Relaxed)
    }

    /// Returns whether a task must be started for `table`; if one is running, it looks again.
    pub(super) fn begin(&self, table: TableId) -> bool {
        self.under_way.send_if_modified(|tables| !*tables.entry(table).and_modify(|again| *again = true).or_default())
    }

    /// Returns whether the task for `table` may end.
    pub(super) fn end(&self, table: TableId) -> bool {
        self.under_way.send_if_modified(|tables| {
            let again = tables.remove(&table) == Some(true);
            tables.extend(again.then_some((table, false)));
            !again
        })
    }
}
