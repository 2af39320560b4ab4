//! The hare cards of the classic rules.

use super::turn::Next;
use super::{Carrots, Event, Player, Race, Square};

/// A hare card. "Behind" and "ahead" count only other players' runners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Card {
    /// Give 10 carrots to each player with a runner behind, or none if you cannot pay them all.
    Gift,
    /// With more runners behind than ahead miss a turn; otherwise go again.
    Order,
    /// Your carrots become 65.
    Restock,
    /// Take 10 carrots for each lettuce you hold; with none, miss a turn.
    Lettuce,
    /// Lose half your carrots, keeping the odd one.
    Half,
    /// Take back what the move cost.
    Refund,
    /// Everyone sees your carrots.
    Show,
    /// The deck is whole again, and you take a carrot from each player who has one.
    Shuffle,
}

impl Card {
    /// Every kind of card, in the order in which draws are counted.
    pub const ALL: [Self; 8] =
        [Self::Gift, Self::Order, Self::Restock, Self::Lettuce, Self::Half, Self::Refund, Self::Show, Self::Shuffle];
}

/// How many of each card are left. It never runs out, since one card refills it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deck([u8; 8]);

impl Deck {
    pub(super) const FULL: Self = Self([2, 2, 2, 2, 2, 2, 2, 1]);

    pub(super) fn holds(self, card: Card) -> bool {
        self.0[card as usize] > 0
    }

    pub(super) fn cards(self) -> impl Iterator<Item = (Card, u8)> {
        Card::ALL.into_iter().zip(self.0).filter(|&(_, copies)| copies > 0)
    }
}

impl Race {
    /// Does what `card` says to the mover, who paid `cost` to land on `square`.
    pub(super) fn apply_card(&mut self, card: Card, square: Square, cost: Carrots, on: &mut impl FnMut(Event)) -> Next {
        self.deck.0[card as usize] -= 1;
        let (seat, Player { carrots: before, lettuces, .. }) = (self.mover, *self.current());
        let held = match card {
            Card::Gift => before - self.give_gifts(square, before),
            Card::Restock => 65,
            Card::Lettuce => before + 10 * Carrots::from(lettuces),
            Card::Half => before.div_ceil(2),
            Card::Refund => before + cost,
            Card::Shuffle => {
                self.deck = Deck::FULL;
                before + self.take_one_from_each()
            }
            Card::Order | Card::Show => before,
        };
        self.current_mut().carrots = held;
        on(Event::Drew { seat, card, change: held as i32 - before as i32, held });

        match card {
            Card::Order if !self.has_more_behind(square) => {
                on(Event::GoesAgain { seat });
                return Next::SamePlayer;
            }
            Card::Order => self.must_miss(on),
            Card::Lettuce if lettuces == 0 => self.must_miss(on),
            _ => {}
        }
        Next::NextPlayer
    }

    fn rivals(&mut self) -> impl Iterator<Item = &mut Player> {
        let mover = self.mover.index();
        let seated = self.players.iter_mut().take(self.seats.into()).enumerate();
        seated.filter(move |(seat, player)| *seat != mover && player.runners > 0).map(|(_, player)| player)
    }

    fn give_gifts(&mut self, square: Square, held: Carrots) -> Carrots {
        let is_behind = |rival: &&mut Player| rival.squares().iter().any(|&at| at < square);
        let total = 10 * self.rivals().filter(is_behind).count() as Carrots;
        if total > held {
            return 0;
        }
        self.rivals().filter(is_behind).for_each(|rival| rival.carrots += 10);
        total
    }

    fn take_one_from_each(&mut self) -> Carrots {
        let mut taken = 0;
        for rival in self.rivals().filter(|rival| rival.carrots > 0) {
            rival.carrots -= 1;
            taken += 1;
        }
        taken
    }

    fn has_more_behind(&mut self, square: Square) -> bool {
        let lead: i32 =
            self.rivals().flat_map(|rival| rival.squares()).map(|&at| if at < square { 1 } else { -1 }).sum();
        lead > 0
    }
}
