//! Which moves are legal. Listing moves works on sets of squares, for speed. Checking a move looks at one square, so
//! that it can give a reason. A test makes sure that the two agree.

use super::track::{LETTUCES, TORTOISES};
use super::{Carrots, Duty, Luck, Move, Moves, Race, Refusal, Runner, Square, Tile, cost, reach};
use crate::Seat;

/// A move that has been checked.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Forward { runner: Runner, from: Square, to: Square },
    Back { runner: Runner, from: Square, to: Square },
    Take,
    Pay,
}

impl Race {
    /// The most carrots that `seat` may have left after bringing `runner` home now, or `None` if it
    /// may finish without conditions.
    pub fn finish_limit(&self, seat: Seat, runner: Runner) -> Option<Carrots> {
        let player = self.player(seat);
        if !self.preset.is_classic() {
            return Some(10 * Carrots::from(self.rank(player.square(runner)?)) - 1);
        }
        let is_last = player.runners().all(|(other, square)| other == runner || square == Square::FINISH);
        is_last.then(|| 10 * (1 + Carrots::from(self.home)))
    }

    pub(super) fn list_moves(&self) -> Moves {
        let mut moves = Moves::new();
        if self.ending.is_some() {
            return moves;
        }
        for (runner, from) in self.free_runners() {
            let mut open = self.open_ahead(from);
            while open != 0 {
                moves.push(Move::Forward(runner, open.trailing_zeros() as u8 - from.0));
                open &= open - 1;
            }
            if self.can_finish(runner, from) {
                moves.push(Move::Forward(runner, Square::FINISH.0 - from.0));
            }
            if self.can_go_back(from) {
                moves.push(Move::Back(runner));
            }
        }
        if self.can_take() {
            moves.push(Move::Take);
            if self.current().carrots >= 10 {
                moves.push(Move::Pay);
            }
        }
        moves
    }

    pub(super) fn has_action(&self) -> bool {
        self.free_runners()
            .any(|(runner, from)| self.open_ahead(from) != 0 || self.can_go_back(from) || self.can_finish(runner, from))
            || self.can_take()
    }

    /// The mover's runners that may move this turn.
    fn free_runners(&self) -> impl Iterator<Item = (Runner, Square)> + '_ {
        let bound = self.bound_runner();
        let is_free = move |&(runner, square): &(Runner, Square)| {
            square != Square::FINISH && bound.is_none_or(|bound| bound == runner)
        };
        self.current().runners().filter(is_free)
    }

    /// The runner that has just eaten, and so must be the one to move.
    pub(super) fn bound_runner(&self) -> Option<Runner> {
        match self.current().duty {
            Some(Duty::Leave(runner)) => Some(runner),
            _ => None,
        }
    }

    /// The squares short of the finish that a runner on `from` can go forward to.
    fn open_ahead(&self, from: Square) -> u64 {
        let player = self.current();
        let beyond = Square((from.0 + reach(player.carrots) + 1).min(Square::FINISH.0));
        let mut open = beyond.behind() & !Square(from.0 + 1).behind() & !self.taken;
        if player.lettuces == 0 {
            open &= !LETTUCES;
        }
        if self.preset.is_classic() {
            open &= !TORTOISES;
        }
        open
    }

    fn can_finish(&self, runner: Runner, from: Square) -> bool {
        let left = self.current().carrots.checked_sub(cost(Square::FINISH.0 - from.0));
        left.is_some_and(|left| self.check_finish(runner, left).is_ok())
    }

    fn can_go_back(&self, from: Square) -> bool {
        from.tortoise_behind().is_some_and(|to| self.taken & to.bit() == 0)
    }

    fn can_take(&self) -> bool {
        self.bound_runner().is_none() && self.current().squares().iter().any(|square| square.tile() == Tile::Carrot)
    }

    pub(super) fn checked(&self, mv: Move) -> Result<Action, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::Over);
        }
        if let Some(bound) = self.bound_runner().filter(|&bound| mv.runner() != Some(bound)) {
            return Err(Refusal::MustLeaveLettuce(bound));
        }
        let held = self.current().carrots;
        match mv {
            Move::Forward(runner, steps) => self.check_forward(runner, steps),
            Move::Back(runner) => {
                let from = self.origin(runner)?;
                let to = from.tortoise_behind().ok_or(Refusal::NoTortoise(runner))?;
                self.check_empty(to)?;
                Ok(Action::Back { runner, from, to })
            }
            Move::Take | Move::Pay if !self.can_take() => Err(Refusal::NotOnCarrot),
            Move::Take => Ok(Action::Take),
            Move::Pay if held < 10 => Err(Refusal::CannotPay { held }),
            Move::Pay => Ok(Action::Pay),
        }
    }

    fn origin(&self, runner: Runner) -> Result<Square, Refusal> {
        match self.current().square(runner) {
            None => Err(Refusal::OneRunner),
            Some(Square::FINISH) => Err(Refusal::Home(runner)),
            Some(square) => Ok(square),
        }
    }

    fn check_forward(&self, runner: Runner, steps: u8) -> Result<Action, Refusal> {
        let from = self.origin(runner)?;
        let left = Square::FINISH.0 - from.0;
        if steps == 0 {
            return Err(Refusal::NoSteps);
        }
        if steps > left {
            return Err(Refusal::PastFinish { left });
        }
        let (to, cost, held) = (Square(from.0 + steps), cost(steps), self.current().carrots);
        if cost > held {
            return Err(Refusal::TooDear { steps, cost, held });
        }
        self.check_empty(to)?;
        match to.tile() {
            Tile::Lettuce if self.current().lettuces == 0 => return Err(Refusal::NoLettuce(to)),
            Tile::Tortoise if self.preset.is_classic() => return Err(Refusal::TortoiseAhead(to)),
            Tile::Finish => self.check_finish(runner, held - cost)?,
            _ => {}
        }
        Ok(Action::Forward { runner, from, to })
    }

    fn check_empty(&self, square: Square) -> Result<(), Refusal> {
        self.holder(square).map_or(Ok(()), |(by, _)| Err(Refusal::Occupied { square, by }))
    }

    fn check_finish(&self, runner: Runner, left: Carrots) -> Result<(), Refusal> {
        let lettuces = self.current().lettuces;
        match self.finish_limit(self.mover, runner) {
            Some(_) if self.preset.is_classic() && lettuces > 0 => Err(Refusal::LettucesLeft(lettuces)),
            Some(most) if left > most => Err(Refusal::TooManyCarrots { left, most }),
            _ => Ok(()),
        }
    }

    pub(super) fn check_luck(&self, action: Action, luck: Option<Luck>) -> Result<(), Refusal> {
        let on_hare = matches!(action, Action::Forward { to, .. } if to.tile() == Tile::Hare);
        let (lucky, classic) = (on_hare && !self.preset.is_strategic(), self.preset.is_classic());
        match luck {
            None if lucky => Err(Refusal::LuckMissing),
            None => Ok(()),
            Some(Luck::Roll(1..=6)) if lucky && !classic => Ok(()),
            Some(Luck::Card(card)) if lucky && classic && self.deck.holds(card) => Ok(()),
            Some(luck) => Err(Refusal::WrongLuck(luck)),
        }
    }
}
