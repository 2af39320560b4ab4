//! Taking moves back.

use menagerie_rules::{Entry, Seat};

use super::Events;
use super::{Participant, PublicTable, Table};
use crate::base::kind::with_game;
use crate::base::time::Now;

/// The reason why a player cannot take back their last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTakeBack {
    /// The game is rated, or is part of a tournament.
    Counts,
    NoMove,
    /// The move, or a later one, involved luck that everybody has now seen.
    Luck,
    /// A player has left the game since the move.
    Departure,
}

impl PublicTable {
    /// Returns the number that the table's buttons carry. It grows with every entry and every take-back, so it never
    /// repeats.
    pub fn revision(&self) -> usize {
        self.moves.len() + self.undone
    }

    /// Returns how many entries would remain if `seat` took its last move back.
    ///
    /// # Errors
    ///
    /// A [`NoTakeBack`] that says why the move cannot be taken back.
    pub fn take_back_point(&self, seat: Seat) -> Result<usize, NoTakeBack> {
        self.allows_assistance().then_some(()).ok_or(NoTakeBack::Counts)?;
        let point = self.last_move_by(seat).ok_or(NoTakeBack::NoMove)?;
        let obstacle = with_game!(self.terms.kind, G => self.entries::<G>().skip(point).find_map(|entry| match entry {
            Ok(Entry::Move(_, luck)) => luck.map(|_| NoTakeBack::Luck),
            _ => Some(NoTakeBack::Departure),
        }));
        obstacle.map_or(Ok(point), Err)
    }

    /// Returns whether a take-back by `asker` needs this member's consent. It does if they have moved since `asker`
    /// did, or are the next other member to move.
    pub(super) fn has_say_in_take_back(&self, participant: &Participant, asker: Seat) -> bool {
        let last = participant.seat.and_then(|seat| self.last_move_by(seat));
        let others = self.participants.iter().filter(|it| it.is_seated && it.id().is_some() && it.seat != Some(asker));
        let next = others.min_by_key(|it| (it.seat < self.stage.to_move(), it.seat));
        last > self.last_move_by(asker) || next.is_some_and(|next| next.seat == participant.seat)
    }
}

impl Table {
    /// Rewinds the game to just before `seat`'s last move.
    ///
    /// # Errors
    ///
    /// A [`NoTakeBack`] that says why the move cannot be taken back.
    pub fn take_back(&mut self, seat: Seat, now: Now) -> Result<Events, NoTakeBack> {
        let point = self.take_back_point(seat)?;
        self.undone = self.revision() + 1 - point;
        self.moves.truncate(point);
        self.assisted |= self.has_matched();
        self.lapse_offers(None);
        self.charge_asker(seat, now);
        Ok(self.next_turn(seat, now))
    }
}
