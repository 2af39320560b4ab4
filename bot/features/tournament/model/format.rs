//! The formats, and how long each lasts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::kind::Kind;

pub(super) const LARGEST_HEAT: usize = 6;

/// How many rounds the host of a Swiss may choose.
pub const SWISS_ROUNDS: RangeInclusive<usize> = 1..=15;

/// The names are stored.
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

/// A tournament keeps the points and tie-breaks that it started with. The names are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// Version 0.1.0's: fixed points for a heat's places, and the plain sum of the opponents' points.
    #[default]
    Original,
    /// Heats score alike at any size, and unplayed rounds count as FIDE has them.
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

    /// How many rounds a field plays, unless the host of a Swiss has `chosen`.
    pub fn rounds(self, entrants: usize, chosen: Option<usize>) -> usize {
        let halvings = entrants.next_power_of_two().ilog2() as usize;
        let until_all_have_met = entrants.next_multiple_of(2) - 1;
        match (self, entrants) {
            (Self::Knockout, _) => halvings,
            (Self::RoundRobin, _) => until_all_have_met,
            (Self::Swiss, _) => chosen.unwrap_or(halvings.max(3)).min(until_all_have_met),
            // Enough heats that the final has room for everybody who won all of theirs.
            (Self::Heats, ..=36) => 3,
            (Self::Heats, _) => 4,
        }
    }
}
