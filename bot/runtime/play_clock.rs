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
    /// Added to the source's time, by tests.
    skipped: Duration,
    online: bool,
    /// Once this is raised, the clock stays offline.
    halted: Arc<AtomicBool>,
    /// The last reading.
    last: Now,
    /// When the players were last known to be within reach.
    heard: PlayTime,
}

impl State {
    /// Accounts for the time since the last reading.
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
    /// An offline clock that goes on from a stored reading. Raising `halted` stops it for good.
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

    /// Says whether players can reach the bot from now on. Going offline gives back the time since they were last heard.
    pub fn set_online(&self, online: bool) {
        let mut state = self.state();
        let heard = state.heard;
        state.now();
        if !online {
            state.rewind_to(heard);
        }
        state.online = online;
    }

    /// Notes that every connection to the players has brought something within the last `ago`.
    pub fn heard(&self, ago: Duration) {
        let mut state = self.state();
        let at = state.now().play - (ago + Duration::from_millis(500));
        state.heard = state.heard.max(at);
    }

    /// The last moment that is sure to have counted. Nothing falls due after it.
    pub fn last_heard(&self) -> Now {
        let mut state = self.state();
        Now { wall: state.now().wall_at(state.heard), play: state.heard }
    }

    /// Asks the front end to make sure of its connection, because a deadline waits for that.
    pub fn request_heartbeat(&self) {
        self.heartbeat_requests.notify_waiters();
    }

    /// Returns when a deadline has passed since the players were last heard, and about once a second while that lasts.
    pub async fn heartbeat_requested(&self) {
        self.heartbeat_requests.notified().await;
    }

    /// Gives back the play time that has passed since it was `play`.
    pub fn rewind_to(&self, play: PlayTime) {
        self.state().rewind_to(play);
    }

    /// Moves the wall clock on. Offline, that is downtime; online, the players count as heard throughout.
    pub fn skip(&self, by: Duration) {
        let mut state = self.state();
        let Now { wall, play } = state.now();
        state.skipped += by;
        if state.online {
            (state.last, state.heard) = (Now { wall: wall + by, play: play + by }, play + by);
        }
    }
}
