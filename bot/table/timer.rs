//! The countdown of one turn, or of a lobby.

use std::time::Duration;

use crate::base::time::PlayTime;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    /// When all time is up, the mover's reserve included. `None` if whoever is awaited has no limit.
    pub deadline: Option<PlayTime>,
    pub warned: Warning,
    /// When the table reports that the mover has not moved, so that a ping that was put off can be sent.
    pub nudge_at: Option<PlayTime>,
    pub stop: Option<Stop>,
}

/// The last notice that was given of time passing. The numbers are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Warning {
    #[default]
    None = 0,
    /// A turn is nearly over, or a lobby has waited a while.
    Reminder = 1,
    /// The reserve is running.
    Reserve = 2,
}

/// Why a timer stands still, for at least one reason, and since when it has done so for just these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub since: PlayTime,
    pub holds: Holds,
}

/// What can make a timer stand still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holds {
    pub paused_until: Option<PlayTime>,
    /// The table's place is out of reach.
    pub locked: bool,
    /// The mover is away.
    pub away: bool,
}

impl Timer {
    pub fn holds(&self) -> Holds {
        self.stop.map(|stop| stop.holds).unwrap_or_default()
    }

    /// Changes what holds it, and makes up for the time that it has stood. With nothing left, it goes on.
    pub(super) fn hold(&mut self, now: PlayTime, change: impl FnOnce(&mut Holds)) {
        let (since, mut holds) = (self.stop.map_or(now, |stop| stop.since), self.holds());
        change(&mut holds);
        self.extend(now.since(since));
        self.stop = (holds != Holds::default()).then_some(Stop { since: since.max(now), holds });
    }

    pub(super) fn extend(&mut self, by: Duration) {
        self.deadline = self.deadline.map(|deadline| deadline + by);
    }

    pub(super) fn restart(&mut self, allowed: Option<Duration>, now: PlayTime) {
        let stop = self.stop.map(|stop| Stop { since: now, ..stop });
        *self = Self { deadline: allowed.map(|allowed| now + allowed), warned: Warning::None, stop, ..*self };
    }

    pub(super) fn give_back(&mut self, lost: Duration, allowed: Duration, now: PlayTime) {
        match &mut self.stop {
            // A clock that stands still has lost nothing, but its pause has.
            Some(Stop { since, holds }) => {
                holds.paused_until = holds.paused_until.map(|until| until + lost.min(now.since(*since)));
            }
            None => self.deadline = self.deadline.map(|deadline| (deadline + lost).min(now + allowed)),
        }
    }

    pub(super) fn remaining(&self, now: PlayTime) -> Option<Duration> {
        Some(self.deadline?.since(self.stop.map_or(now, |stop| stop.since)))
    }

    /// The deadline, unless the timer stands still.
    pub fn running_deadline(&self) -> Option<PlayTime> {
        self.deadline.filter(|_| self.stop.is_none())
    }
}
