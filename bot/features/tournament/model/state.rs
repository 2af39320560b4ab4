//! What a tournament is made of.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Format, Plan, Schedule, Score};
use crate::base::ids::{MemberId, TournamentId};
use crate::base::place::Place;
use crate::base::time::{Now, PlayTime, WallTime};
use crate::base::words::Language;
use crate::table::Event;
use crate::table::{Participant, Terms};

pub const ENTRANTS: RangeInclusive<usize> = 3..=64;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    /// The language of its public messages.
    pub language: Language,
    /// The terms of each of its games.
    pub terms: Terms,
    pub format: Format,
    pub plan: Plan,
    /// The first tournament of the series that this one continues.
    pub first_night: Option<TournamentId>,
    /// The host is `None` once they have asked to be forgotten.
    pub host: Option<MemberId>,
    pub phase: Phase,
    pub venue: Venue,
    /// The entrants, in the order of joining. Once the tournament starts they are in seeding order, with latecomers
    /// last.
    pub entrants: Vec<Entrant>,
    pub guests: BTreeMap<MemberId, Guest>,
    /// Whether a move has been made in one of its games that are under way.
    pub has_moves: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// A signup without a start time `expires` if nobody joins or leaves.
    Signup {
        expires: Option<PlayTime>,
    },
    /// Check-in `closes` by the wall clock. The play time in it shows whether the bot was online until then.
    CheckIn {
        closes: Now,
    },
    Running {
        schedule: Schedule,
        step: Step,
    },
    /// Older releases did not record when a tournament `ended`.
    Over {
        schedule: Schedule,
        champion: Option<usize>,
        ended: Option<WallTime>,
    },
    CalledOff {
        why: CallOff,
        schedule: Option<Schedule>,
    },
}

/// How far the latest round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The round's games are getting their threads. The round is announced when all have one, or at `until`.
    Seating { until: PlayTime },
    /// The round's games are under way. They are next checked for a stall at `look_at`.
    Playing { look_at: PlayTime },
    /// The round is over, and the next round is paired by `until`.
    Break { until: PlayTime },
}

/// Why a tournament was called off. The variants' names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum CallOff {
    Cancelled,
    Expired,
    TooFew,
    /// The bot was offline at the start time, and for long afterwards.
    Missed,
}

/// Where the games are played. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Venue {
    Threads,
    /// The tournament is itself in a thread, which can have none of its own.
    OneThread,
    /// The bot may not open threads in its channel.
    Channel,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub player: Participant,
    /// Whether they have checked in or, in a break, are ready for the next round.
    pub ready: bool,
    /// Their place, once the tournament is over.
    pub place: Option<u8>,
    /// Whether a moderator has taken them off the server's standings and titles.
    pub excluded: bool,
}

impl Entrant {
    pub fn new(player: Participant) -> Self {
        Self { player, ready: false, place: None, excluded: false }
    }
}

/// What the host has last decided about a member. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guest {
    Invited,
    /// The member declined the invitation, and gets no second one.
    Declined,
    /// The member can enter again only by invitation.
    Removed,
}

/// A tournament that is yet to be stored, and so has no id.
pub struct NewTournament {
    pub place: Place,
    pub language: Language,
    pub terms: Terms,
    pub format: Format,
    pub plan: Plan,
    pub first_night: Option<TournamentId>,
    pub host: Option<MemberId>,
    pub venue: Venue,
    pub entrants: Vec<Entrant>,
}

impl NewTournament {
    /// Opens the signup, once the store has given the tournament an id.
    pub fn open(self, id: TournamentId) -> Tournament {
        let Self { place, language, terms, format, plan, first_night, host, venue, entrants } = self;
        let (phase, guests) = (Phase::Signup { expires: None }, BTreeMap::new());
        Tournament {
            id,
            place,
            language,
            terms,
            format,
            plan,
            first_night,
            host,
            phase,
            venue,
            entrants,
            guests,
            has_moves: false,
        }
    }
}

impl Tournament {
    pub fn is_open(&self) -> bool {
        self.is_gathering() || self.is_running()
    }

    /// Whether the tournament is in its signup or its check-in.
    pub fn is_gathering(&self) -> bool {
        matches!(self.phase, Phase::Signup { .. } | Phase::CheckIn { .. })
    }

    pub fn is_checking_in(&self) -> bool {
        matches!(self.phase, Phase::CheckIn { .. })
    }

    pub fn is_running(&self) -> bool {
        self.step().is_some()
    }

    pub fn step(&self) -> Option<Step> {
        if let Phase::Running { step, .. } = self.phase { Some(step) } else { None }
    }

    /// The schedule, which exists from the start on.
    pub fn schedule(&self) -> Option<&Schedule> {
        match &self.phase {
            Phase::Signup { .. } | Phase::CheckIn { .. } => None,
            Phase::Running { schedule, .. } | Phase::Over { schedule, .. } => Some(schedule),
            Phase::CalledOff { schedule, .. } => schedule.as_ref(),
        }
    }

    /// Returns a member's index in the list of entrants.
    pub fn number_of(&self, member: MemberId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.id() == Some(member))
    }

    /// Returns every entrant's score, the best first, or nothing before the start. A finished tournament keeps its
    /// stored order. An erased member who never played is left out.
    pub fn standings(&self) -> Vec<Score> {
        let Some(schedule) = self.schedule() else { return Vec::new() };
        let mut scores = schedule.standings();
        scores.retain(|score| self.entrants[score.entrant].player.id().is_some() || schedule.has_played(score.entrant));
        scores.sort_by_key(|score| self.entrants[score.entrant].place);
        scores
    }

    /// Returns the entrant who holds the tournament's title.
    pub fn champion(&self) -> Option<&Participant> {
        let Phase::Over { champion: Some(number), .. } = self.phase else { return None };
        self.entrants.get(number).filter(|entrant| !entrant.excluded).map(|entrant| &entrant.player)
    }
}

impl Venue {
    /// The event that sends one of the tournament's games to this venue.
    pub fn event(self) -> Event {
        if self == Self::Threads { Event::ThreadRequested } else { Event::PlaceSettled }
    }
}
