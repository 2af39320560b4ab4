//! Exponential back-off for retries.

use std::time::Duration;

/// Returns the wait before a retry: one second, doubled for each earlier failure up to `longest`, with jitter.
pub fn backoff(failures: u32, longest: Duration) -> Duration {
    Duration::from_secs(1 << failures.min(20)).min(longest).mul_f64(rand::random_range(0.75..=1.0))
}
