//! Carrying out a choice, passing, and deciding that the duel is over.

use super::duel::other;
use super::{Animal, Cell, Chase, Clash, Duel, Ending, Event, Side, Square};
use crate::Seat;

impl Duel {
    pub(super) fn flip(&mut self, square: Square, animal: Animal, on: &mut impl FnMut(Event)) {
        let seat = self.mover;
        self.hidden &= !animal.bit();
        self.set(square, Cell::Up(animal));
        self.forget_history();
        on(Event::Flipped { seat, square, animal });
        if self.red.is_none() {
            self.red = Some(if animal.side == Side::Red { seat } else { other(seat) });
            on(Event::TookSide { seat, side: animal.side });
        }
    }

    pub(super) fn walk(&mut self, animal: Animal, from: Square, to: Square, on: &mut impl FnMut(Event)) {
        self.set(from, Cell::Empty);
        self.set(to, Cell::Up(animal));
        self.remember(u64::from(from.0 ^ to.0) << (4 * animal.index()));
        on(Event::Moved { seat: self.mover, animal, from, to });
    }

    pub(super) fn attack(
        &mut self,
        animal: Animal,
        from: Square,
        to: Square,
        target: Animal,
        clash: Clash,
        on: &mut impl FnMut(Event),
    ) {
        let seat = self.mover;
        let (left, event) = match clash {
            Clash::Eat => (Cell::Up(animal), Event::Ate { seat, animal, from, to, prey: target }),
            Clash::Trade => (Cell::Empty, Event::Traded { seat, animal, from, to, other: target }),
        };
        self.set(from, Cell::Empty);
        self.set(to, left);
        self.forget_history();
        on(event);
    }

    /// Hands the turn over, passing for anybody who cannot act.
    pub(super) fn end_turn(&mut self, on: &mut impl FnMut(Event)) {
        loop {
            self.mover = other(self.mover);
            self.end = self.decide_ending();
            if self.end.is_some() || self.has_action() {
                return;
            }
            self.remember(0);
            on(Event::Passed { seat: self.mover });
        }
    }

    fn forget_history(&mut self) {
        self.history.truncate(1);
    }

    fn remember(&mut self, change: u64) {
        self.history.push(self.history.last().map_or(change, |board| board ^ change));
    }

    fn seat_of(&self, side: Side) -> Option<Seat> {
        self.red.map(|red| if side == Side::Red { red } else { other(red) })
    }

    fn decide_ending(&self) -> Option<(Ending, Option<Seat>)> {
        match Side::BOTH.map(|side| self.has_animals(side)) {
            [false, false] => return Some((Ending::LastTrade, None)),
            [true, false] => return Some((Ending::AllEaten, self.seat_of(Side::Red))),
            [false, true] => return Some((Ending::AllEaten, self.seat_of(Side::Blue))),
            [true, true] => {}
        }
        let ending = if self.repetitions() >= 3 {
            Ending::Repetition
        } else if self.quiet_turns() >= self.quiet_limit() {
            Ending::Quiet
        } else {
            return None;
        };
        Some(if self.is_chase() { self.decide_chase() } else { (ending, None) })
    }

    fn decide_chase(&self) -> (Ending, Option<Seat>) {
        let animals = || self.shown().map(|(_, animal)| animal);
        let could_eat =
            |hunter: &Animal| animals().any(|prey| self.options.clash(hunter.rank, prey.rank) == Some(Clash::Eat));
        match animals().find(could_eat) {
            Some(hunter) if self.options.chase == Chase::Bigger => (Ending::ChaseWon, self.seat_of(hunter.side)),
            _ => (Ending::ChaseDrawn, None),
        }
    }
}
