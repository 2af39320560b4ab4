//! The rivals' threats in a race. No threat that is reported gives away a secret hand.

use menagerie_rules::hare::{Carrots, Duty, Move, Race};
use menagerie_rules::{Game, Seat};

use super::landing::{Landing, wins};
use crate::brain::after;

/// A threat that a move meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    /// After most other moves `rival` could win at once, and after this one they cannot.
    Finish {
        /// The rival's seat.
        rival: Seat,
    },
    /// A number square was about to pay `rival`. The move changes their rank, so that it does not.
    Income {
        /// The rival's seat.
        rival: Seat,
        /// The carrots that the square would have paid.
        loss: Carrots,
    },
}

/// The most urgent threat that `mv` meets.
pub(super) fn met_by(race: &Race, mv: Move) -> Option<Threat> {
    let landing = Landing::new(race, mv)?;
    finish_met(race, mv).or_else(|| income_met(race, &landing))
}

/// The rival who can win at once after the legal move `mv`, which must meet no luck.
pub(super) fn winner_after(race: &Race, mv: Move) -> Option<Seat> {
    let next = after(race, mv, None);
    let rival = next.to_move().filter(|&seat| Some(seat) != race.to_move())?;
    next.legal().iter().any(|&reply| wins(&next, reply)).then_some(rival)
}

fn finish_met(race: &Race, mv: Move) -> Option<Threat> {
    let is_certain = |&mv: &Move| race.chances(mv).is_empty();
    if race.rules().is_classic() || !is_certain(&mv) || winner_after(race, mv).is_some() {
        return None;
    }
    let rival = after(race, mv, None).to_move()?;
    let others: Vec<Move> = race.legal().into_iter().filter(|other| *other != mv && is_certain(other)).collect();
    let losing = others.iter().filter(|&&other| winner_after(race, other) == Some(rival)).count();
    (2 * losing > others.len()).then_some(Threat::Finish { rival })
}

fn income_met(race: &Race, landing: &Landing) -> Option<Threat> {
    let collects_next_turn = |&seat: &Seat| matches!(race.player(seat).duty(), None | Some(Duty::Leave(_)));
    let rivals = Seat::all(race.players()).filter(|&seat| Some(seat) != race.to_move()).filter(collects_next_turn);
    let runners = rivals.flat_map(|rival| race.player(rival).squares().iter().map(move |&square| (rival, square)));
    let spoilt = runners.filter(|&(_, square)| square.tile().pays(race.rank(square)) && landing.pay(square) == 0);
    let (rival, rank) = spoilt.map(|(rival, square)| (rival, race.rank(square))).max_by_key(|&(_, rank)| rank)?;
    Some(Threat::Income { rival, loss: 10 * Carrots::from(rank) })
}
