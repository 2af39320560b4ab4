//! Moves and luck, as they are written.

use std::fmt;
use std::str::FromStr;

use super::Card;
use crate::NotationError;
use crate::entry::number;

/// One of a player's runners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Runner {
    /// The first runner, which every player has.
    A,
    /// The second runner, in races with two runners each.
    B,
}

impl Runner {
    /// Runner `a`, then runner `b`.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];
}

/// A player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Forward by some squares: `a3`.
    Forward(Runner, u8),
    /// Back to the nearest tortoise: `b-back`.
    Back(Runner),
    /// Take 10 carrots on a carrot square: `take`.
    Take,
    /// Pay 10 carrots on a carrot square: `pay`.
    Pay,
}

impl Move {
    /// The runner that moves, if any does.
    pub const fn runner(self) -> Option<Runner> {
        match self {
            Self::Forward(runner, _) | Self::Back(runner) => Some(runner),
            Self::Take | Self::Pay => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forward(runner, steps) => write!(f, "{runner}{steps}"),
            Self::Back(runner) => write!(f, "{runner}-back"),
            Self::Take => f.write_str("take"),
            Self::Pay => f.write_str("pay"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let with_runner = || {
            let (runner, rest) = text.split_at_checked(1)?;
            let runner = runner.parse().ok()?;
            if rest == "-back" { Some(Self::Back(runner)) } else { Some(Self::Forward(runner, number(rest)?)) }
        };
        match text {
            "take" => Ok(Self::Take),
            "pay" => Ok(Self::Pay),
            _ => with_runner().ok_or_else(|| NotationError::new(text, "a move, such as a3, b-back, take or pay")),
        }
    }
}

/// What a runner meets on a hare square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Luck {
    /// A die roll, from 1 to 6.
    Roll(u8),
    /// A hare card.
    Card(Card),
}

impl fmt::Display for Luck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(roll) => roll.fmt(f),
            Self::Card(card) => card.fmt(f),
        }
    }
}

impl FromStr for Luck {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let roll = number(text).filter(|roll| (1..=6).contains(roll)).map(Self::Roll);
        roll.or_else(|| text.parse().ok().map(Self::Card))
            .ok_or_else(|| NotationError::new(text, "a roll from 1 to 6 or the name of a hare card"))
    }
}
