//! The queue of reports to the app: which messages show each board, and what has happened to places.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout_at};
use tracing::warn;

use crate::app::{App, PlaceEvent};
use crate::base::delivery::{BoardId, Shown};
use crate::base::sync::lock;
use crate::discord::retry::backoff;
use crate::store;

/// The longest that a new version number stays unwritten. Losing one only costs a needless edit at the next start.
const LAZY_WRITE_AFTER: Duration = Duration::from_secs(5);
/// The most reports that are stored in one transaction. Moves wait while a batch is written.
const BATCH: usize = 256;

#[derive(Default)]
struct Pending {
    events: VecDeque<PlaceEvent>,
    /// Reports of new or removed messages. Losing one would leave a stray message in a channel.
    urgent: HashMap<BoardId, Shown>,
    /// Reports that change only a version number.
    lazy: HashMap<BoardId, Shown>,
}

pub struct ReportQueue {
    app: App,
    pending: Mutex<Pending>,
    wake: Notify,
    /// A lock that is held while writing, so that an older report is never stored after a newer one.
    writing: tokio::sync::Mutex<()>,
}

impl ReportQueue {
    pub fn new(app: App) -> Self {
        Self { app, pending: Mutex::default(), wake: Notify::new(), writing: tokio::sync::Mutex::default() }
    }

    pub fn report(&self, event: PlaceEvent) {
        lock(&self.pending).events.push_back(event);
        self.wake.notify_one();
    }

    /// Queues a report that a board's messages or its shown version have changed.
    pub fn report_shown(&self, id: BoardId, before: Shown, shown: Shown) {
        let mut pending = lock(&self.pending);
        if (before.board, before.ping) == (shown.board, shown.ping) && !pending.urgent.contains_key(&id) {
            pending.lazy.insert(id, shown);
        } else {
            pending.lazy.remove(&id);
            pending.urgent.insert(id, shown);
            self.wake.notify_one();
        }
    }

    pub async fn unwritten(&self) -> HashSet<BoardId> {
        let _writing = self.writing.lock().await;
        let pending = lock(&self.pending);
        pending.urgent.keys().chain(pending.lazy.keys()).copied().collect()
    }

    /// Stores reports as they fall due. Never returns.
    pub async fn run(&self) {
        let mut all_due = Instant::now() + LAZY_WRITE_AFTER;
        let mut failures = 0;
        loop {
            let _ = timeout_at(all_due, self.wake.notified()).await;
            let all = Instant::now() >= all_due;
            if all {
                all_due = Instant::now() + LAZY_WRITE_AFTER;
            }

            if self.write(all).await {
                failures = 0;
            } else {
                sleep(backoff(failures, LAZY_WRITE_AFTER)).await;
                failures += 1;
                self.wake.notify_one();
            }
        }
    }

    /// Stores the urgent reports, or with `all` every report. Returns false if some could not be stored and stay
    /// pending.
    pub async fn write(&self, all: bool) -> bool {
        let _writing = self.writing.lock().await;
        let outcome = self.write_shown(all).await.and(self.write_events().await);
        outcome.inspect_err(|error| warn!("what Discord shows could not be saved yet: {error}")).is_ok()
    }

    async fn write_shown(&self, all: bool) -> Result<(), store::Error> {
        let reports: Vec<_> = {
            let pending = lock(&self.pending);
            let lazy = all.then_some(&pending.lazy).into_iter().flatten();
            pending.urgent.iter().chain(lazy).map(|(&id, &shown)| (id, shown)).collect()
        };

        for batch in reports.chunks(BATCH) {
            self.app.shown(batch).await?;
            let Pending { urgent, lazy, .. } = &mut *lock(&self.pending);
            for (id, written) in batch {
                for reports in [&mut *urgent, &mut *lazy] {
                    // A newer report that arrived during the write stays pending.
                    if reports.get(id) == Some(written) {
                        reports.remove(id);
                    }
                }
            }
        }
        Ok(())
    }

    async fn write_events(&self) -> Result<(), store::Error> {
        // Every server has an event when the bot starts, so batching keeps them from delaying the reports of messages.
        for _ in 0..BATCH {
            let Some(event) = lock(&self.pending).events.front().cloned() else { return Ok(()) };
            self.app.report(event).await?;
            lock(&self.pending).events.pop_front();
        }
        self.wake.notify_one();
        Ok(())
    }
}
