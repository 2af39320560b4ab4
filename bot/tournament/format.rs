//! The formats, and how long each lasts.

use serde::{Deserialize, Serialize};

use crate::games::Kind;

pub(super) const LARGEST_HEAT: usize = 6;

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

impl Format {
    pub fn usual(kind: Kind) -> Self {
        if Self::Heats.suits(kind) { Self::Heats } else { Self::Knockout }
    }

    /// Whether the game seats as many as this format puts at a table.
    pub fn suits(self, kind: Kind) -> bool {
        let players = kind.players();
        players.contains(&2) && (self != Self::Heats || players.contains(&LARGEST_HEAT))
    }

    /// How many rounds a field plays if nobody withdraws.
    pub fn rounds(self, entrants: usize) -> usize {
        let halvings = entrants.next_power_of_two().ilog2() as usize;
        match (self, entrants) {
            (Self::Knockout, _) => halvings,
            (Self::RoundRobin, _) => entrants.next_multiple_of(2) - 1,
            (Self::Swiss, _) => halvings.max(3),
            // Enough heats that the final has room for everybody who won all of theirs.
            (Self::Heats, ..=18) => 2,
            (Self::Heats, 19..=36) => 3,
            (Self::Heats, _) => 4,
        }
    }
}
