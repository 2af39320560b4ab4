//! A table's deadlines, and what happens when they pass.

use std::time::Duration;

use menagerie_rules::{Departure, Entry};

use super::{Cancellation, Damaged, Stage, Table, Tabletop, Timer};
use crate::delivery::Ping;
use crate::games::with_game;
use crate::time::DAY;
use crate::time::{Now, PlayTime};

impl Tabletop {
    /// How long whoever is awaited now may take in all.
    fn time_allowed(&self) -> Option<Duration> {
        let pace = self.terms.pace;
        match self.stage {
            Stage::Lobby { .. } => Some(pace.lobby()),
            Stage::Hands { .. } => pace.turn().or(Some(DAY)),
            _ => pace.turn().filter(|_| self.mover().is_some_and(|mover| mover.id().is_some())),
        }
    }

    /// Gives whoever is awaited now their full time.
    pub fn restart_clock(&mut self, now: Now) {
        let allowed = self.time_allowed();
        if let Some(timer) = self.stage.timer_mut() {
            timer.restart(allowed, now.play);
        }
    }

    /// Makes up for time in which nobody could move, as far as a full turn.
    pub fn give_back(&mut self, lost: Duration, now: Now) {
        let allowed = self.time_allowed().unwrap_or_default();
        if let Some(timer) = self.stage.timer_mut() {
            timer.give_back(lost, allowed, now.play);
        }
    }

    pub fn set_paused(&mut self, paused: bool, now: Now) {
        if let Some(timer) = self.stage.timer_mut() {
            timer.stop_for(paused, timer.is_locked(), now.play);
        }
    }

    /// Stops the clock while the table's place is out of reach. If that was found only at the deadline, nobody knows since
    /// when it was so, and the turn starts again.
    pub fn set_locked(&mut self, locked: bool, now: Now) {
        let Some(timer) = self.stage.timer_mut().filter(|timer| timer.is_locked() != locked) else { return };
        timer.stop_for(timer.is_paused(), locked, now.play);
        if self.deadline().is_some_and(|deadline| deadline <= now.play) {
            self.restart_clock(now);
        }
    }

    /// The deadline, unless there is none or the clock stands still.
    pub fn deadline(&self) -> Option<PlayTime> {
        self.stage.timer().and_then(Timer::running_deadline)
    }

    /// When the next reminder, time-out, expiry or end of a pause is due.
    pub fn wake_at(&self) -> Option<PlayTime> {
        let timer = self.stage.timer()?;
        let reminds = !timer.reminded && !self.stage.is_lobby();
        let last_fifth = self.terms.pace.turn().filter(|_| reminds).unwrap_or_default() / 5;
        timer.running_deadline().map(|deadline| deadline - last_fifth).or(timer.pause_ends())
    }
}

impl Table {
    /// Does what the clock had made due when the players were last `heard`. Returns whether anything was.
    pub fn wake(&mut self, heard: PlayTime, now: Now) -> Result<bool, Damaged> {
        let is_due = self.wake_at().is_some_and(|at| at <= heard);
        let Some(timer) = self.top.stage.timer_mut().filter(|_| is_due) else { return Ok(false) };
        if timer.is_paused() {
            self.sitters.iter_mut().for_each(|sitter| sitter.offer = None);
            self.set_paused(false, now);
            self.set_ping(Some(Ping::Turn));
        } else if timer.deadline.is_some_and(|deadline| deadline > heard) {
            timer.reminded = true;
            self.set_ping(Some(Ping::Reminder));
        } else if let Some(seat) = self.stage.to_move() {
            with_game!(self.terms.kind, G => self.enter::<G>(Entry::Leave(seat, Departure::Timeout), now))?;
        } else {
            self.cancel(Cancellation::Expired);
        }
        Ok(true)
    }
}
