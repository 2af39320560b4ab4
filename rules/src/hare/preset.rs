//! The four sets of rules.

use serde::{Deserialize, Serialize};

use super::Carrots;

/// Which rules a race follows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Preset {
    /// Two runners each, open hands, and a die on the hare squares.
    #[default]
    Standard,
    /// Standard without luck: a hare costs a turn.
    Strategic,
    /// The boxed game: secret hands, and cards on the hare squares.
    Classic,
    /// Classic without luck: a hare costs a turn.
    ClassicStrategic,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &'static [Self] = &[Self::Standard, Self::Strategic, Self::Classic, Self::ClassicStrategic];

    /// Whether this is one of the boxed game's two forms, in which hands are secret.
    pub const fn is_classic(self) -> bool {
        matches!(self, Self::Classic | Self::ClassicStrategic)
    }

    /// Whether a hare costs a turn instead of bringing luck.
    pub const fn is_strategic(self) -> bool {
        matches!(self, Self::Strategic | Self::ClassicStrategic)
    }

    /// Each player's runners in a race of `players`.
    pub const fn runners(self, players: usize) -> usize {
        if self.is_classic() && players > 2 { 1 } else { 2 }
    }

    /// Each player's carrots at the start.
    pub const fn carrots(self, players: usize) -> Carrots {
        match (self.is_classic(), players) {
            (false, _) => 95,
            (true, 3 | 4) => 68,
            (true, _) => 98,
        }
    }

    /// Each player's lettuces at the start.
    pub const fn lettuces(self, players: usize) -> u8 {
        if self.is_classic() && players > 2 { 3 } else { 5 }
    }

    /// What going back to a tortoise earns for each square.
    pub const fn tortoise_rate(self) -> Carrots {
        if self.is_classic() { 10 } else { 1 }
    }
}
