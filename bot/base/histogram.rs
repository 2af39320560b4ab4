//! A histogram of durations, with buckets in the form that Prometheus expects.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The upper bounds of the buckets, in seconds.
const BOUNDS: [f64; 11] = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

#[derive(Default)]
pub struct Histogram {
    /// The number of durations in each bucket. The last count is for those above every bound.
    counts: [AtomicU64; BOUNDS.len() + 1],
    total_micros: AtomicU64,
}

impl Histogram {
    pub fn record(&self, time: Duration) {
        self.counts[BOUNDS.partition_point(|&bound| bound < time.as_secs_f64())].fetch_add(1, Relaxed);
        self.total_micros.fetch_add(time.as_micros() as u64, Relaxed);
    }

    /// Returns each bucket's upper bound, with the number of durations that did not exceed it. The last bound is
    /// `+Inf`.
    pub fn buckets(&self) -> impl Iterator<Item = (String, u64)> {
        let bounds = BOUNDS.iter().map(f64::to_string).chain(["+Inf".to_owned()]);
        let counts = self.counts.iter().scan(0, |total, count| {
            *total += count.load(Relaxed);
            Some(*total)
        });
        bounds.zip(counts)
    }

    pub fn sum(&self) -> Duration {
        Duration::from_micros(self.total_micros.load(Relaxed))
    }
}
