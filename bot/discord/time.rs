//! The clock by which tokens expire and retries fall due.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use tokio::time::Instant;

/// A monotonic clock that a test can advance.
#[derive(Default)]
pub struct Time {
    skipped_seconds: AtomicU64,
    deferral_delay_seconds: AtomicU64,
}

impl Time {
    pub fn now(&self) -> Instant {
        Instant::now() + Duration::from_secs(self.skipped_seconds.load(Relaxed))
    }

    pub fn skip(&self, by: Duration) {
        self.skipped_seconds.fetch_add(by.as_secs(), Relaxed);
    }

    /// Returns how much later than usual a slow answer is deferred. It is zero unless a test has set it.
    pub fn deferral_delay(&self) -> Duration {
        Duration::from_secs(self.deferral_delay_seconds.load(Relaxed))
    }

    pub fn delay_deferrals(&self, by: Duration) {
        self.deferral_delay_seconds.store(by.as_secs(), Relaxed);
    }
}
