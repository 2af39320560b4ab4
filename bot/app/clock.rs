//! Wall time and play time. Play time passes only while players can reach the bot.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use tokio::sync::Notify;

use crate::table::Now;

/// A longer gap between beats means that the process was suspended or could not write.
const LONGEST_GAP: i64 = 30;

const TEST_EPOCH: Duration = Duration::from_secs(1_800_000_000);

pub struct Clock {
    state: Mutex<State>,
    doubt: Notify,
}

struct State {
    online: bool,
    /// Seconds added to the system's time, by tests.
    skipped: i64,
    /// The last wall time up to which play time is known to have run.
    seen_at: i64,
    lost: i64,
    /// The play time at which the players were last known to be within reach.
    heard: i64,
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
        let mut state = State { online: false, skipped: 0, seen_at: 0, lost: 0, heard: 0 };
        (state.seen_at, state.lost) = stored.unwrap_or((state.wall(), 0));
        state.heard = state.seen_at - state.lost;
        Self { state: Mutex::new(state), doubt: Notify::new() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> Now {
        self.state().now()
    }

    pub fn is_online(&self) -> bool {
        self.state().online
    }

    /// Says whether players can reach the bot from now on. Going offline gives back the time since they were last heard.
    pub fn set_online(&self, online: bool) {
        let mut state = self.state();
        let now = state.now();
        if online && !state.online {
            state.heard = now.play;
        } else if !online {
            state.lost += (now.play - state.heard).max(0);
        }
        state.online = online;
    }

    /// Notes that every connection to the players has brought something within the last `ago`.
    pub fn heard(&self, ago: Duration) {
        let mut state = self.state();
        let at = state.now().play - ago.as_secs_f64().round() as i64;
        state.heard = state.heard.max(at);
    }

    /// The last moment that is sure to have counted. Nothing falls due after it.
    pub(super) fn last_heard(&self) -> Now {
        let mut state = self.state();
        let now = state.now();
        let play = state.heard.min(now.play);
        Now { wall: now.wall_at(play), play }
    }

    /// Asks the front end to make sure of its connection, because a deadline waits for that.
    pub(super) fn doubt(&self) {
        self.doubt.notify_waiters();
    }

    /// Returns when a deadline has passed since the players were last heard, and about once a second while that lasts.
    pub async fn doubted(&self) {
        self.doubt.notified().await;
    }

    /// Gives back the play time that has passed since it was `play`.
    pub(super) fn rewind_to(&self, play: i64) {
        let mut state = self.state();
        state.lost += (state.now().play - play).max(0);
        state.heard = state.heard.min(play);
    }

    /// Moves the wall clock on. Offline, that is downtime; online, the players count as heard throughout.
    pub fn skip(&self, by: Duration) {
        let (mut state, by) = (self.state(), by.as_secs().cast_signed());
        state.skipped += by;
        if state.online {
            state.seen_at += by;
            state.heard = state.now().play;
        }
    }
}
