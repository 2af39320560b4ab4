//! What the scheduler keeps in memory between ticks.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::base::delivery::BoardId;
use crate::base::ids::MemberId;
use crate::base::place::Place;
use crate::base::sync::lock;

/// About 40 seconds of Discord's rate limit. Waking more would only fill memory with boards that wait.
const MOST_UNREPORTED: usize = 2_000;

/// A board that has not been reported after this long may never be, and holds up no others.
const REPORT_WITHIN: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Debts {
    /// Whose request has failed where, through no fault of theirs, and has not been made up for.
    failed: Mutex<HashSet<(MemberId, Place)>>,
    /// The tables that the scheduler has changed, and whose boards the front end has yet to report.
    unreported: Mutex<HashMap<BoardId, Instant>>,
}

impl Debts {
    pub fn note_failed(&self, member: MemberId, place: Place) {
        lock(&self.failed).insert((member, place));
    }

    pub fn note_excused(&self, member: MemberId, place: Place) {
        lock(&self.failed).remove(&(member, place));
    }

    pub fn failed(&self) -> Vec<(MemberId, Place)> {
        lock(&self.failed).iter().copied().collect()
    }

    pub fn note_woken(&self, boards: &[BoardId]) {
        lock(&self.unreported).extend(boards.iter().map(|&board| (board, Instant::now())));
    }

    pub fn note_reported(&self, boards: &[BoardId]) {
        let mut unreported = lock(&self.unreported);
        boards.iter().for_each(|board| _ = unreported.remove(board));
    }

    /// Whether the front end has caught up enough for more tables to be woken.
    pub fn has_room(&self) -> bool {
        let mut unreported = lock(&self.unreported);
        unreported.retain(|_, since| since.elapsed() < REPORT_WITHIN);
        unreported.len() < MOST_UNREPORTED
    }
}
