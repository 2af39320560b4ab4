//! The ways to settle who moves first.

use serde::{Deserialize, Serialize};

use super::Seed;

/// A way to decide the seat order. Every way but `Lot` is for two players.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    Lot,
    Dice,
    RockPaperScissors,
    /// The loser of these two players' last decided game moves first.
    Loser,
    Winner,
    /// The players move in the order in which they joined.
    Challenger,
    Opponent,
}

impl First {
    /// The ways that two players can choose between.
    pub const FOR_TWO: [Self; 6] =
        [Self::Dice, Self::RockPaperScissors, Self::Loser, Self::Winner, Self::Challenger, Self::Opponent];
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Hand {
    Rock,
    Paper,
    Scissors,
}

impl Hand {
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    fn beats(self, other: Self) -> bool {
        self as usize == (other as usize + 1) % 3
    }
}

/// A record of how the seat order was decided. Each pair lists the players in the order in which they joined.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub by: First,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<[u8; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<[Hand; 2]>,
}

pub(super) fn pair(first_joiner_leads: bool) -> Vec<usize> {
    if first_joiner_leads { vec![0, 1] } else { vec![1, 0] }
}

impl Opening {
    pub(super) fn by(by: First, seed: &Seed) -> Self {
        Self { by, dice: if by == First::Dice { seed.opening_dice() } else { Vec::new() }, hands: Vec::new() }
    }

    /// Returns, for each seat, its player's index in the order of joining. Returns `None` while the hands are tied, or
    /// if an earlier game decides the order.
    pub(super) fn order(&self, seed: &Seed, players: usize) -> Option<Vec<usize>> {
        match self.by {
            First::Lot => Some(seed.shuffled("lot", 0..players)),
            First::Dice => self.dice.last().map(|[first, second]| pair(first > second)),
            First::RockPaperScissors => self.hands.last().filter(|[a, b]| a != b).map(|&[a, b]| pair(a.beats(b))),
            First::Challenger => Some((0..players).collect()),
            First::Opponent => Some((0..players).rev().collect()),
            First::Loser | First::Winner => None,
        }
    }
}

impl Seed {
    /// Rolls pairs of dice until one is not a tie, and returns all the pairs.
    pub(super) fn opening_dice(&self) -> Vec<[u8; 2]> {
        let mut dice: Vec<[u8; 2]> = Vec::new();
        while dice.last().is_none_or(|[first, second]| first == second) {
            dice.push([0, 1].map(|player| 1 + self.draw(&format!("dice:{}", 2 * dice.len() + player), 6) as u8));
        }
        dice
    }

    /// Returns the computer's hand in a round of rock-paper-scissors. Rounds count from 0.
    pub(super) fn computer_hand(&self, round: usize) -> Hand {
        Hand::ALL[self.draw(&format!("hand:{round}"), 3) as usize]
    }
}
