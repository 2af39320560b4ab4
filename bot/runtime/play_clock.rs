//! The bot's clock. Play time passes only while players can reach the bot.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tokio::sync::Notify;

use crate::base::sync::lock;
use crate::base::time::{Now, PlayTime, WallTime};

/// A longer gap between two readings means that the process was suspended or could not write.
const LONGEST_GAP: Duration = Duration::from_secs(30);

pub struct Clock {
    state: Mutex<State>,
    heartbeat_requests: Notify,
}

struct State {
    source: fn() -> WallTime,
    /// The time that tests have added to the source's time.
    skipped: Duration,
    online: bool,
    /// A flag that keeps the clock offline once it is set.
    halted: Arc<AtomicBool>,
    /// The last reading.
    last: Now,
    /// The last time at which the players were known to be able to reach the bot.
    heard: PlayTime,
}

impl State {
    /// Reads the clock. The time since the last reading counts as play time only if the bot was online.
    fn now(&mut self) -> Now {
        self.online &= !self.halted.load(Relaxed);
        let wall = (self.source)() + self.skipped;
        let gap = wall.since(self.last.wall);
        let counted = if self.online && gap <= LONGEST_GAP { gap } else { Duration::ZERO };
        self.last = Now { wall, play: self.last.play + counted };
        self.last
    }

    fn rewind_to(&mut self, play: PlayTime) {
        self.last.play = self.now().play.min(play);
        self.heard = self.heard.min(play);
    }
}

impl Clock {
    /// Creates an offline clock that continues from a stored reading. Setting `halted` stops it permanently.
    pub fn resume(source: fn() -> WallTime, stored: Option<Now>, halted: Arc<AtomicBool>) -> Self {
        let last = stored.unwrap_or_else(|| Now { wall: source(), play: PlayTime(source().0) });
        let state = State { source, skipped: Duration::ZERO, online: false, halted, last, heard: last.play };
        Self { state: Mutex::new(state), heartbeat_requests: Notify::new() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn now(&self) -> Now {
        self.state().now()
    }

    pub fn is_online(&self) -> bool {
        let state = self.state();
        state.online && !state.halted.load(Relaxed)
    }

    /// Sets whether players can reach the bot. Going offline rewinds play time to when they were last heard from.
    pub fn set_online(&self, online: bool) {
        let mut state = self.state();
        let heard = state.heard;
        state.now();
        if !online {
            state.rewind_to(heard);
        }
        state.online = online;
    }

    /// Records that every connection to the players has received something within the last `ago`.
    pub fn heard(&self, ago: Duration) {
        let mut state = self.state();
        let at = state.now().play - (ago + Duration::from_millis(500));
        state.heard = state.heard.max(at);
    }

    /// Returns the last moment at which the players could certainly reach the bot. No later deadline takes effect yet.
    pub fn last_heard(&self) -> Now {
        let mut state = self.state();
        Now { wall: state.now().wall_at(state.heard), play: state.heard }
    }

    /// Asks the front end to confirm that it is connected, because a deadline is waiting for that.
    pub fn request_heartbeat(&self) {
        self.heartbeat_requests.notify_waiters();
    }

    /// Waits until a deadline has passed since the players were last heard from. While that remains so, it returns
    /// about once a second.
    pub async fn heartbeat_requested(&self) {
        self.heartbeat_requests.notified().await;
    }

    /// Rewinds play time to `play`, so that the time since then counts against nobody.
    pub fn rewind_to(&self, play: PlayTime) {
        self.state().rewind_to(play);
    }

    /// Advances the wall clock. If the clock is offline, that time is downtime. If it is online, that time is play
    /// time.
    pub fn skip(&self, by: Duration) {
        let mut state = self.state();
        let Now { wall, play } = state.now();
        state.skipped += by;
        if state.online {
            state.last = Now { wall: wall + by, play: play + by };
            state.heard = play + by;
        }
    }
}
