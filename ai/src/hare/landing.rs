//! The track just after a move. The rules go straight on to the next choice, so they cannot show this moment.

use menagerie_rules::hare::{Carrots, Move, Race, Runner, Square, cost};
use menagerie_rules::{Game, Seat};

use crate::brain::has_won;

/// Whether `mv` wins the race at once.
pub(super) fn wins(race: &Race, mv: Move) -> bool {
    let mut next = *race;
    race.destination(mv) == Some(Square::FINISH)
        && next.advance(mv, None).is_ok()
        && race.to_move().is_some_and(|seat| has_won(&next, seat))
}

/// The track and the mover's hand after a move, before any luck or later turn.
pub(super) struct Landing<'a> {
    race: &'a Race,
    seat: Seat,
    /// The runner that moved, with its old and new squares.
    pub step: Option<(Runner, Square, Square)>,
    pub carrots: Carrots,
}

impl<'a> Landing<'a> {
    /// Returns `None` unless `mv` is legal.
    pub fn new(race: &'a Race, mv: Move) -> Option<Self> {
        race.check(mv).ok()?;
        let seat = race.to_move()?;
        let player = race.player(seat);
        let step = mv.runner().and_then(|runner| Some((runner, player.square(runner)?, race.destination(mv)?)));
        let carrots = match mv {
            Move::Forward(_, steps) => player.carrots() - cost(steps),
            Move::Back(_) => {
                let (_, from, to) = step?;
                player.carrots() + Carrots::from(from.number() - to.number()) * race.rules().tortoise_rate()
            }
            Move::Take => player.carrots() + 10,
            Move::Pay => player.carrots() - 10,
        };
        Some(Self { race, seat, step, carrots })
    }

    /// The mover's runners, each with its square.
    pub fn own_runners(&self) -> impl Iterator<Item = (Runner, Square)> {
        self.race.player(self.seat).runners().map(|(runner, square)| match self.step {
            Some((moved, _, to)) if moved == runner => (runner, to),
            _ => (runner, square),
        })
    }

    /// The rank of a runner on `square`.
    pub fn rank(&self, square: Square) -> u8 {
        let before = self.race.rank(square);
        self.step.map_or(before, |(_, from, to)| before + u8::from(to > square) - u8::from(from > square))
    }

    /// What a runner on `square` would collect.
    pub fn pay(&self, square: Square) -> Carrots {
        let rank = self.rank(square);
        if square.tile().pays(rank) { 10 * Carrots::from(rank) } else { 0 }
    }

    /// Whether the mover could win on their next turn, if the ranks stayed as they are.
    pub fn can_finish(&self) -> bool {
        let Some(square) = self.last_runner() else { return false };
        let must_eat = self.race.rules().is_classic() && self.race.player(self.seat).lettuces() > 0;
        let left = (self.carrots + self.pay(square)).checked_sub(price_of_finishing(square));
        !must_eat && left.is_some_and(|left| left <= self.finish_limit(square))
    }

    /// Whether the mover's last runner would reach the finish with too many carrots, starting with `carrots`.
    pub fn is_too_many(&self, carrots: Carrots) -> bool {
        self.last_runner().is_some_and(|square| carrots > price_of_finishing(square) + self.finish_limit(square))
    }

    /// The square of the mover's only runner that is not home.
    fn last_runner(&self) -> Option<Square> {
        let mut out = self.own_runners().map(|(_, square)| square).filter(|&square| square != Square::FINISH);
        out.next().filter(|_| out.next().is_none())
    }

    /// The most carrots with which the last runner, now on `square`, may finish.
    fn finish_limit(&self, square: Square) -> Carrots {
        if self.race.rules().is_classic() {
            let just_before_the_finish = Square::new(Square::FINISH.number() - 1).unwrap_or(square);
            10 * Carrots::from(self.rank(just_before_the_finish))
        } else {
            10 * Carrots::from(self.rank(square)) - 1
        }
    }
}

fn price_of_finishing(square: Square) -> Carrots {
    cost(Square::FINISH.number() - square.number())
}
