//! The countdown of one turn, or of a lobby.

use std::time::Duration;

use crate::time::DAY;
use crate::time::PlayTime;

/// A pause ends by itself after this long, or a player who is losing could refuse to resume for ever.
const LONGEST_PAUSE: Duration = DAY.saturating_mul(14);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    /// `None` if whoever is awaited has no limit.
    pub deadline: Option<PlayTime>,
    pub reminded: bool,
    pub stop: Option<Stop>,
}

/// Why a timer stands still: for one of these reasons or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub since: PlayTime,
    pub paused: bool,
    pub locked: bool,
}

impl Timer {
    pub fn is_paused(&self) -> bool {
        self.stop.is_some_and(|stop| stop.paused)
    }

    pub fn is_locked(&self) -> bool {
        self.stop.is_some_and(|stop| stop.locked)
    }

    /// Stops for the given reasons, or with none goes on where it stood.
    pub(super) fn stop_for(&mut self, paused: bool, locked: bool, now: PlayTime) {
        let since = self.stop.map_or(now, |stop| stop.since);
        self.stop = (paused || locked).then_some(Stop { since, paused, locked });
        if self.stop.is_none() {
            self.deadline = self.deadline.map(|deadline| deadline + now.since(since));
        }
    }

    pub(super) fn restart(&mut self, allowed: Option<Duration>, now: PlayTime) {
        let stop = self.stop.map(|stop| Stop { since: now, ..stop });
        *self = Self { deadline: allowed.map(|allowed| now + allowed), reminded: false, stop };
    }

    pub(super) fn give_back(&mut self, lost: Duration, allowed: Duration, now: PlayTime) {
        match &mut self.stop {
            // A clock that stands still has lost nothing, but its pause has.
            Some(stop) => {
                let lost = lost.min(now.since(stop.since));
                (stop.since, self.deadline) = (stop.since + lost, self.deadline.map(|deadline| deadline + lost));
            }
            None => self.deadline = self.deadline.map(|deadline| (deadline + lost).min(now + allowed)),
        }
    }

    /// When a pause ends by itself.
    pub fn pause_ends(&self) -> Option<PlayTime> {
        self.stop.filter(|stop| !stop.locked).map(|stop| stop.since + LONGEST_PAUSE)
    }

    /// The deadline, unless the timer stands still.
    pub fn running_deadline(&self) -> Option<PlayTime> {
        self.deadline.filter(|_| self.stop.is_none())
    }
}
