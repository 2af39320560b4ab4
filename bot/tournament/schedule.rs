//! A tournament's rounds. An entrant is known here only by their seeding, from 0.

use serde::{Deserialize, Serialize};

use super::Format;
use crate::ids::TableId;

/// It is stored as JSON, so no field may be renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub(super) format: Format,
    /// For each entrant.
    pub(super) withdrawn: Vec<bool>,
    pub(super) rounds: Vec<Vec<Bout>>,
}

/// A pairing, a heat, or with one seat a bye.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    /// Of two, the first moves first.
    pub seats: Vec<usize>,
    /// `None` until a table is opened, and for good if the bout is decided without one.
    pub game: Option<TableId>,
    /// For each seat; empty until the bout is decided.
    pub places: Vec<u8>,
    /// Whether it is a knockout's second game, or the final after heats.
    pub decider: bool,
}

impl Bout {
    pub(super) fn new(seats: Vec<usize>) -> Self {
        Self { seats, game: None, places: Vec::new(), decider: false }
    }

    pub fn is_decided(&self) -> bool {
        !self.places.is_empty()
    }

    pub(super) fn place_of(&self, entrant: usize) -> Option<u8> {
        self.places.get(self.seats.iter().position(|&seat| seat == entrant)?).copied()
    }

    /// The best placed, and of equals the better seed.
    pub(super) fn winner(&self) -> Option<usize> {
        self.places.iter().zip(&self.seats).min().map(|(_, &entrant)| entrant)
    }

    /// Leaves out those who have withdrawn. With fewer than two left, no game is needed.
    fn forfeit(&mut self, withdrawn: &[bool]) {
        if self.seats.iter().filter(|&&entrant| !withdrawn[entrant]).count() < 2 {
            self.places = self.seats.iter().map(|&entrant| 1 + u8::from(withdrawn[entrant])).collect();
        } else {
            self.seats.retain(|&entrant| !withdrawn[entrant]);
        }
    }

    fn is_unseated(&self) -> bool {
        self.game.is_none() && !self.is_decided()
    }
}

impl Schedule {
    pub(super) fn new(format: Format, entrants: usize) -> Self {
        Self { format, withdrawn: vec![false; entrants], rounds: Vec::new() }
    }

    /// The number of the round under way, from 1.
    pub fn round(&self) -> usize {
        self.rounds.len()
    }

    /// The bouts of the round under way.
    pub fn bouts(&self) -> &[Bout] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    /// Whether the round under way is the final after heats.
    pub fn is_final(&self) -> bool {
        self.format == Format::Heats && self.bouts().iter().any(|bout| bout.decider)
    }

    /// Whether an entrant may still have a game to play.
    pub fn is_in(&self, entrant: usize) -> bool {
        let own = self.bouts().iter().find(|bout| bout.seats.contains(&entrant));
        let is_beaten = |bout: &Bout| bout.winner().is_some_and(|winner| winner != entrant);
        let is_out = (self.format == Format::Knockout || self.is_final()) && own.is_none_or(is_beaten);
        !self.withdrawn[entrant] && !is_out
    }

    pub(super) fn withdraw(&mut self, entrant: usize) {
        self.withdrawn[entrant] = true;
    }

    fn current(&mut self) -> impl Iterator<Item = &mut Bout> {
        self.rounds.last_mut().into_iter().flatten()
    }

    /// The next bout that needs a table.
    pub(super) fn unseated(&mut self) -> Option<&mut Bout> {
        self.current().find(|bout| bout.is_unseated())
    }

    /// Takes in a game's places, in the order of its bout's seats.
    pub(super) fn record(&mut self, game: TableId, places: Vec<u8>) {
        let needs_winner = self.format == Format::Knockout && places == [1, 1];
        let Some(bout) = self.current().find(|bout| bout.game == Some(game)) else { return };
        if !needs_winner {
            bout.places = places;
        } else if bout.decider {
            bout.places = if bout.seats[0] < bout.seats[1] { vec![1, 2] } else { vec![2, 1] };
        } else {
            bout.seats.reverse();
            (bout.game, bout.decider) = (None, true);
        }
    }

    /// Has a game of the round under way played again.
    pub(super) fn annul(&mut self, game: TableId) {
        if let Some(bout) = self.current().find(|bout| bout.game == Some(game)) {
            (bout.game, bout.places) = (None, Vec::new());
        }
    }

    /// Decides what needs no game, and pairs rounds until one does. Returns false when none is left.
    pub(super) fn advance(&mut self) -> bool {
        loop {
            let unseated = self.rounds.last_mut().into_iter().flatten().filter(|bout| bout.is_unseated());
            unseated.for_each(|bout| bout.forfeit(&self.withdrawn));
            if !self.bouts().iter().all(Bout::is_decided) {
                return true;
            }
            let Some(round) = self.next_round() else { return false };
            self.rounds.push(round);
        }
    }

    pub(super) fn bouts_of(&self, entrant: usize) -> impl Iterator<Item = &Bout> {
        self.rounds.iter().filter_map(move |round| round.iter().find(|bout| bout.seats.contains(&entrant)))
    }
}
