//! Taking moves back.

use menagerie_rules::{Entry, Seat};

use super::Events;
use super::{Participant, PublicTable, Table};
use crate::base::kind::with_game;
use crate::base::time::Now;

/// Why a player's last move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTakeBack {
    /// The game is rated, or a tournament's.
    Counts,
    NoMove,
    /// It, or a later move, met luck that everybody has now seen.
    Luck,
    /// Somebody has left since.
    Departure,
}

impl PublicTable {
    /// The number in the table's buttons. It grows with every entry and every take-back, so it never comes again.
    pub fn moment(&self) -> usize {
        self.moves.len() + self.undone
    }

    /// How many entries would stand if `seat` took its last move back.
    pub fn take_back_point(&self, seat: Seat) -> Result<usize, NoTakeBack> {
        self.allows_assistance().then_some(()).ok_or(NoTakeBack::Counts)?;
        let point = self.last_move_by(seat).ok_or(NoTakeBack::NoMove)?;
        let obstacle = with_game!(self.terms.kind, G => self.entries::<G>().skip(point).find_map(|entry| match entry {
            Ok(Entry::Move(_, luck)) => luck.map(|_| NoTakeBack::Luck),
            _ => Some(NoTakeBack::Departure),
        }));
        obstacle.map_or(Ok(point), Err)
    }

    /// Whether a member has moved since `asker` did, or is the next other member to move.
    pub(super) fn has_say_in_take_back(&self, participant: &Participant, asker: Seat) -> bool {
        let last = participant.seat.and_then(|seat| self.last_move_by(seat));
        let others = self.participants.iter().filter(|it| it.sitting && it.id().is_some() && it.seat != Some(asker));
        let next = others.min_by_key(|it| (it.seat < self.stage.to_move(), it.seat));
        last > self.last_move_by(asker) || next.is_some_and(|next| next.seat == participant.seat)
    }
}

impl Table {
    /// Goes back to just before `seat`'s last move.
    pub fn take_back(&mut self, seat: Seat, now: Now) -> Result<Events, NoTakeBack> {
        let point = self.take_back_point(seat)?;
        self.undone = self.moment() + 1 - point;
        self.moves.truncate(point);
        self.assisted |= self.has_matched();
        self.lapse_offers(None);
        self.charge_asker(seat, now);
        Ok(self.next_turn(seat, now))
    }
}
