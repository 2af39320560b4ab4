//! A tournament from its signup to its winner.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use menagerie_rules::Departure;

use super::{Bout, Format, Schedule};
use crate::ids::{MemberId, TournamentId};
use crate::place::Place;
use crate::table::{NewTable, Seed, Sitter, Tabletop, Terms};
use crate::time::DAY;
use crate::time::{Now, PlayTime};
use crate::words::Language;

pub const ENTRANTS: RangeInclusive<usize> = 3..=64;

/// A tournament that nobody has joined or left for this long is called off.
const SIGNUP_IDLE: Duration = DAY.saturating_mul(14);

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    /// The language of its public message.
    pub language: Language,
    /// Those of each of its games.
    pub terms: Terms,
    pub format: Format,
    pub host: Option<MemberId>,
    pub phase: Phase,
    pub venue: Venue,
    /// In the order of joining, and from the start in the order of seeding.
    pub entrants: Vec<Entrant>,
    /// From the start.
    pub schedule: Option<Schedule>,
    /// When the signup is called off.
    pub expires_at: Option<PlayTime>,
}

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    Signup,
    Running,
    Over,
    Cancelled,
    Expired,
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
    pub player: Sitter,
    /// Once the tournament is over.
    pub place: Option<u8>,
}

/// A tournament that is yet to be stored, and so has no id.
pub struct NewTournament {
    pub place: Place,
    pub language: Language,
    pub terms: Terms,
    pub format: Format,
    pub host: Sitter,
}

impl NewTournament {
    /// Its signup, with the host entered, once the store has given it an id.
    pub fn open(self, id: TournamentId) -> Tournament {
        let Self { place, language, terms, format, host } = self;
        Tournament {
            id,
            place,
            language,
            terms,
            format,
            host: host.id(),
            phase: Phase::Signup,
            venue: Venue::Threads,
            entrants: vec![Entrant { player: host, place: None }],
            schedule: None,
            expires_at: None,
        }
    }
}

impl Tournament {
    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Signup | Phase::Running)
    }

    /// A member's place among the entrants.
    pub fn number_of(&self, member: MemberId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.id() == Some(member))
    }

    /// Whether `member` has entered, and may still have a game to play.
    pub fn expects(&self, member: MemberId) -> bool {
        let is_in = |number: usize| self.schedule.as_ref().is_none_or(|schedule| schedule.is_in(number));
        self.is_open() && self.number_of(member).is_some_and(is_in)
    }

    /// Whether `member` has entered and not withdrawn. One who is out would still play again if their game became void.
    pub fn lists(&self, member: MemberId) -> bool {
        self.number_of(member)
            .is_some_and(|number| self.schedule.as_ref().is_none_or(|schedule| !schedule.withdrawn[number]))
    }

    /// Seeds the entrants by their `points`, and equals by the order of joining.
    pub fn start(&mut self, points: &[i64], venue: Venue) {
        let mut seeded: Vec<(Entrant, i64)> = self.entrants.drain(..).zip(points.iter().copied()).collect();
        seeded.sort_by_key(|&(_, points)| Reverse(points));
        self.entrants = seeded.into_iter().map(|(entrant, _)| entrant).collect();
        self.schedule = Some(Schedule::new(self.format, self.entrants.len()));
        (self.phase, self.venue) = (Phase::Running, venue);
    }

    /// Takes a member off the list or, once it has started, out of every later pairing.
    pub fn withdraw(&mut self, member: MemberId) {
        match (self.number_of(member), &mut self.schedule) {
            (Some(number), Some(schedule)) => schedule.withdraw(number),
            (Some(number), None) => drop(self.entrants.remove(number)),
            (None, _) => {}
        }
    }

    /// Takes in one of its games that has ended. A void one is played again if its round is under way.
    pub fn count(&mut self, table: &Tabletop) {
        let Some(schedule) = &mut self.schedule else { return };
        if table.stage.is_void() {
            return schedule.annul(table.id);
        }
        schedule.record(table.id, table.sitters.iter().filter_map(Sitter::place).collect());
        for sitter in &table.sitters {
            let is_gone = sitter.seat.is_some_and(|seat| match table.departure(seat) {
                // Or an absent player would cost everybody a turn's time in each round.
                Some(Departure::Timeout) => table.last_move_by(seat).is_none(),
                departure => departure == Some(Departure::Removed),
            });
            sitter.id().filter(|_| is_gone).into_iter().for_each(|member| self.withdraw(member));
        }
    }

    /// Draws the consequences of a change: a later expiry, the next round or the end.
    pub fn move_on(&mut self, now: Now) {
        self.expires_at = (self.phase == Phase::Signup).then_some(now.play + SIGNUP_IDLE);
        if let (Phase::Running, Some(schedule)) = (self.phase, &mut self.schedule)
            && !schedule.advance()
        {
            self.phase = Phase::Over;
            for (score, place) in schedule.standings().into_iter().zip(1..) {
                self.entrants[score.entrant].place = Some(place);
            }
        }
    }

    /// A table for the next bout that lacks one, and that bout.
    pub fn next_table(&mut self, new_seed: fn() -> Seed) -> Option<(NewTable, &mut Bout)> {
        let bout = self.schedule.as_mut().filter(|_| self.phase == Phase::Running)?.unseated()?;
        let sitters: Vec<Sitter> = bout.seats.iter().map(|&entrant| self.entrants[entrant].player.clone()).collect();
        let table = NewTable {
            place: self.place,
            language: self.language,
            terms: self.terms.clone(),
            host: sitters.iter().find_map(Sitter::id)?,
            sitters,
            seed: new_seed(),
            rematch_of: None,
            tournament: Some(self.id),
        };
        Some((table, bout))
    }

    pub fn winner(&self) -> Option<&Sitter> {
        self.entrants.iter().find(|entrant| entrant.place == Some(1)).map(|entrant| &entrant.player)
    }
}
