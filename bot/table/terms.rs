//! The terms that players agree to when they join: the game, its rules, the pace, the first move and the rating.

use std::time::Duration;

use menagerie_rules::Game;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::First;
use crate::base::kind::Kind;
use crate::base::time::{DAY, HOUR, MINUTE};

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub kind: Kind,
    pub rules: RulesJson,
    pub pace: Pace,
    pub first: First,
    pub rated: bool,
}

impl Terms {
    /// Returns a short hash of the terms. Buttons carry it, so that a tap shows which terms the player saw.
    pub fn digest(&self) -> u16 {
        let Self { rules: RulesJson(rules), pace, first, rated, .. } = self;
        let digest = Sha256::digest(format!("{rules} {pace} {first} {rated}"));
        u16::from_be_bytes([digest[0], digest[1]])
    }
}

/// A game's `Rules` as JSON, in the form that a game record uses.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesJson(pub String);

impl RulesJson {
    pub fn of<G: Game>(rules: G::Rules) -> Self {
        Self(serde_json::json!(rules).to_string())
    }

    pub fn read<G: Game>(&self) -> serde_json::Result<G::Rules> {
        serde_json::from_str(&self.0)
    }

    pub fn to_value(&self) -> serde_json::Value {
        serde_json::from_str(&self.0).unwrap_or_default()
    }
}

/// How long a turn may take.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    Live,
    Casual,
    Relaxed,
    Slow,
    None,
}

impl Pace {
    pub fn turn(self) -> Option<Duration> {
        match self {
            Self::Live => Some(2 * MINUTE),
            Self::Casual => Some(15 * MINUTE),
            Self::Relaxed => Some(DAY),
            Self::Slow => Some(3 * DAY),
            Self::None => None,
        }
    }

    /// Returns the total time by which each player may overrun their turns in one game.
    pub fn reserve(self) -> Duration {
        self.turn().unwrap_or_default() * 3 / 2
    }

    /// Returns how long a lobby or a challenge may sit idle.
    pub(super) fn lobby(self) -> Duration {
        match self {
            Self::Live => 15 * MINUTE,
            Self::Casual => HOUR,
            Self::Relaxed | Self::Slow | Self::None => DAY,
        }
    }
}
