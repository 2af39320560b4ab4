//! Supervises background work, so that a panic stops only one job and is logged.

use std::panic::AssertUnwindSafe;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::FutureExt;

use crate::base::sync::lock;

/// The delay before a restart, which keeps a task that always panics from occupying a core.
const RESTART_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Supervisor {
    panics: AtomicU64,
    /// The jobs whose next run is to panic.
    injected: Mutex<Vec<String>>,
}

impl Supervisor {
    /// Runs one job. If it panics, the panic is counted and logged in the current span, and the result is `None`.
    pub async fn guard<T>(&self, job: &'static str, work: impl Future<Output = T>) -> Option<T> {
        let work = async {
            assert!(!self.take_injected(job), "a test asked for this");
            work.await
        };

        // Unwinding is safe, because shared state is consistent between statements and a dropped transaction is undone.
        let panic = match AssertUnwindSafe(work).catch_unwind().await {
            Ok(done) => return Some(done),
            Err(panic) => panic,
        };

        self.panics.fetch_add(1, Relaxed);
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        tracing::error!(job, cause, "a bug stopped this job, and the others go on");
        None
    }

    /// Runs a long-lived task to its end, and starts it again whenever it panics.
    pub async fn restart_on_panic<T, F: Future<Output = T>>(
        &self,
        job: &'static str,
        mut start: impl FnMut() -> F,
    ) -> T {
        loop {
            if let Some(done) = self.guard(job, start()).await {
                return done;
            }
            tokio::time::sleep(RESTART_AFTER).await;
        }
    }

    /// Returns how many jobs have panicked since the start.
    pub fn panics(&self) -> u64 {
        self.panics.load(Relaxed)
    }

    /// Makes the next run of `job` panic, for a test.
    pub fn inject_panic(&self, job: &str) {
        lock(&self.injected).push(job.to_owned());
    }

    fn take_injected(&self, job: &str) -> bool {
        let mut injected = lock(&self.injected);
        injected.iter().position(|named| named == job).map(|index| injected.remove(index)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_task_that_panics_is_counted_and_started_again() {
        let supervisor = Supervisor::default();
        let mut starts = 0;
        let run = || {
            starts += 1;
            async move { [starts][2 - starts] }
        };
        assert_eq!(supervisor.restart_on_panic("task", run).await, 2);
        assert_eq!(supervisor.panics(), 1);
    }
}
