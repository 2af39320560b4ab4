//! Who may enter a tournament, and who leaves it.

use super::{ENTRANTS, Entrant, Format, Guest, Phase, Schedule, Step, Tournament};
use crate::base::ids::MemberId;
use crate::base::time::Now;
use crate::table::Participant;

/// What happens when a member joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// The member enters before the start. During check-in, this checks them in too.
    Entry,
    CheckIn,
    /// Nobody has moved yet, so the first round is drawn again with them.
    Redraw,
    /// The member plays from the next round on.
    Late,
    ComeBack,
    /// The entrant says during a break that they are ready for the next round.
    Ready,
}

/// Why a member cannot join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barred {
    Closed,
    Removed,
    AlreadyIn,
    Out,
    Full,
    TooLate,
}

impl Tournament {
    /// Whether `member` has entered, and may still have a game to play.
    pub fn expects(&self, member: MemberId) -> bool {
        let is_in = |number: usize| self.schedule().is_none_or(|schedule| schedule.is_in(number));
        self.is_open() && self.number_of(member).is_some_and(is_in)
    }

    /// Whether `member` has entered and not withdrawn. That includes a knocked-out entrant, who would play again if
    /// their game were voided.
    pub fn lists(&self, member: MemberId) -> bool {
        self.number_of(member).is_some_and(|number| self.schedule().is_none_or(|it| !it.has_withdrawn(number)))
    }

    pub fn admission(&self, member: MemberId) -> Result<Admission, Barred> {
        self.admission_as(member, self.guests.get(&member).copied())
    }

    /// Returns what would happen if `member` joined as that kind of guest.
    pub fn admission_as(&self, member: MemberId, guest: Option<Guest>) -> Result<Admission, Barred> {
        match (&self.phase, self.number_of(member)) {
            (Phase::Over { .. } | Phase::CalledOff { .. }, _) => Err(Barred::Closed),
            _ if guest == Some(Guest::Removed) => Err(Barred::Removed),
            (Phase::CheckIn { .. }, Some(number)) if !self.entrants[number].ready => Ok(Admission::CheckIn),
            (Phase::Running { schedule, step }, Some(number)) => match step {
                _ if schedule.may_come_back(number) => Ok(Admission::ComeBack),
                _ if !schedule.is_in(number) => Err(Barred::Out),
                Step::Break { .. } => Ok(Admission::Ready),
                Step::Seating { .. } | Step::Playing { .. } => Err(Barred::AlreadyIn),
            },
            (_, Some(_)) => Err(Barred::AlreadyIn),
            (_, None) if self.entrants.len() >= *ENTRANTS.end() => Err(Barred::Full),
            (Phase::Running { schedule, .. }, None) if self.is_untouched(schedule) => Ok(Admission::Redraw),
            (_, None) if self.takes_latecomers(guest == Some(Guest::Invited)) => Ok(Admission::Late),
            (Phase::Running { .. }, None) => Err(Barred::TooLate),
            (Phase::Signup { .. } | Phase::CheckIn { .. }, None) => Ok(Admission::Entry),
        }
    }

    fn is_untouched(&self, schedule: &Schedule) -> bool {
        let has_ended_a_game =
            schedule.pairings().iter().any(|pairing| pairing.game.is_some() && pairing.is_decided() || pairing.decider);
        schedule.round() == 1 && !has_ended_a_game && !self.has_moves
    }

    /// Whether a member can enter after play has begun. A Swiss takes anybody in its first half, and an invited member
    /// is taken whenever a later round has room.
    pub fn takes_latecomers(&self, is_invited: bool) -> bool {
        let Phase::Running { schedule, .. } = &self.phase else { return false };
        let (round, planned) = (schedule.round(), schedule.planned());
        match self.format {
            Format::Swiss => 2 * round <= planned || is_invited && round < planned,
            Format::Heats => is_invited && round + 1 < planned && schedule.final_heat().is_none(),
            // The latecomer takes the place of the bye.
            Format::RoundRobin => is_invited && round < planned && !self.entrants.len().is_multiple_of(2),
            Format::Knockout => false,
        }
    }

    /// Carries out the admission that [`Tournament::admission`] returned for this player.
    pub fn admit(&mut self, player: Participant, admission: Admission, now: Now) {
        let known = player.id().and_then(|member| self.number_of(member));
        self.guests.retain(|&member, _| Some(member) != player.id());
        let number = known.unwrap_or_else(|| {
            self.entrants.push(Entrant::new(player));
            self.entrants.len() - 1
        });
        self.entrants[number].ready = !matches!(self.phase, Phase::Signup { .. });
        let Phase::Running { schedule, step } = &mut self.phase else { return };
        match admission {
            Admission::Redraw => {
                schedule.redraw_with_one_more(self.plan.rounds);
                *step = Step::seating(now);
            }
            Admission::Late => schedule.add(self.plan.rounds),
            Admission::ComeBack => schedule.bring_back(number),
            Admission::Entry | Admission::CheckIn | Admission::Ready => {}
        }
    }

    /// Takes a member off the list or, once it has started, out of every later pairing. Their results stand.
    pub fn withdraw(&mut self, member: MemberId) {
        match (self.number_of(member), &mut self.phase) {
            (Some(number), Phase::Running { schedule, .. }) => schedule.withdraw(number),
            (Some(number), Phase::Signup { .. } | Phase::CheckIn { .. }) => drop(self.entrants.remove(number)),
            _ => {}
        }
    }

    /// Deletes a member who is being erased, as if they had never entered. Returns false, and changes nothing, if the
    /// rounds so far depend on them.
    pub fn strike(&mut self, member: MemberId, now: Now) -> bool {
        let Some(number) = self.number_of(member).filter(|_| self.is_open()) else { return false };
        let is_untouched = self.schedule().is_some_and(|schedule| self.is_untouched(schedule));
        if let Phase::Running { schedule, step } = &mut self.phase {
            // These formats pair each round from the standings. The others follow a plan made for the whole field.
            let is_paired_afresh = matches!(self.format, Format::Swiss | Format::Heats);
            let is_unpaired = schedule.pairings_of(number).next().is_none();
            if self.entrants.len() <= *ENTRANTS.start() {
                return false;
            } else if is_untouched {
                schedule.redraw_without(number, self.plan.rounds);
                *step = Step::seating(now);
            } else if is_unpaired || is_paired_afresh && !schedule.has_met_anybody(number) {
                schedule.strike(number, self.plan.rounds);
            } else {
                return false;
            }
        }
        self.entrants.remove(number);
        true
    }

    /// Withdraws a member, who cannot come back unless they are invited.
    pub fn remove(&mut self, member: MemberId) {
        self.withdraw(member);
        self.guests.insert(member, Guest::Removed);
    }

    /// The entrants whom the host or a moderator has removed.
    pub(super) fn removed(&self) -> Vec<usize> {
        let removed = self.guests.iter().filter(|&(_, &guest)| guest == Guest::Removed);
        removed.filter_map(|(&member, _)| self.number_of(member)).collect()
    }

    /// Returns the entrants who would play if the tournament started now. During check-in, those are the ones who have
    /// checked in.
    pub fn starters(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.ready || !matches!(self.phase, Phase::CheckIn { .. }))
    }

    /// During a break, the entrants for whom the next round waits.
    pub fn unready(&self) -> impl Iterator<Item = &Entrant> {
        let is_in = |number: usize| self.schedule().is_some_and(|schedule| schedule.is_in(number));
        self.entrants.iter().enumerate().filter(move |&(number, it)| is_in(number) && !it.ready).map(|(_, it)| it)
    }
}
