//! The countdown of one turn, or of a lobby.

use std::time::Duration;

use crate::base::time::PlayTime;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    /// The moment at which all time is up, including the mover's reserve. It is `None` if there is no limit.
    pub deadline: Option<PlayTime>,
    pub warned: Warning,
    /// The moment at which the table reports an idle mover, so that a ping that was put off can be sent.
    pub nudge_at: Option<PlayTime>,
    pub stop: Option<Stop>,
}

/// The last warning that was given about the time. The variants' numbers are stored in the database.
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

/// The state of a stopped timer: at least one reason for the stop, and the time at which the reasons last changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub since: PlayTime,
    pub stop_reasons: StopReasons,
}

/// The reasons for which a timer can be stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StopReasons {
    pub paused_until: Option<PlayTime>,
    /// Whether the table's channel is unreachable.
    pub locked: bool,
    /// Whether the mover is away.
    pub away: bool,
}

impl Timer {
    pub fn stop_reasons(&self) -> StopReasons {
        self.stop.map(|stop| stop.stop_reasons).unwrap_or_default()
    }

    /// Changes the reasons for which the timer is stopped, and extends the deadline by the time that it has been
    /// stopped. The timer runs again once no reason is left.
    pub(super) fn change_stop_reasons(&mut self, now: PlayTime, change: impl FnOnce(&mut StopReasons)) {
        let since = self.stop.map_or(now, |stop| stop.since);
        let mut stop_reasons = self.stop_reasons();
        change(&mut stop_reasons);
        self.extend(now.since(since));
        self.stop = (stop_reasons != StopReasons::default()).then_some(Stop { since: since.max(now), stop_reasons });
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
            // A stopped clock has lost no time, but a pause has, so the pause is extended.
            Some(Stop { since, stop_reasons }) => {
                stop_reasons.paused_until = stop_reasons.paused_until.map(|until| until + lost.min(now.since(*since)));
            }
            None => self.deadline = self.deadline.map(|deadline| (deadline + lost).min(now + allowed)),
        }
    }

    pub(super) fn remaining(&self, now: PlayTime) -> Option<Duration> {
        Some(self.deadline?.since(self.stop.map_or(now, |stop| stop.since)))
    }

    /// Returns the deadline, or `None` if the timer is stopped.
    pub fn running_deadline(&self) -> Option<PlayTime> {
        self.deadline.filter(|_| self.stop.is_none())
    }
}
