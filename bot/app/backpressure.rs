//! Keeps the scheduler from changing boards faster than the front end can send them.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::base::delivery::BoardId;
use crate::base::sync::lock;

/// The limit on unreported boards, which is about 40 seconds of Discord's rate limit. More would only fill memory while
/// they wait.
const MOST_UNREPORTED: usize = 2_000;

/// A board that is still unreported after this long may never be reported, so it stops counting towards the limit.
const REPORT_WITHIN: Duration = Duration::from_secs(60);

/// The boards that the scheduler has changed, and that the front end has yet to report as shown.
#[derive(Default)]
pub(super) struct Backpressure(Mutex<HashMap<BoardId, Instant>>);

impl Backpressure {
    pub fn note_changed(&self, boards: &[BoardId]) {
        lock(&self.0).extend(boards.iter().map(|&board| (board, Instant::now())));
    }

    pub fn note_reported(&self, boards: &[BoardId]) {
        let mut unreported = lock(&self.0);
        boards.iter().for_each(|board| _ = unreported.remove(board));
    }

    /// Returns whether the front end has caught up enough for more timers to fire.
    pub fn has_room(&self) -> bool {
        let mut unreported = lock(&self.0);
        unreported.retain(|_, since| since.elapsed() < REPORT_WITHIN);
        unreported.len() < MOST_UNREPORTED
    }
}
