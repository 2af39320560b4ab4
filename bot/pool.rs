//! Threads for thinking, apart from the async runtime and never on every core.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

/// However long the queue, a job gets this much.
const LEAST: Duration = Duration::from_millis(5);

/// Each thread holds its own search tables, so their number bounds memory too.
const MOST_THREADS: usize = 4;

pub struct ThinkingPool {
    threads: usize,
    free: Semaphore,
    /// Each job that is waiting or running holds a clone, so its count is the length of the queue.
    ticket: Arc<()>,
}

impl Default for ThinkingPool {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = (cores - 1).clamp(1, MOST_THREADS);
        Self { threads, free: Semaphore::new(threads), ticket: Arc::new(()) }
    }
}

impl ThinkingPool {
    /// Runs `job`, giving it the share of `wanted` that lets the whole queue finish in about that time.
    pub async fn run<T: Send + 'static>(
        &self,
        wanted: Duration,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> io::Result<T> {
        let (_ticket, deadline) = (Arc::clone(&self.ticket), Instant::now() + wanted);
        let _thread = self.free.acquire().await;
        let rounds = (Arc::strong_count(&self.ticket) - 1).div_ceil(self.threads);
        let share = (wanted / rounds as u32).min(deadline.saturating_duration_since(Instant::now()));
        let (done, result) = oneshot::channel();
        // Not one of the runtime's threads, because a lowered priority cannot be raised again.
        std::thread::Builder::new().name("thinking".into()).spawn(move || {
            give_way();
            done.send(job(share.max(LEAST))).ok();
        })?;
        result.await.map_err(|_| io::Error::other("its thread panicked"))
    }
}

/// Lets members' moves have the processor first. Only on Linux does a thread have a niceness of its own.
fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}
