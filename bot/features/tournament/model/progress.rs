//! A tournament from its start to its winner.

use std::cmp::Reverse;
use std::time::Duration;

use menagerie_rules::Departure;

use super::{CallOff, Entrant, Pairing, Phase, Schedule, Step, Tournament};
use crate::base::ids::TableId;
use crate::base::time::{DAY, HOUR, MINUTE, Now, PlayTime};
use crate::table::{NewTable, Participant, PublicTable, Seed};

/// A signup with no start time that nobody has joined or left for this long is called off.
const SIGNUP_IDLE: Duration = DAY.saturating_mul(14);

/// A change that the channel must be told about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Break,
    End,
}

impl Step {
    pub(super) fn seating(now: Now) -> Self {
        Self::Seating { until: now.play + MINUTE }
    }

    fn playing(now: Now) -> Self {
        Self::Playing { look_at: now.play + HOUR }
    }
}

impl Tournament {
    /// Starts the tournament. The [`Tournament::starters`] are seeded by their rating `points`, and then by the order
    /// of joining.
    pub fn start(&mut self, points: &[i64], now: Now) {
        let mut seeded: Vec<(Entrant, i64)> = self.starters().cloned().zip(points.iter().copied()).collect();
        seeded.sort_by_key(|&(_, points)| Reverse(points));
        self.entrants = seeded.into_iter().map(|(entrant, _)| entrant).collect();
        let schedule = Schedule::new(self.format, self.entrants.len(), self.plan.rounds);
        self.phase = Phase::Running { schedule, step: Step::seating(now) };
    }

    /// Returns a new table for the next pairing that needs one, together with that pairing.
    pub fn next_table(&mut self, new_seed: fn() -> Seed) -> Option<(NewTable, &mut Pairing)> {
        let Phase::Running { schedule, .. } = &mut self.phase else { return None };
        let pairing = schedule.unseated()?;
        let participants: Vec<Participant> =
            pairing.seats.iter().map(|&entrant| self.entrants[entrant].player.clone()).collect();
        let table = NewTable {
            place: self.place,
            language: self.language,
            terms: self.terms.clone(),
            host: participants.iter().find_map(Participant::id)?,
            pace_is_chosen: true,
            participants,
            seed: new_seed(),
            rematch_of: None,
            tournament: Some(self.id),
        };
        Some((table, pairing))
    }

    /// Whether every pairing of the latest round that needs a table has one.
    pub fn is_seated(&self) -> bool {
        self.schedule().is_some_and(|schedule| !schedule.pairings().iter().any(Pairing::is_unseated))
    }

    /// Returns the games that the round waits for. Any other open table of the tournament must be voided.
    pub fn games(&self) -> Vec<TableId> {
        self.schedule().filter(|_| self.is_running()).map(Schedule::games).unwrap_or_default()
    }

    /// Notes that the round has been announced, or that its games have been looked at.
    pub fn play_on(&mut self, now: Now) {
        if let Phase::Running { step, .. } = &mut self.phase {
            *step = Step::playing(now);
        }
    }

    /// Makes sure that the games are checked for a stall no later than `time`.
    pub fn look_by(&mut self, time: PlayTime) {
        if let Phase::Running { step: Step::Playing { look_at }, .. } = &mut self.phase {
            *look_at = time.min(*look_at);
        }
    }

