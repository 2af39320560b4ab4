//! Why a race move is good, read from the position. No reason tells what a rival holds.

use menagerie_rules::Game;
use menagerie_rules::hare::{Carrots, Move, Preset, Race, Runner, Square, Tile, cost};

use super::landing::{Landing, wins};
use super::threat::{self, Threat};

/// With fewer carrots than this, a hand pays for no more than six squares.
const SMALL_HAND: Carrots = 28;

/// Why a move in a race is good. Both parts are `None` if it has no simple point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    /// The rival's threat that the move meets.
    pub threat: Option<Threat>,
    /// What else the move achieves.
    pub merit: Option<Merit>,
}

/// What a move in a race achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The move wins the race at once.
    Wins,
    /// The move brings the first of two runners home.
    BringsHome {
        /// The player's runner.
        runner: Runner,
    },
    /// The move leaves the right carrots to finish the race next turn, if the ranks stay as they are.
    SetsUpFinish,
    /// The move lands on a lettuce, which at the present rank pays `gain`. `left` lettuces remain after eating.
    EatsLettuce {
        /// The carrots earned.
        gain: Carrots,
        /// The lettuces in hand after eating.
        left: u8,
    },
    /// The move lands on a number square that pays `gain` if the runner keeps `rank`.
    Collects {
        /// The runner's rank after the move.
        rank: u8,
        /// The carrots earned.
        gain: Carrots,
    },
    /// The move advances one runner and leaves `runner` on a number square that goes on paying `gain`.
    KeepsCollecting {
        /// The player's runner.
        runner: Runner,
        /// The carrots earned.
        gain: Carrots,
    },
    /// The move lands on a hare for `cost`, leaving `left` before the die pays 10 to 60.
    Rolls {
        /// The price of the move.
        cost: Carrots,
        /// The carrots in hand after the move.
        left: Carrots,
    },
    /// The move lands on a hare for `cost`, leaving `left`, and draws a card in `rank`.
    DrawsCard {
        /// The price of the move.
        cost: Carrots,
        /// The carrots in hand after the move.
        left: Carrots,
        /// The runner's rank after the move.
        rank: u8,
    },
    /// The move goes back to a tortoise and earns `gain`.
    GoesBack {
        /// The carrots earned.
        gain: Carrots,
    },
    /// The hand of `held` is too small to make good speed, so the player takes 10.
    TakesCarrots {
        /// The carrots in hand before the move.
        held: Carrots,
    },
    /// The hand of `held` is too large to finish with, so the player pays 10.
    ShedsCarrots {
        /// The carrots in hand before the move.
        held: Carrots,
    },
    /// The move keeps a pace that the hand can afford: `steps` squares for `cost`, leaving `left`.
    KeepsPace {
        /// The length of the move.
        steps: u8,
        /// The price of the move.
        cost: Carrots,
        /// The carrots in hand after the move.
        left: Carrots,
    },
}

pub(super) fn explain(race: &Race, mv: Move) -> Reason {
    if wins(race, mv) {
        return Reason { threat: None, merit: Some(Merit::Wins) };
    }
    Reason { threat: threat::met_by(race, mv), merit: merit(race, mv) }
}

fn merit(race: &Race, mv: Move) -> Option<Merit> {
    let landing = Landing::new(race, mv)?;
    let player = race.player(race.to_move()?);
    let (held, left) = (player.carrots(), landing.carrots);
    let Some((runner, from, to)) = landing.step else {
        return match mv {
            _ if landing.can_finish() => Some(Merit::SetsUpFinish),
            Move::Pay => landing.is_too_many(held).then_some(Merit::ShedsCarrots { held }),
            _ => (held < SMALL_HAND).then_some(Merit::TakesCarrots { held }),
        };
    };
    if to < from {
        return Some(Merit::GoesBack { gain: left - held });
    }

    let steps = to.number() - from.number();
    let rank = landing.rank(to);
    let gain = 10 * Carrots::from(rank);
    Some(match to.tile() {
        Tile::Finish => Merit::BringsHome { runner },
        Tile::Lettuce => Merit::EatsLettuce { gain, left: player.lettuces() - 1 },
        Tile::Hare if race.rules() == Preset::Standard => Merit::Rolls { cost: cost(steps), left },
        Tile::Hare if race.rules() == Preset::Classic => Merit::DrawsCard { cost: cost(steps), left, rank },
        Tile::Hare => return None,
        _ if landing.can_finish() => Merit::SetsUpFinish,
        tile if tile.pays(rank) => Merit::Collects { rank, gain },
        _ => match landing.own_runners().find(|&(_, square)| square != Square::FINISH && landing.pay(square) > 0) {
            Some((runner, square)) => Merit::KeepsCollecting { runner, gain: landing.pay(square) },
            None => Merit::KeepsPace { steps, cost: cost(steps), left },
        },
    })
}
