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
    /// `None` once they have asked to be forgotten.
    pub host: Option<MemberId>,
    pub phase: Phase,
    pub venue: Venue,
    /// In the order of joining. From the start they are in the order of seeding, with latecomers last.
    pub entrants: Vec<Entrant>,
    pub guests: BTreeMap<MemberId, Guest>,
    /// Whether a move has been made in one of its games that are under way.
    pub has_moves: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// One that has no start time `expires` if nobody joins or leaves.
    Signup {
        expires: Option<PlayTime>,
    },
    /// It closes by the wall clock. The play time shows whether the bot was there until then.
    CheckIn {
        closes: Now,
    },
    Running {
        schedule: Schedule,
        step: Step,
    },
    /// Older releases did not note when it `ended`.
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
    /// Its games are being given their places. It is announced when all have one, or at the latest `until` then.
    Seating { until: PlayTime },
    /// Games that hold it up are next looked for at `look_at`.
    Playing { look_at: PlayTime },
    /// It is over, and the next is yet to be paired.
    Break { until: PlayTime },
}

/// The names are stored.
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
    /// They have turned the invitation down, and get no second one.
    Declined,
    /// They can enter again only if they are invited.
    Removed,
}

/// A tournament that is yet to be stored, and so has no id.
pub struct NewTournament {
    pub place: Place,
    pub language: Language,
    pub terms: Terms,
    pub format: Format,
    pub plan: Plan,
    pub host: Option<MemberId>,
    pub venue: Venue,
    pub entrants: Vec<Entrant>,
}

impl NewTournament {
    /// Opens the signup, once the store has given the tournament an id.
    pub fn open(self, id: TournamentId) -> Tournament {
        let Self { place, language, terms, format, plan, host, venue, entrants } = self;
        let (phase, guests) = (Phase::Signup { expires: None }, BTreeMap::new());
        Tournament { id, place, language, terms, format, plan, host, phase, venue, entrants, guests, has_moves: false }
    }
}

impl Tournament {
    pub fn is_open(&self) -> bool {
        self.is_gathering() || self.is_running()
    }

    /// Whether it is yet to start.
    pub fn is_gathering(&self) -> bool {
        matches!(self.phase, Phase::Signup { .. } | Phase::CheckIn { .. })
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

    /// A member's place among the entrants.
    pub fn number_of(&self, member: MemberId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.id() == Some(member))
    }

    /// Every entrant, the best first; nobody before the start. Once it is over, the places are the stored ones.
    /// An erased member who never played has no place.
    pub fn standings(&self) -> Vec<Score> {
        let Some(schedule) = self.schedule() else { return Vec::new() };
        let mut scores = schedule.standings();
        scores.retain(|score| self.entrants[score.entrant].player.id().is_some() || schedule.has_played(score.entrant));
        scores.sort_by_key(|score| self.entrants[score.entrant].place);
        scores
    }

    /// Who holds its title.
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