    /// Records the result of one of the [`Tournament::games`], and returns the entrants who missed that game. They now
    /// sit out, or they would keep everybody waiting in every round.
    pub fn count(&mut self, table: &PublicTable) -> Vec<usize> {
        let Phase::Running { schedule, .. } = &mut self.phase else { return Vec::new() };
        let Some(pairing) = schedule.pairings().iter().find(|pairing| pairing.game == Some(table.id)) else {
            return Vec::new();
        };
        let (mut idle, mut missed, mut removed) = (Vec::new(), Vec::new(), Vec::new());
        for (&entrant, seat) in
            pairing.seats.iter().zip(table.participants.iter().filter_map(|participant| participant.seat))
        {
            let is_idle = table.last_move_by(seat).is_none();
            idle.extend(is_idle.then_some(entrant));
            match table.departure(seat) {
                Some(Departure::Timeout) if is_idle => missed.push(entrant),
                Some(Departure::Removed) => removed.extend(self.entrants[entrant].player.id()),
                _ => {}
            }
        }
        schedule.record(table.id, table.participants.iter().filter_map(Participant::place).collect(), idle);
        missed.iter().for_each(|&entrant| schedule.sit_out(entrant));
        missed.retain(|&entrant| schedule.is_sitting_out(entrant));
        removed.into_iter().for_each(|member| self.remove(member));
        missed
    }

    /// Discounts a voided game, and returns whether that changed anything. A game of the latest round is played again,
    /// and an earlier one scores nothing. A champion who falls behind without the game loses the title.
    pub fn discount(&mut self, game: TableId) -> bool {
        let removed = self.removed();
        match &mut self.phase {
            Phase::Running { schedule, .. } => schedule.replay(game) || schedule.annul(game).is_some(),
            Phase::Over { schedule, champion, .. } => {
                let Some(pairing) = schedule.annul(game) else { return false };
                let own = champion.filter(|champion| pairing.seats.contains(champion));
                if own.is_some_and(|champion| !schedule.upholds(champion, &removed)) {
                    *champion = None;
                }
                self.give_places();
                true
            }
            Phase::Signup { .. } | Phase::CheckIn { .. } | Phase::CalledOff { .. } => false,
        }
    }

    /// Advances the tournament after a change. A signup's expiry is put off, and a finished round leads to a break, the
    /// next round or the end.
    pub fn move_on(&mut self, now: Now) -> Option<Milestone> {
        let (is_waiting, pause) = (self.unready().next().is_some(), self.break_length());
        let (schedule, step) = match &mut self.phase {
            Phase::Running { schedule, step } => (schedule, step),
            Phase::Signup { expires } => {
                *expires = self.plan.starts.is_none().then_some(now.play + SIGNUP_IDLE);
                return None;
            }
            Phase::CheckIn { .. } | Phase::Over { .. } | Phase::CalledOff { .. } => return None,
        };
        schedule.settle();
        match *step {
            // A void game has opened the round again.
            Step::Break { .. } if !schedule.is_round_over() => *step = Step::playing(now),
            _ if !schedule.is_round_over() => {}
            // If too few entrants are present, those who sit out have the whole break to come back.
            Step::Break { until } if now.play < until && (is_waiting || !schedule.clone().pair()) => {}
            Step::Seating { .. } | Step::Playing { .. } if schedule.could_go_on() => {
                *step = Step::Break { until: now.play + pause };
                self.entrants.iter_mut().for_each(|entrant| entrant.ready = false);
                return Some(Milestone::Break);
            }
            _ => {
                if !schedule.pair() {
                    self.finish(now);
                    return Some(Milestone::End);
                }
                *step = Step::seating(now);
            }
        }
        None
    }

    /// Ends the tournament with the standings as they are.
    pub fn finish(&mut self, now: Now) {
        let Phase::Running { schedule, .. } = &self.phase else { return };
        self.phase = Phase::Over {
            champion: schedule.champion(&self.removed()),
            schedule: schedule.clone(),
            ended: Some(now.wall),
        };
        self.give_places();
    }

    /// Gives each entrant their final place. The champion is first, even if somebody who never moved or was removed has
    /// more points.
    fn give_places(&mut self) {
        let Phase::Over { schedule, champion, .. } = &self.phase else { return };
        let mut scores = schedule.standings();
        scores.sort_by_key(|score| Some(score.entrant) != *champion);
        for (score, place) in scores.into_iter().zip(1..) {
            self.entrants[score.entrant].place = Some(place);
        }
    }

    pub fn call_off(&mut self, why: CallOff) {
        self.phase = Phase::CalledOff { why, schedule: self.schedule().cloned() };
    }
}
