//! Why a race move is good, read from the position. No reason tells what a rival holds.

use menagerie_rules::hare::{Carrots, Move, Preset, Race, Runner, Square, Tile, cost};
use menagerie_rules::{Game, Seat};

/// The plainest thing to be said for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins the race at once.
    Wins,
    /// It brings the first of two runners home.
    BringsHome { runner: Runner },
    /// It leaves the right carrots to finish the race next turn, if the ranks stay as they are.
    SetsUpFinish,
    /// It lands on a lettuce, which at the present rank pays `gain`. `left` lettuces remain after it.
    EatsLettuce { gain: Carrots, left: u8 },
    /// It lands on a number square that pays `gain` if the runner keeps `rank`.
    Collects { rank: u8, gain: Carrots },
    /// It moves one runner and leaves `runner` on a number square that goes on paying `gain`.
    KeepsCollecting { runner: Runner, gain: Carrots },
    /// It changes the rank of a rival's runner, whose number square then does not pay `loss`.
    Spoils { rival: Seat, loss: Carrots },
    /// It lands on a hare for `cost`, leaving `left` before the die pays 10 to 60.
    Rolls { cost: Carrots, left: Carrots },
    /// It lands on a hare for `cost`, leaving `left`, and draws a card in `rank`.
    DrawsCard { cost: Carrots, left: Carrots, rank: u8 },
    /// It goes back to a tortoise and earns `gain`.
    GoesBack { gain: Carrots },
    /// The hand of `held` is too small to make good speed, so it takes 10.
    TakesCarrots { held: Carrots },
    /// The hand of `held` is too large to finish with, so it gets rid of some.
    ShedsCarrots { held: Carrots },
    /// It keeps a pace that the hand can afford: `steps` squares for `cost`, leaving `left`.
    KeepsPace { steps: u8, cost: Carrots, left: Carrots },
}

pub(super) fn wins(race: &Race, mv: Move) -> bool {
    let mut next = *race;
    race.destination(mv) == Some(Square::FINISH)
        && next.advance(mv, None).is_ok()
        && race.to_move().is_some_and(|seat| next.to_move().is_none() && next.place(seat) == 1)
}

pub(super) fn explain(race: &Race, mv: Move) -> Reason {
    let seat = race.to_move().unwrap_or_default();
    let player = race.player(seat);
    let held = player.carrots();
    let step = mv.runner().and_then(|runner| Some((runner, player.square(runner)?, race.destination(mv)?)));
    let Some((runner, from, to)) = step else {
        let left = if mv == Move::Pay { held.saturating_sub(10) } else { held + 10 };
        return match mv {
            _ if Landing::staying(race, seat).can_finish(left) => Reason::SetsUpFinish,
            Move::Pay => Reason::ShedsCarrots { held },
            _ => Reason::TakesCarrots { held },
        };
    };
    let steps = from.number().abs_diff(to.number());
    if to < from {
        return Reason::GoesBack { gain: Carrots::from(steps) * race.rules().tortoise_rate() };
    }
    let (landing, left) = (Landing { race, seat, step }, held.saturating_sub(cost(steps)));
    let rank = landing.rank(to);
    let gain = 10 * Carrots::from(rank);
    match to.tile() {
        Tile::Finish if wins(race, mv) => Reason::Wins,
        Tile::Finish => Reason::BringsHome { runner },
        Tile::Lettuce => Reason::EatsLettuce { gain, left: player.lettuces().saturating_sub(1) },
        Tile::Hare if race.rules() == Preset::Standard => Reason::Rolls { cost: cost(steps), left },
        Tile::Hare if race.rules() == Preset::Classic => Reason::DrawsCard { cost: cost(steps), left, rank },
        tile if tile != Tile::Hare && landing.can_finish(left) => Reason::SetsUpFinish,
        tile if tile.pays(rank) => Reason::Collects { rank, gain },
        _ => landing.side_effect().unwrap_or(Reason::KeepsPace { steps, cost: cost(steps), left }),
    }
}

/// The track as a move leaves it, before any later turn has been played.
struct Landing<'a> {
    race: &'a Race,
    seat: Seat,
    step: Option<(Runner, Square, Square)>,
}

impl<'a> Landing<'a> {
    fn staying(race: &'a Race, seat: Seat) -> Self {
        Self { race, seat, step: None }
    }

    fn runners(&self) -> impl Iterator<Item = (Seat, Runner, Square)> {
        Seat::all(self.race.players()).flat_map(move |seat| {
            self.race.player(seat).runners().map(move |(runner, square)| match self.step {
                Some((moved, _, to)) if (seat, runner) == (self.seat, moved) => (seat, runner, to),
                _ => (seat, runner, square),
            })
        })
    }

    fn rank(&self, square: Square) -> u8 {
        1 + self.runners().filter(|&(_, _, at)| at > square).count() as u8
    }

    fn pay(&self, square: Square) -> Carrots {
        let rank = self.rank(square);
        if square.tile().pays(rank) { 10 * Carrots::from(rank) } else { 0 }
    }

    fn can_finish(&self, carrots: Carrots) -> bool {
        let mut out = self.runners().filter(|&(seat, _, square)| seat == self.seat && square != Square::FINISH);
        let (Some((_, runner, square)), None) = (out.next(), out.next()) else { return false };
        let limit = match self.race.rules().is_classic() {
            true if self.race.player(self.seat).lettuces() > 0 => return false,
            true => self.race.finish_limit(self.seat, runner),
            false => Some(10 * Carrots::from(self.rank(square)) - 1),
        };
        let left = (carrots + self.pay(square)).checked_sub(cost(Square::FINISH.number() - square.number()));
        left.is_some_and(|left| limit.is_none_or(|limit| left <= limit))
    }

    /// The most that the move does for the player's other runner, or against a rival's.
    fn side_effect(&self) -> Option<Reason> {
        let before = Self::staying(self.race, self.seat);
        let effects = self.runners().map(|(seat, runner, square)| match self.pay(square) {
            gain if seat == self.seat => (gain, Reason::KeepsCollecting { runner, gain }),
            now => {
                let loss = if now == 0 { before.pay(square) } else { 0 };
                (loss, Reason::Spoils { rival: seat, loss })
            }
        });
        effects.filter(|&(size, _)| size > 0).max_by_key(|&(size, _)| size).map(|(_, reason)| reason)
    }
}
