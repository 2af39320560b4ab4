//! The threads on which computer players search. They are separate from the async runtime, and leave it a core if there
//! are several.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

use crate::base::sync::lock;

/// The least thinking time that a job gets, however long the queue is.
const MIN_THINKING_TIME: Duration = Duration::from_millis(5);

/// The limit on threads. Each thread has its own search tables, so this also bounds memory.
const MOST_THREADS: usize = 4;

/// The number of requests a second at which the bot counts as busy.
const BUSY_REQUESTS_A_SECOND: u32 = 100;

/// How long a thread rests after each job while the bot is busy and has no spare core.
///
/// Even at low priority, a thinking thread makes its core look occupied, so the system crowds members' moves onto the
/// other core. Also, the faster the computers answer, the more moves there are to store and draw.
const REST: Duration = Duration::from_millis(16);

/// The number of requests in the second that began at `since`, and in the second before it.
struct Traffic {
    since: Instant,
    counts: [u32; 2],
}

pub struct ThinkingPool {
    threads: usize,
    free: Arc<Semaphore>,
    has_core_to_spare: bool,
    traffic: Mutex<Traffic>,
    /// A counter of jobs. Each waiting or running job holds a clone, so the reference count gives the queue's length.
    ticket: Arc<()>,
}

impl Default for ThinkingPool {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = (cores - 1).clamp(1, MOST_THREADS);
        let traffic = Mutex::new(Traffic { since: Instant::now(), counts: [0; 2] });
        Self {
            threads,
            free: Arc::new(Semaphore::new(threads)),
            has_core_to_spare: cores > threads + 1,
            traffic,
            ticket: Arc::new(()),
        }
    }
}

impl ThinkingPool {
    pub fn note_request(&self) {
        self.traffic().counts[0] += 1;
    }

    fn traffic(&self) -> MutexGuard<'_, Traffic> {
        let mut traffic = lock(&self.traffic);
        let seconds = traffic.since.elapsed().as_secs();
        if seconds > 0 {
            *traffic = Traffic { since: Instant::now(), counts: [0, if seconds == 1 { traffic.counts[0] } else { 0 }] };
        }
        traffic
    }

    /// Runs `job`, giving it the share of `wanted` that lets the whole queue finish in about that time.
    pub async fn run<T: Send + 'static>(
        &self,
        wanted: Duration,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> io::Result<T> {
        let _ticket = Arc::clone(&self.ticket);
        let deadline = Instant::now() + wanted;
        let thread = Arc::clone(&self.free).acquire_owned().await;

        let rests =
            !self.has_core_to_spare && self.traffic().counts.iter().any(|&count| count >= BUSY_REQUESTS_A_SECOND);
        let rounds = (Arc::strong_count(&self.ticket) - 1).div_ceil(self.threads);
        let share = (wanted / rounds as u32).min(deadline.saturating_duration_since(Instant::now()));

        let (done, result) = oneshot::channel();
        // The job gets a new thread rather than one of the runtime's, because a lowered priority cannot be raised
        // again.
        std::thread::Builder::new().name("thinking".into()).spawn(move || {
            lower_priority();
            done.send(job(share.max(MIN_THINKING_TIME))).ok();
            if rests {
                std::thread::sleep(REST);
            }
            drop(thread);
        })?;
        result.await.map_err(|_| io::Error::other("its thread panicked"))
    }
}

/// Lowers this thread's priority, so that members' moves run first. Only Linux gives each thread its own niceness.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}
