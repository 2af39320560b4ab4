//! A table's deadlines and reserves, and what happens when they pass.

use std::time::Duration;

use menagerie_rules::{Departure, Seat};

use super::{Cancellation, Damaged, Participant, PublicTable, Stage, Table, Timer, Warning};
use super::{Event, Events};
use crate::base::ids::MemberId;
use crate::base::time::{DAY, MINUTE, Now, PlayTime};

/// A game without a clock ends once its mover has been idle for this long.
const LONGEST_IDLE: Duration = DAY.saturating_mul(30);

/// How long before the forfeit an idle mover is warned.
const IDLE_NOTICE: Duration = DAY.saturating_mul(3);

/// A lobby that nobody has joined for this long is redrawn to show that it has been waiting.
const LOBBY_PATIENCE: Duration = MINUTE.saturating_mul(2);

/// The largest reserve, in turns, that gifts of time can build up.
const LARGEST_RESERVE: u32 = 10;

impl PublicTable {
    /// Returns whether a mover who stays idle in a game without a clock forfeits it. The game is made void instead
    /// where no member waits for them, or where they cannot be warned.
    pub fn forfeits_when_idle(&self) -> bool {
        self.policy.clocks && !self.is_against_computers()
    }

    /// Returns how long the mover's turn lasts before their reserve begins to run.
    fn turn_length(&self) -> Option<Duration> {
        let turn = self.terms.pace.turn()?;
        Some(if self.mover().is_some_and(|mover| mover.has_long_turn) { turn.max(DAY) } else { turn })
    }

    /// Returns the total time allowed to whoever the table is waiting for.
    fn time_allowed(&self) -> Option<Duration> {
        let pace = self.terms.pace;
        match self.stage {
            Stage::Lobby { .. } => Some(pace.lobby()),
            Stage::Hands { .. } => pace.turn().or(Some(DAY)),
            _ if self.policy.voting => self.time_to_vote(),
            _ => {
                let mover = self.mover().filter(|mover| mover.is_seated && mover.id().is_some())?;
                Some(self.turn_length().map_or(LONGEST_IDLE, |turn| turn + mover.reserve))
            }
        }
    }

    /// Restarts the clock with the full time for whoever the table is waiting for.
    pub fn restart_clock(&mut self, now: Now) {
        let allowed = self.time_allowed();
        if let Some(timer) = self.stage.timer_mut() {
            timer.restart(allowed, now.play);
        }
    }

    /// Extends the deadline by time in which nobody could move, but never beyond the full time allowed.
    pub fn give_back(&mut self, lost: Duration, now: Now) {
        let allowed = self.time_allowed().unwrap_or_default();
        if let Some(timer) = self.stage.timer_mut() {
            timer.give_back(lost, allowed, now.play);
        }
    }

    /// Deducts from the mover's reserve the time by which they have overrun their turn.
    pub(super) fn charge_reserve(&mut self, now: Now) {
        let left = self.stage.timer().and_then(|timer| timer.remaining(now.play));
        let seat = self.stage.to_move();
        if let Some((left, mover)) = left.zip(self.participants.iter_mut().find(|it| seat.is_some() && it.seat == seat))
        {
            mover.reserve = mover.reserve.min(left);
        }
    }

    /// Charges the mover's reserve if the granted request was their own. Agreeing to another player's request costs no
    /// time.
    pub(super) fn charge_asker(&mut self, asker: Seat, now: Now) {
        if self.stage.to_move() == Some(asker) {
            self.charge_reserve(now);
        }
    }

    /// Returns the player to whom `member` could give more time.
    pub fn could_give_time(&self, member: MemberId) -> Option<&Participant> {
        let turn = self.terms.pace.turn().filter(|_| self.terms.kind.has_fixed_size() && self.policy.delays)?;
        let other = self.participants.iter().find(|participant| participant.id().is_some_and(|id| id != member))?;
        (other.reserve + turn <= LARGEST_RESERVE * turn).then_some(other)
    }

    /// Adds the length of one turn to a member's reserve.
    pub fn give_time(&mut self, to: MemberId) {
        let turn = self.terms.pace.turn().unwrap_or_default();
        let is_mover = self.mover().is_some_and(|mover| mover.id() == Some(to));
        self.participant_mut(to).into_iter().for_each(|participant| participant.reserve += turn);
        self.stage.timer_mut().filter(|_| is_mover).into_iter().for_each(|timer| timer.extend(turn));
    }

