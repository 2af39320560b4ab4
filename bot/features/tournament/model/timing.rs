//! When a tournament opens check-in, starts, and goes on to its next round.

use std::time::Duration;

use super::{Phase, Schedule, Step, Tournament};
use crate::base::ids::MemberId;
use crate::base::time::{HOUR, MINUTE, Now, PlayTime, WallTime};
use crate::table::Pace;

pub(super) const BREAK: Duration = MINUTE.saturating_mul(2);
const CHECK_IN: Duration = MINUTE.saturating_mul(15);
/// If an outage leaves less of a check-in than this, the check-in starts again in full.
const SHORTEST_CHECK_IN: Duration = MINUTE.saturating_mul(5);

/// Nobody is still waiting for a start that is this late.
const LONG_PAST: Duration = HOUR.saturating_mul(6);

/// What a tournament has to do by itself when a time has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Expiry,
    /// The start time is long past.
    Skip,
    CheckIn,
    Start,
    Announcement,
    /// The games are to be checked for one that holds the round up. The check was scheduled for this time.
    Look(PlayTime),
    NextRound,
    /// The signup is to remind last time's players and its role.
    Reminder,
}

impl Tournament {
    /// Whether entrants must check in. At the slower paces nobody has to be there at the start.
    pub fn has_check_in(&self) -> bool {
        self.plan.starts.is_some() && matches!(self.terms.pace, Pace::Live | Pace::Casual)
    }

    /// Returns when the tournament will start by itself. An outage during check-in makes that later than planned.
    pub fn starts_at(&self) -> Option<WallTime> {
        if let Phase::CheckIn { closes } = self.phase { Some(closes.wall) } else { self.plan.starts }
    }

    /// Returns when check-in opens or the tournament starts, whichever comes next.
    pub fn appointment(&self) -> Option<WallTime> {
        match self.phase {
            Phase::Signup { .. } if self.has_check_in() => self.plan.starts.map(|starts| starts - CHECK_IN),
            Phase::Signup { .. } => self.plan.starts,
            Phase::CheckIn { closes } => Some(closes.wall),
            Phase::Running { .. } | Phase::Over { .. } | Phase::CalledOff { .. } => None,
        }
    }

    /// Returns what was due when the bot last `heard` from Discord.
    pub fn due(&self, heard: Now) -> Option<Due> {
        let is_time = self.appointment().is_some_and(|at| at <= heard.wall);
        match self.phase {
            _ if self.has_missed_its_date(heard.wall) => Some(Due::Skip),
            Phase::Signup { .. } if is_time => Some(if self.has_check_in() { Due::CheckIn } else { Due::Start }),
            Phase::Signup { expires: Some(at) } if at <= heard.play => Some(Due::Expiry),
            Phase::CheckIn { closes } if is_time => {
                let (unspent, late) = (closes.play.since(heard.play), heard.wall.since(closes.wall));
                let was_away = !unspent.is_zero() && late > MINUTE || unspent > CHECK_IN - SHORTEST_CHECK_IN;
                Some(if was_away { Due::CheckIn } else { Due::Start })
            }
            Phase::Running { step: Step::Seating { until }, .. } if until <= heard.play => Some(Due::Announcement),
            Phase::Running { step: Step::Playing { look_at }, .. } if look_at <= heard.play => Some(Due::Look(look_at)),
            Phase::Running { step: Step::Break { until }, .. } if until <= heard.play => Some(Due::NextRound),
            _ if self.reminder_at().is_some_and(|at| at <= heard.wall) => Some(Due::Reminder),
            _ => None,
        }
    }

    /// A single tournament at a slow pace has no date to miss: nobody has to be there, so it just starts late.
    fn has_missed_its_date(&self, now: WallTime) -> bool {
        let is_long_past = self.appointment().is_some_and(|at| now.since(at) > LONG_PAST);
        is_long_past && (self.has_check_in() || self.plan.series.is_some())
    }

    /// Opens check-in until the start time, or for its full length if that is too near or has passed.
    pub fn open_check_in(&mut self, now: Now) {
        let left = self.plan.starts.map(|starts| starts.since(now.wall));
        self.check_in_for(left.filter(|&left| left >= SHORTEST_CHECK_IN).unwrap_or(CHECK_IN), now);
    }

    /// Opens check-in at once if it is due, and checks in the `organiser` who has just chosen that start time.
    pub fn skip_signup_if_near(&mut self, organiser: MemberId, now: Now) {
        if let (Some(Due::CheckIn), Some(starts)) = (self.due(now), self.plan.starts) {
            if let Some(own) = self.number_of(organiser) {
                self.entrants[own].ready = true;
            }
            self.check_in_for(starts.since(now.wall), now);
        }
    }

    /// Brings the signup in line with the start time and the pace that `organiser` has just edited.
    ///
    /// A check-in that is no longer due is closed, and its entrants have to check in again.
    pub fn follow_edit(&mut self, has_new_time: bool, organiser: MemberId, now: Now) {
        if self.is_checking_in() && (has_new_time || !self.has_check_in()) {
            self.phase = Phase::Signup { expires: None };
            self.plan.pings.has_closed_check_in = true;
        }
        if has_new_time {
            self.skip_signup_if_near(organiser, now);
        }
        if !self.is_checking_in() {
            self.entrants.iter_mut().for_each(|entrant| entrant.ready = false);
        }
    }

    fn check_in_for(&mut self, length: Duration, now: Now) {
        self.phase = Phase::CheckIn { closes: Now { wall: now.wall + length, play: now.play + length } };
    }

    /// Returns roughly how long a player takes to move.
    pub(super) fn usual_turn(&self) -> Duration {
        match self.terms.pace {
            Pace::Live => MINUTE / 4,
            Pace::Casual => MINUTE,
            Pace::Relaxed => 4 * HOUR,
            Pace::Slow | Pace::None => 12 * HOUR,
        }
    }

    /// Returns the length of the break. At a slow pace it is longer if an entrant has missed the round and may come back.
    pub(super) fn break_length(&self) -> Duration {
        let has_missed = |schedule: &Schedule| {
            let mut seats =
                schedule.pairings().iter().filter(|pairing| pairing.game.is_some()).flat_map(|pairing| &pairing.seats);
            seats.any(|&entrant| schedule.is_sitting_out(entrant) && schedule.may_come_back(entrant))
        };
        if self.schedule().is_some_and(has_missed) { self.usual_turn().max(BREAK) } else { BREAK }
    }
}
