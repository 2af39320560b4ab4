//! When a tournament calls its entrants, starts, goes on and comes round again.

use std::time::Duration;

use jiff::tz::TimeZone;

use super::format::LARGEST_HEAT;
use super::{CallOff, ENTRANTS, Entrant, Format, NewTournament, Phase, Schedule, Step, Tournament};
use crate::base::time::{HOUR, MINUTE, Now, PlayTime, WallTime};
use crate::table::Pace;

const BREAK: Duration = MINUTE.saturating_mul(2);
const CHECK_IN: Duration = MINUTE.saturating_mul(15);
/// If the bot's absence has left less than this of a check-in, it begins again in full.
const SHORTEST_CHECK_IN: Duration = MINUTE.saturating_mul(5);

/// Nobody is still waiting for a start that is this late.
const LONG_PAST: Duration = HOUR.saturating_mul(6);

/// About as many turns as each player takes in a game.
const USUAL_TURNS: u32 = 30;

/// What the passing of time asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Expiry,
    /// The start time is long past.
    Skip,
    CheckIn,
    Start,
    Announcement,
    /// A look for games that hold the round up, which was set for this time.
    Look(PlayTime),
    NextRound,
}

impl Tournament {
    /// At a slower pace nobody has to be there at the start.
    pub fn has_check_in(&self) -> bool {
        self.plan.starts.is_some() && matches!(self.terms.pace, Pace::Live | Pace::Casual)
    }

    /// When something is next due by the wall clock.
    pub fn appointment(&self) -> Option<WallTime> {
        match self.phase {
            Phase::Signup { .. } if self.has_check_in() => self.plan.starts.map(|starts| starts - CHECK_IN),
            Phase::Signup { .. } => self.plan.starts,
            Phase::CheckIn { closes } => Some(closes.wall),
            Phase::Running { .. } | Phase::Over { .. } | Phase::CalledOff { .. } => None,
        }
    }

    /// What had come due when the players were last `heard`.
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

    /// A new tournament that is about to start begins with check-in, and its host has checked in.
    pub fn skip_signup_if_near(&mut self, now: Now) {
        if let (Some(Due::CheckIn), Some(starts)) = (self.due(now), self.plan.starts) {
            self.entrants.iter_mut().for_each(|entrant| entrant.ready = true);
            self.check_in_for(starts.since(now.wall), now);
        }
    }

    fn check_in_for(&mut self, length: Duration, now: Now) {
        self.phase = Phase::CheckIn { closes: Now { wall: now.wall + length, play: now.play + length } };
    }

    /// The next of its series, once it has ended or had too few. A host who had not left is entered again.
    pub fn sequel(&self, now: WallTime, zone: &TimeZone) -> Option<NewTournament> {
        let had_too_few = matches!(self.phase, Phase::CalledOff { why: CallOff::TooFew, .. });
        let host = self.host.filter(|&host| self.lists(host)).and_then(|host| self.number_of(host));
        Some(NewTournament {
            place: self.place,
            language: self.language,
            terms: self.terms.clone(),
            format: self.format,
            plan: self.plan.sequel(had_too_few, now, zone)?,
            host: self.host,
            venue: self.venue,
            entrants: host.map(|host| Entrant::new(self.entrants[host].player.clone())).into_iter().collect(),
        })
    }

    /// About how long a player takes to move.
    fn usual_turn(&self) -> Duration {
        match self.terms.pace {
            Pace::Live => MINUTE / 4,
            Pace::Casual => MINUTE,
            Pace::Relaxed => 4 * HOUR,
            Pace::Slow | Pace::None => 12 * HOUR,
        }
    }

    /// Whoever has missed this round gets time to come back, which at a slow pace is more than minutes.
    pub(super) fn break_length(&self) -> Duration {
        let has_missed = |schedule: &Schedule| {
            let mut seats =
                schedule.pairings().iter().filter(|pairing| pairing.game.is_some()).flat_map(|pairing| &pairing.seats);
            seats.any(|&entrant| schedule.is_sitting_out(entrant) && schedule.may_come_back(entrant))
        };
        if self.schedule().is_some_and(has_missed) { self.usual_turn().max(BREAK) } else { BREAK }
    }

    /// The field that the signup reckons with, its rounds, and roughly how long they take.
    pub fn forecast(&self) -> (usize, usize, Duration) {
        let entrants = self.entrants.len().max(*ENTRANTS.start());
        let rounds = self.format.rounds(entrants, self.plan.rounds);
        let at_a_table = if self.format == Format::Heats { entrants.min(LARGEST_HEAT) } else { 2 };
        (entrants, rounds, (self.usual_turn() * USUAL_TURNS * at_a_table as u32 + BREAK) * rounds as u32)
    }
}
