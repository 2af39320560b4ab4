//! Wall time and play time. Play time passes only while players can reach the bot.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use crate::table::Now;

/// A longer gap between beats means that the process was suspended or could not write.
const LONGEST_GAP: i64 = 30;

const TEST_EPOCH: Duration = Duration::from_secs(1_800_000_000);

pub struct Clock(Mutex<State>);

struct State {
    online: bool,
    /// Seconds added to the system's time, by tests.
    skipped: i64,
    /// The last wall time up to which play time is known to have run.
    seen_at: i64,
    lost: i64,
}

impl State {
    fn wall(&self) -> i64 {
        // In unit tests time passes only when it is skipped.
        let unix = if cfg!(test) { TEST_EPOCH } else { SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() };
        unix.as_secs().cast_signed() + self.skipped
    }

    /// Accounts for the time since the last call.
    fn now(&mut self) -> Now {
        let wall = self.wall();
        let gap = wall - self.seen_at;
        if !self.online || !(0..=LONGEST_GAP).contains(&gap) {
            self.lost += gap;
        }
        self.seen_at = wall;
        Now { wall, play: wall - self.lost }
    }
}

impl Clock {
    /// An offline clock that goes on from a stored wall time, and the seconds lost by then.
    pub(super) fn resume(stored: Option<(i64, i64)>) -> Self {
        let mut state = State { online: false, skipped: 0, seen_at: 0, lost: 0 };
        (state.seen_at, state.lost) = stored.unwrap_or((state.wall(), 0));
        Self(Mutex::new(state))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> Now {
        self.state().now()
    }

    pub fn is_online(&self) -> bool {
        self.state().online
    }

    /// Says whether players can reach the bot from now on.
    pub fn set_online(&self, online: bool) {
        let mut state = self.state();
        state.now();
        state.online = online;
    }

    /// Gives back the play time that has passed since it was `play`.
    pub(super) fn rewind_to(&self, play: i64) {
        let mut state = self.state();
        state.lost += (state.now().play - play).max(0);
    }

    /// Moves the wall clock on. Offline, that is downtime.
    pub fn skip(&self, by: Duration) {
        let (mut state, by) = (self.state(), by.as_secs().cast_signed());
        state.skipped += by;
        if state.online {
            state.seen_at += by;
        }
    }
}
