//! The rules that differ between regions.

use serde::{Deserialize, Serialize};

use super::Rank;

/// The options of a duel. Start from [`Options::default`] and set what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// Animals also move and attack diagonally.
    pub diagonal: bool,
    /// Which animals eat the rat.
    pub rat: Rat,
    /// Whether the tiger or the leopard is number 3.
    pub order: Order,
    /// Who wins a chase in which nobody is caught.
    pub chase: Chase,
    /// Each player is privately shown two face-down animals. The caller shows them, since a [`Duel`](super::Duel) does
    /// not know the deal.
    pub scout: bool,
}

/// Who eats the rat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rat {
    /// Every animal but the elephant.
    #[default]
    Any,
    /// The cat alone.
    CatOnly,
}

/// Which animal is number 3. Only names and pictures change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// The tiger is number 3, and the leopard number 4.
    #[default]
    TigerFirst,
    /// The leopard is number 3, and the tiger number 4.
    LeopardFirst,
}

/// Who wins a one-against-one chase in which nobody is caught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chase {
    /// The chase is a draw.
    #[default]
    Draw,
    /// The animal that could eat the other wins.
    Bigger,
}

/// What comes of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// The attacker takes the defender's square.
    Eat,
    /// Both leave the board.
    Trade,
}

impl Options {
    /// What happens when `attacker` attacks `defender`, or `None` if it may not.
    pub fn clash(self, attacker: Rank, defender: Rank) -> Option<Clash> {
        let eats = match (attacker, defender) {
            _ if attacker == defender => return Some(Clash::Trade),
            (Rank::RAT, Rank::ELEPHANT) => true,
            (Rank::ELEPHANT, Rank::RAT) => false,
            (_, Rank::RAT) => self.rat == Rat::Any || attacker == Rank::CAT,
            _ => attacker < defender,
        };
        eats.then_some(Clash::Eat)
    }
}
