//! The steps from the lobby to the first turn.

use menagerie_rules::Seat;

use super::first::pair;
use super::{Event, Events};
use super::{First, Hand, Opening, Pace, Stage, Table};
use crate::base::ids::MemberId;
use crate::base::time::Now;

impl Table {
    /// Ends the lobby and starts to decide the seat order. `last_winner` is the winner of these two players' last
    /// decided game.
    pub fn begin(&mut self, last_winner: Option<MemberId>, now: Now) -> Events {
        if self.is_against_computers() && !self.pace_is_chosen {
            self.terms.pace = Pace::None;
        }
        let by = match self.terms.first {
            First::Loser | First::Winner if last_winner.is_none() => First::Dice,
            first => first,
        };
        let opening = Opening::by(by, &self.seed);
        let order = match by {
            First::Loser | First::Winner => {
                let first_joiner_won =
                    self.participants.first().is_some_and(|participant| participant.id() == last_winner);
                Some(pair(first_joiner_won == (by == First::Winner)))
            }
            _ => opening.order(&self.seed, self.participants.len()),
        };
        Events::from(Event::Began) + self.seat_or_ask_hands(opening, order, now)
    }

    /// Records a member's rock-paper-scissors hand. The member must not have shown one in this round.
    pub fn show_hand(&mut self, member: MemberId, hand: Hand, now: Now) -> Events {
        let Stage::Hands { mut opening, .. } = self.stage.clone() else { return Events::NONE };
        let computer = self.has_computer().then(|| self.seed.computer_hand(opening.hands.len()));
        let Some(other) = self.hand.take().or(computer) else {
            self.hand = Some(hand);
            self.accept(member);
            return Events::NONE;
        };
        let joined_first = self.participants.first().is_some_and(|participant| participant.id() == Some(member));

        opening.hands.push(if joined_first { [hand, other] } else { [other, hand] });
        let order = opening.order(&self.seed, 2);
        self.seat_or_ask_hands(opening, order, now)
    }

    fn seat_or_ask_hands(&mut self, opening: Opening, order: Option<Vec<usize>>, now: Now) -> Events {
        let timer = self.stage.timer().copied().unwrap_or_default();
        if let Some(order) = order {
            for (seat, joined) in Seat::all(order.len()).zip(order) {
                let participant = &mut self.public.participants[joined];
                participant.seat = Some(seat);
                participant.ready = true;
                participant.reserve = self.public.terms.pace.reserve();
            }
            self.stage = Stage::Running { opening, to_move: Seat(0), timer };
        } else {
            self.participants.iter_mut().for_each(|participant| participant.ready = participant.level().is_some());
            self.stage = Stage::Hands { opening, timer };
        }

        self.restart_clock(now);
        Event::TurnBegan.into()
    }
}
