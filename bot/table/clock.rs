//! Deadlines. They are kept in play time, which stands still while the bot is down.

use menagerie_rules::{Departure, Entry};
use serde::{Deserialize, Serialize};

use super::{Cancellation, Damaged, Ping, Stage, Table, Tabletop};
use crate::games::with_game;

const MINUTE: i64 = 60;
const DAY: i64 = 24 * 60 * MINUTE;

/// A pause ends by itself after this long, or a player who is losing could refuse to resume for ever.
const LONGEST_PAUSE: i64 = 14 * DAY;

/// One moment on both clocks, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Unix time.
    pub wall: i64,
    /// Unix time, less all the time for which the bot has been down or disconnected.
    pub play: i64,
}

impl Now {
    /// When play time will reach `play`, if the bot stays up.
    pub fn wall_at(self, play: i64) -> i64 {
        self.wall + play - self.play
    }
}

/// How long a turn may take.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    Live,
    Relaxed,
    Slow,
    None,
}

impl Pace {
    fn turn(self) -> Option<i64> {
        match self {
            Self::Live => Some(2 * MINUTE),
            Self::Relaxed => Some(DAY),
            Self::Slow => Some(3 * DAY),
            Self::None => None,
        }
    }

    /// How long a lobby or a challenge may sit idle.
    fn lobby(self) -> i64 {
        if self == Self::Live { 15 * MINUTE } else { DAY }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    pub deadline: Option<i64>,
    pub reminded: bool,
    /// By the players' agreement.
    pub paused: bool,
    /// Because the thread is locked.
    pub locked: bool,
    /// Since when it has been paused or locked.
    pub stopped_at: Option<i64>,
}

impl Timer {
    pub fn set_paused(&mut self, paused: bool, now: Now) {
        self.paused = paused;
        self.stop_or_go(now);
    }

    pub fn set_locked(&mut self, locked: bool, now: Now) {
        self.locked = locked;
        self.stop_or_go(now);
    }

    fn stop_or_go(&mut self, now: Now) {
        if self.paused || self.locked {
            self.stopped_at.get_or_insert(now.play);
        } else if let Some(since) = self.stopped_at.take() {
            self.deadline = self.deadline.map(|deadline| deadline + now.play - since);
        }
    }

    /// When a pause ends by itself.
    pub fn pause_ends(&self) -> Option<i64> {
        self.stopped_at.filter(|_| self.paused && !self.locked).map(|since| since + LONGEST_PAUSE)
    }

    /// The deadline, unless the clock is stopped.
    pub fn running_deadline(&self) -> Option<i64> {
        self.deadline.filter(|_| self.stopped_at.is_none())
    }
}

impl Tabletop {
    /// Gives whoever is awaited now their full time.
    pub(super) fn restart_clock(&mut self, now: Now) {
        let allowed = match self.stage {
            Stage::Lobby => Some(self.terms.pace.lobby()),
            Stage::Hands => self.terms.pace.turn().or(Some(DAY)),
            Stage::Running => self.terms.pace.turn().filter(|_| self.mover().is_some_and(|mover| mover.id().is_some())),
            Stage::Over | Stage::Cancelled => None,
        };
        self.timer.deadline = allowed.map(|allowed| now.play + allowed);
        self.timer.reminded = self.stage == Stage::Lobby;
        self.timer.stopped_at = self.timer.stopped_at.and(Some(now.play));
    }

    /// The play time of the next reminder, time-out, expiry or end of a pause.
    pub fn wake_at(&self) -> Option<i64> {
        let last_fifth = self.terms.pace.turn().filter(|_| !self.timer.reminded).map_or(0, |turn| turn / 5);
        self.timer.running_deadline().map(|deadline| deadline - last_fifth).or(self.timer.pause_ends())
    }
}

impl Table {
    /// Does what the clock had made due when the players were last `heard`. Returns whether anything was.
    pub fn wake(&mut self, heard: i64, now: Now) -> Result<bool, Damaged> {
        if self.wake_at().is_none_or(|at| at > heard) {
            return Ok(false);
        }
        if self.timer.paused {
            self.sitters.iter_mut().for_each(|sitter| sitter.offer = None);
            self.timer.set_paused(false, now);
            self.set_ping(Some(Ping::Turn));
        } else if self.timer.deadline.is_some_and(|deadline| deadline > heard) {
            self.timer.reminded = true;
            self.set_ping(Some(Ping::Reminder));
        } else if let Some(seat) = self.to_move {
            with_game!(self.terms.kind, G => self.enter::<G>(Entry::Leave(seat, Departure::Timeout), now))?;
        } else {
            self.cancel(Cancellation::Expired);
        }
        Ok(true)
    }
}