    /// Returns when the awaited player runs out of time, or `None` if there is no clock or it is stopped.
    pub fn deadline(&self) -> Option<PlayTime> {
        let has_clock = !self.stage.is_running() || self.terms.pace.turn().is_some();
        self.stage.timer().and_then(Timer::running_deadline).filter(|_| has_clock)
    }

    /// Returns when the turn's own time ends and the mover's reserve begins to run.
    pub fn turn_ends(&self) -> Option<PlayTime> {
        Some(self.deadline()? - self.mover().map(|mover| mover.reserve).unwrap_or_default())
    }

    /// Returns when an idle mover forfeits a game that has no clock, or `None` if they cannot forfeit that way.
    pub fn idle_deadline(&self) -> Option<PlayTime> {
        let has_no_clock = self.stage.is_running() && self.terms.pace.turn().is_none();
        self.stage.timer()?.running_deadline().filter(|_| has_no_clock && self.forfeits_when_idle())
    }

    fn next_warning(&self, warned: Warning) -> Option<PlayTime> {
        if let Some(deadline) = self.idle_deadline() {
            return (warned == Warning::None).then_some(deadline - IDLE_NOTICE);
        }
        let pace = self.terms.pace;
        let ends = self.turn_ends()?;
        match warned {
            Warning::None if self.is_open_lobby() && !self.begins_when_full() => {
                Some(ends - pace.lobby() + LOBBY_PATIENCE)
            }
            _ if self.stage.is_lobby() => None,
            Warning::None => Some(ends - self.turn_length()? / 5),
            Warning::Reminder => Some(ends),
            Warning::Reserve => None,
        }
    }

    /// Returns when the next ping, warning, time-out or expiry is due, or when a pause or an absence ends.
    pub fn wake_at(&self) -> Option<PlayTime> {
        let timer = self.stage.timer()?;
        match timer.stop.map(|stop| stop.stop_reasons) {
            None => [timer.nudge_at, self.next_warning(timer.warned), timer.deadline].into_iter().flatten().min(),
            Some(stop_reasons) if stop_reasons.locked => None,
            Some(stop_reasons) => stop_reasons.paused_until.or(self.mover().and_then(|mover| mover.away_until)),
        }
    }
}

impl Table {
    /// Carries out whatever was due at `heard`, the time at which the players could last reach the bot. Returns `None`
    /// if nothing was due.
    ///
    /// # Errors
    ///
    /// [`Damaged`] if a time-out is due and the stored game cannot be replayed.
    pub fn wake(&mut self, heard: PlayTime, now: Now) -> Result<Option<Events>, Damaged> {
        // A player may have gone away without this table having been updated yet.
        if let Some(events) = self.follow_absence(now) {
            return Ok(Some(events));
        }

        let has_come = |moment: Option<PlayTime>| moment.is_some_and(|moment| moment <= heard);
        let Some(&timer) = self.stage.timer().filter(|_| has_come(self.wake_at())) else { return Ok(None) };

        let events = if self.stage.is_paused() {
            self.resume_without_consent(now)
        } else if has_come(timer.deadline) {
            self.run_out_of_time(now)?
        } else if has_come(self.next_warning(timer.warned)) {
            let warned = if has_come(self.turn_ends()) { Warning::Reserve } else { Warning::Reminder };
            self.stage.timer_mut().into_iter().for_each(|timer| timer.warned = warned);
            (timer.warned == Warning::None && !self.stage.is_lobby()).then_some(Event::TurnEnding).into()
        } else {
            Event::TurnIdle.into()
        };
        Ok(Some(events))
    }

    fn run_out_of_time(&mut self, now: Now) -> Result<Events, Damaged> {
        match self.stage.to_move() {
            None => Ok(self.cancel(Cancellation::Expired)),
            Some(seat) if self.terms.pace.turn().is_some() || self.forfeits_when_idle() => {
                self.leave(seat, Departure::Timeout, now)
            }
            Some(_) => {
                let members = self.all_seated();
                Ok(self.make_void(now)? + Event::Abandoned(members))
            }
        }
    }
}
