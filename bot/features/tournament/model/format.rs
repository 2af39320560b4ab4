//! The formats, and how long each lasts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::kind::Kind;
use crate::table::First;

pub(super) const LARGEST_HEAT: usize = 6;

/// How many rounds the host of a Swiss may choose.
pub const SWISS_ROUNDS: RangeInclusive<usize> = 1..=15;

/// How a tournament pairs its players. The variants' names are stored.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Knockout,
    RoundRobin,
    Swiss,
    Heats,
}

/// The points and tie-breaks in use. A tournament keeps those that it started with. The variants' names are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// Version 0.1.0 gave fixed points for a heat's places, and broke ties by the plain sum of the opponents' points.
    #[default]
    Original,
    /// Heats of every size score the same on average, and unplayed rounds count by FIDE's rules.
    Even,
}

impl Format {
    pub fn usual(kind: Kind) -> Self {
        if Self::Heats.suits(kind) { Self::Heats } else { Self::Knockout }
    }

    /// Whether the game seats as many as this format puts at a table.
    pub fn suits(self, kind: Kind) -> bool {
        let players = kind.players();
        players.contains(&2) && (self != Self::Heats || players.contains(&LARGEST_HEAT))
    }

    /// Returns how a game's turn order is settled. A heat draws lots, and of two players the pairing names the first.
    pub fn first(self) -> First {
        if self == Self::Heats { First::Lot } else { First::Challenger }
    }

    /// Returns how many rounds this many entrants play. Only a Swiss uses the number that the host has `chosen`.
    pub fn rounds(self, entrants: usize, chosen: Option<usize>) -> usize {
        let halvings = entrants.next_power_of_two().ilog2() as usize;
        let until_all_have_met = entrants.next_multiple_of(2) - 1;
        match (self, entrants) {
            (Self::Knockout, _) => halvings,
            (Self::RoundRobin, _) => until_all_have_met,
            (Self::Swiss, _) => chosen.unwrap_or(halvings.max(3)).min(until_all_have_met),
            // There are enough rounds of heats that the final has room for everybody who won all of theirs.
            (Self::Heats, ..=36) => 3,
            (Self::Heats, _) => 4,
        }
    }
}
