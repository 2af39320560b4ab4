//! How the open database is doing: how long its writes take, and whether it has proved corrupt.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Error;
use super::open_error::Cause;
use crate::base::histogram::Histogram;

/// A step that takes longer than this is named in the debug log.
const SLOW: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Health {
    path: PathBuf,
    is_corrupt: Arc<AtomicBool>,
    /// How long each piece of work held the write lock, not counting its commit.
    pub turns: Histogram,
    /// How long each commit held the write lock, including its sync to disk.
    pub commits: Histogram,
    /// How long each checkpoint took in all.
    pub checkpoints: Histogram,
    /// How long the last part of each checkpoint held the write lock.
    pub checkpoint_pauses: Histogram,
}

impl Health {
    pub(super) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// Returns whether SQLite has found a damaged page since the database was opened.
    pub fn is_corrupt(&self) -> bool {
        self.is_corrupt.load(Relaxed)
    }

    /// Returns a flag that is set once the database is found to be corrupt.
    pub fn corruption_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.is_corrupt)
    }

    /// Marks the database as corrupt if `error` shows that it is.
    pub fn note_error(&self, error: &Error) {
        if let Cause::Corrupt(finding) = Cause::of(error) {
            self.note_corruption(&finding);
        }
    }

    /// Marks the database as corrupt, and tells the operator the first time.
    pub fn note_corruption(&self, finding: &str) {
        if !self.is_corrupt.swap(true, Relaxed) {
            tracing::error!(
                parent: None,
                "the database {} is corrupt ({finding}), so clocks and backups are stopped; stop the bot, and \
                 restore a backup with `menagerie restore FILE`",
                self.path.display()
            );
        }
    }
}

/// Records the time since `began` for the step called `step`.
pub(super) fn record(histogram: &Histogram, step: &str, began: Instant) {
    let took = began.elapsed();
    histogram.record(took);
    if took > SLOW {
        tracing::debug!("{step} took {took:.0?}");
    }
}
