//! Carrying out a choice, and the turns that follow by themselves.

use super::legal::Action;
use super::{Carrots, Duty, Ending, Event, Luck, ROUND_LIMIT, Race, Runner, Square, Tile, cost};
use crate::{Departure, Game, Seat};

/// Whose turn comes next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    NextPlayer,
    SamePlayer,
}

impl Race {
    /// The race at the next choice of `seat`, if no other player moved first. By then `seat` has missed a turn, eaten or
    /// collected carrots wherever the rules say so.
    ///
    /// Returns `None` if the race is over, `seat` is not playing, or it would have no legal move.
    pub fn at_next_choice(&self, seat: Seat) -> Option<Self> {
        if self.ending.is_some() || !self.is_playing(seat) {
            return None;
        }
        if seat == self.mover {
            return Some(*self);
        }
        let mut race = Self { mover: seat, ..*self };
        let mut has_restarted = false;
        while !race.open_turn(&mut |event| has_restarted |= matches!(event, Event::Restarted { .. })) {
            if has_restarted {
                return None;
            }
        }
        Some(race)
    }

    pub(super) fn act(&mut self, action: Action, luck: Option<Luck>, on: &mut impl FnMut(Event)) {
        let seat = self.mover;
        let mut next = Next::NextPlayer;
        self.current_mut().duty = None;
        match action {
            Action::Forward { runner, from, to } => {
                let cost = cost(to.0 - from.0);
                self.current_mut().carrots -= cost;
                self.put(runner, to);
                on(Event::Ran { seat, runner, from, to, cost });
                next = self.land(runner, to, cost, luck, on);
            }
            Action::Back { runner, from, to } => {
                let gain = Carrots::from(from.0 - to.0) * self.preset.tortoise_rate();
                self.current_mut().carrots += gain;
                self.put(runner, to);
                on(Event::WentBack { seat, runner, from, to, gain });
            }
            Action::Take => {
                self.current_mut().carrots += 10;
                on(Event::Took { seat });
            }
            Action::Pay => {
                self.current_mut().carrots -= 10;
                on(Event::Paid { seat });
            }
        }
        if self.current().is_home() && self.current().left_in.is_none() {
            self.ending = Some(Ending::Home);
        } else {
            self.play_on(next, on);
        }
    }

    fn put(&mut self, runner: Runner, to: Square) {
        let from = std::mem::replace(&mut self.current_mut().squares[runner as usize], to);
        self.taken = self.taken & !from.bit() | to.bit();
        self.home += u8::from(to == Square::FINISH);
    }

    fn land(
        &mut self,
        runner: Runner,
        on_square: Square,
        cost: Carrots,
        luck: Option<Luck>,
        on: &mut impl FnMut(Event),
    ) -> Next {
        match (on_square.tile(), luck) {
            (Tile::Lettuce, _) => self.current_mut().duty = Some(Duty::Eat(runner)),
            (Tile::Hare, None) => self.must_miss(on),
            (Tile::Hare, Some(Luck::Roll(roll))) => {
                let gain = 10 * Carrots::from(roll);
                self.current_mut().carrots += gain;
                on(Event::Rolled { seat: self.mover, roll, gain });
            }
            (Tile::Hare, Some(Luck::Card(card))) => return self.apply_card(card, on_square, cost, on),
            _ => {}
        }
        Next::NextPlayer
    }

    pub(super) fn must_miss(&mut self, on: &mut impl FnMut(Event)) {
        self.current_mut().duty = Some(Duty::Miss);
        on(Event::MustMiss { seat: self.mover });
    }

    /// Plays turns until somebody has a choice or the race is over.
    fn play_on(&mut self, mut next: Next, on: &mut impl FnMut(Event)) {
        loop {
            if next == Next::NextPlayer {
                self.pass_turn();
            }
            if self.ending.is_some() || self.open_turn(on) {
                return;
            }
            next = Next::NextPlayer;
        }
    }

    fn pass_turn(&mut self) {
        loop {
            self.mover.0 += 1;
            if self.mover.0 == self.seats {
                self.mover = Seat(0);
                if self.round == ROUND_LIMIT {
                    self.ending = Some(Ending::RoundLimit);
                    return;
                }
                self.round += 1;
            }
            let player = self.current();
            if player.left_in.is_none() || player.runners > 0 && !player.is_home() {
                return;
            }
        }
    }

    /// Starts the mover's turn, and returns whether it waits for their choice.
    fn open_turn(&mut self, on: &mut impl FnMut(Event)) -> bool {
        let (seat, player) = (self.mover, *self.current());
        match player.duty {
            Some(Duty::Miss) => {
                self.current_mut().duty = None;
                on(Event::Missed { seat });
                return false;
            }
            Some(Duty::Eat(runner)) => {
                let rank = self.rank(player.squares[runner as usize]);
                let gain = 10 * Carrots::from(rank);
                let player = self.current_mut();
                player.lettuces -= 1;
                player.carrots += gain;
                player.duty = Some(Duty::Leave(runner));
                on(Event::Ate { seat, runner, rank, gain });
                return false;
            }
            Some(Duty::Leave(_)) | None => {}
        }
        for (runner, square) in player.runners() {
            let rank = self.rank(square);
            if square.tile().pays(rank) {
                let gain = 10 * Carrots::from(rank);
                self.current_mut().carrots += gain;
                on(Event::Collected { seat, runner, rank, gain });
            }
        }
        let can_choose = self.has_action();
        if !can_choose {
            self.restart(on);
        }
        can_choose
    }

    fn restart(&mut self, on: &mut impl FnMut(Event)) {
        let on_track = self.current().runners().filter(|(_, square)| square.bit() != 0);
        let rearmost = on_track.min_by_key(|&(_, square)| square).map(|(runner, _)| runner);
        let runner = self.bound_runner().or(rearmost);
        if let Some(runner) = runner {
            self.put(runner, Square::START);
        }
        let carrots = match self.preset.is_classic() {
            true => self.preset.carrots(self.players()),
            false => self.current().carrots + 10,
        };
        let player = self.current_mut();
        (player.carrots, player.duty) = (carrots, None);
        on(Event::Restarted { seat: self.mover, runner });
    }

    pub(super) fn withdraw(&mut self, seat: Seat, why: Departure, on: &mut impl FnMut(Event)) {
        let playing = self.playing();
        let player = &mut self.players[seat.index()];
        (player.left_in, player.runners, player.duty) = (Some(playing), 0, None);
        self.recount_squares();
        on(Event::Left { seat, why });
        if playing == 2 {
            self.ending = Some(Ending::Left(why));
        } else if seat == self.mover {
            self.play_on(Next::NextPlayer, on);
        } else if !self.has_action() {
            // With fewer runners ahead the finish allows fewer carrots, which can take away the
            // mover's only action.
            self.restart(on);
            self.play_on(Next::NextPlayer, on);
        }
    }
}
