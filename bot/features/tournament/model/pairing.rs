//! One table of a round.

use serde::{Deserialize, Serialize};

use crate::base::ids::TableId;

/// The entrants who meet at one table. A pairing with one seat is a bye. It is stored as JSON, so no field may be
/// renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// The entrants' numbers. In a game for two, the first of them moves first.
    pub seats: Vec<usize>,
    /// The pairing's table, once it is opened. A bye or a forfeit never gets one.
    pub game: Option<TableId>,
    /// The place of each seat. The list is empty until the pairing is decided.
    pub places: Vec<u8>,
    /// Whether it is a knockout's second game, or the final after heats.
    pub decider: bool,
    /// The entrants who made no move in its game.
    #[serde(default)]
    pub idle: Vec<usize>,
    /// Whether its game was voided when it was too late to play it again.
    #[serde(default)]
    pub void: bool,
}

impl Pairing {
    pub(super) fn new(seats: Vec<usize>) -> Self {
        Self { seats, ..Self::default() }
    }

    pub fn is_decided(&self) -> bool {
        !self.places.is_empty()
    }

    pub fn is_bye(&self) -> bool {
        self.seats.len() == 1
    }

    pub fn is_draw(&self) -> bool {
        self.places == [1, 1]
    }

    /// Whether it was decided by a game in which everybody moved.
    pub fn was_played(&self) -> bool {
        self.seats.iter().all(|&entrant| self.was_played_by(entrant))
    }

    /// Whether it was decided by a game in which this one of its entrants moved.
    pub fn was_played_by(&self, entrant: usize) -> bool {
        self.game.is_some() && self.is_decided() && !self.void && !self.idle.contains(&entrant)
    }

    pub fn place_of(&self, entrant: usize) -> Option<u8> {
        self.places.get(self.seats.iter().position(|&seat| seat == entrant)?).copied()
    }

    pub fn rivals_of(&self, entrant: usize) -> impl Iterator<Item = usize> + '_ {
        self.seats.iter().copied().filter(move |&other| other != entrant)
    }

    /// Returns the pairing's entrants, the best placed first. Equal places are ordered by seed.
    pub fn by_place(&self) -> Vec<usize> {
        let mut seats = self.seats.clone();
        seats.sort_by_key(|&entrant| (self.place_of(entrant), entrant));
        seats
    }

    pub(super) fn winner(&self) -> Option<usize> {
        self.by_place().first().copied().filter(|_| self.is_decided())
    }

    pub(super) fn is_unseated(&self) -> bool {
        self.game.is_none() && !self.is_decided()
    }

    /// Leaves out the entrants who are away. If fewer than two are left, the pairing is decided without a game.
    pub(super) fn forfeit(&mut self, away: &[bool]) {
        if self.seats.iter().filter(|&&entrant| !away[entrant]).count() < 2 {
            self.places = self.seats.iter().map(|&entrant| 1 + u8::from(away[entrant])).collect();
        } else {
            self.seats.retain(|&entrant| !away[entrant]);
        }
    }
}
