//! A race as the engine protocol writes it.

use serde::{Deserialize, Serialize};

use super::{Carrots, Player, Preset, Race, Square};
use crate::{Game, Seat, SetupError};

/// The most carrots in a hand. It is more than 200 rounds can earn, and far from overflowing.
const MOST_CARROTS: usize = 65_535;

/// A race at a moment of choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The seat to move, or `None` when the race is over.
    // Without this a forgotten key would read as `None`, and be refused as a finished game.
    #[serde(deserialize_with = "Option::deserialize")]
    pub to_move: Option<Seat>,
    /// The players, seat 0 first.
    pub players: Vec<PlayerPosition>,
}

/// One player in a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerPosition {
    /// The runners' squares, `a` first; empty for a player who left.
    pub runners: Vec<u8>,
    /// The carrots in hand.
    pub carrots: Carrots,
    /// The lettuces in hand.
    pub lettuces: u8,
}

impl Position {
    pub(super) fn of(race: &Race) -> Self {
        let describe = |player: &Player| PlayerPosition {
            runners: player.squares().iter().map(|square| square.0).collect(),
            carrots: player.carrots,
            lettuces: player.lettuces,
        };
        Self { to_move: race.to_move(), players: race.seated().iter().map(describe).collect() }
    }

    pub(super) fn set_up(&self, preset: Preset) -> Result<Race, SetupError> {
        let mut race = Race::new(preset, self.players.len())?;
        race.mover = self.to_move.ok_or(SetupError::Finished)?;
        SetupError::unless_within("`to_move`", race.mover.index(), 0..=race.players() - 1)?;
        let mut taken = 0;
        for (player, given) in race.players.iter_mut().zip(&self.players) {
            SetupError::unless_count("a player's `runners`", given.runners.len(), player.runners.into())?;
            SetupError::unless_within("`carrots`", given.carrots as usize, 0..=MOST_CARROTS)?;
            SetupError::unless_within("`lettuces`", given.lettuces.into(), 0..=player.lettuces.into())?;
            (player.carrots, player.lettuces) = (given.carrots, given.lettuces);
            for (square, &number) in player.squares.iter_mut().zip(&given.runners) {
                SetupError::unless_within("a runner's square", number.into(), 0..=Square::FINISH.0.into())?;
                *square = Square(number);
                if taken & square.bit() != 0 {
                    return Err(SetupError::SharedSquare(number));
                }
                taken |= square.bit();
            }
            if player.is_home() {
                return Err(SetupError::Finished);
            }
        }
        race.recount_squares();
        race.has_action().then_some(race).ok_or(SetupError::NoAction)
    }
}
