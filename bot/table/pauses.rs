//! What stops a table's clock: a pause, an unreachable channel, or a mover who is away.

use std::time::Duration;

use menagerie_rules::Seat;

use super::Offer;
use super::{Event, Events};
use super::{Pace, Participant, PublicTable, StopReasons, Table};
use crate::base::ids::MemberId;
use crate::base::time::{DAY, Now, PlayTime};

/// A pause ends by itself after this long.
const LONGEST_PAUSE: Duration = DAY.saturating_mul(14);

/// A game has barely begun while nobody has made more moves than this.
const BARELY_BEGUN: usize = 2;

impl PublicTable {
    fn change_stop_reasons(&mut self, now: PlayTime, change: impl FnOnce(&mut StopReasons)) {
        if let Some(timer) = self.stage.timer_mut() {
            timer.change_stop_reasons(now, change);
        }
    }

    /// Stops the clock while the table's channel is unreachable, or starts it again. If the turn has already run out,
    /// nobody knows how long the channel was unreachable, so the turn restarts.
    pub fn set_locked(&mut self, locked: bool, now: Now) {
        if self.stage.is_locked() == locked {
            return;
        }
        self.change_stop_reasons(now.play, |stop_reasons| stop_reasons.locked = locked);
        if self.turn_ends().is_some_and(|ends| ends <= now.play) {
            self.restart_clock(now);
        }
    }

    /// Returns whether a player's clock stops while they are away.
    pub fn waits_for_absences(&self) -> bool {
        let is_slow = match self.terms.pace {
            Pace::Live | Pace::Casual => false,
            Pace::Relaxed | Pace::Slow => true,
            Pace::None => self.forfeits_when_idle(),
        };
        is_slow && self.policy.delays && self.stage.is_running()
    }

    /// Returns when a player's absence ends, if they are away now and this table waits for them.
    pub fn away_until(&self, participant: &Participant, now: Now) -> Option<PlayTime> {
        participant.away_until.filter(|&until| until > now.play && participant.is_seated && self.waits_for_absences())
    }

    /// Returns the players who are away now, each with the end of their absence.
    pub fn absent(&self, now: Now) -> impl Iterator<Item = (&Participant, PlayTime)> {
        self.participants.iter().filter_map(move |participant| Some((participant, self.away_until(participant, now)?)))
    }

    pub fn has_barely_begun(&self) -> bool {
        let moves = |participant: &Participant| {
            self.moves.iter().filter(|it| it.seat.is_some() && it.seat == participant.seat).count()
        };
        self.participants.iter().all(|participant| moves(participant) <= BARELY_BEGUN)
    }

    /// Returns whether somebody other than `member` is away.
    pub fn waits_for_other(&self, member: MemberId, now: Now) -> bool {
        self.absent(now).any(|(participant, _)| participant.id() != Some(member))
    }
}

impl Table {
    /// Pauses the game, once the other players have agreed to `asker`'s request.
    pub fn pause(&mut self, asker: Seat, now: Now) -> Events {
        self.charge_asker(asker, now);
        self.change_stop_reasons(now.play, |stop_reasons| stop_reasons.paused_until = Some(now.play + LONGEST_PAUSE));
        Event::Paused.into()
    }

    /// Makes a pause end within one turn's time, whether or not the other players agree. A game with no clock resumes
    /// at once.
    pub fn give_notice(&mut self, now: Now) -> Events {
        match self.terms.pace.turn() {
            Some(turn) => {
                self.change_stop_reasons(now.play, |stop_reasons| {
                    stop_reasons.paused_until = stop_reasons.paused_until.min(Some(now.play + turn))
                });
                Events::NONE
            }
            None => self.resume(now),
        }
    }

    /// Ends a pause whose time is up. A player who did not ask to resume may be asleep, so their next turn is a long
    /// one.
    pub(super) fn resume_without_consent(&mut self, now: Now) -> Events {
        for participant in &mut self.participants {
            participant.has_long_turn = participant.offer != Some(Offer::Resume);
        }
        self.resume(now)
    }

    /// Ends a pause and restarts the turn.
    pub fn resume(&mut self, now: Now) -> Events {
        self.withdraw(|_| true);
        self.change_stop_reasons(now.play, |stop_reasons| stop_reasons.paused_until = None);
        self.restart_clock(now);
        Event::TurnBegan.into()
    }

    /// Stops the clock if the mover is away, and starts it if they are back. Returns `None` if it did neither.
    pub fn follow_absence(&mut self, now: Now) -> Option<Events> {
        let is_away = self.mover().is_some_and(|mover| self.away_until(mover, now).is_some());
        if is_away == self.stage.stop_reasons().away {
            return None;
        }
        let back_since = self.mover().and_then(|mover| mover.away_until).filter(|&until| until <= now.play);

        self.change_stop_reasons(back_since.unwrap_or(now.play), |stop_reasons| stop_reasons.away = is_away);
        Some((!is_away).then_some(Event::TurnBegan).into())
    }
}
