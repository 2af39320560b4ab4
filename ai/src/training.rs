//! The networks laid open for the example `train`. Nothing here is stable.

use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use crate::brain::Brain;
pub use crate::brain::Shares;
use crate::budget::Budget;
pub use crate::luck::luck;
pub use crate::network::{Inputs, ONE, WIDTH};
use crate::{beast, hare};

/// The units that weigh the two sides of a duel.
pub const HEAD: usize = beast::HEAD;

/// A game that is judged by a network.
pub trait Trained: Brain {
    /// The rows of weights that belong to features. The later layers' rows follow them.
    const FEATURES: usize;

    /// What `hard` plays, and each seat's winning chance.
    fn analyse(&self, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Self::Move, Shares)>;

    /// What the network sees of a running game.
    fn inputs(&self) -> Inputs;
}

impl Trained for Duel {
    const FEATURES: usize = beast::FEATURES;

    fn analyse(&self, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Self::Move, Shares)> {
        beast::analyse(self, &[], budget, rng)
    }

    fn inputs(&self) -> Inputs {
        beast::inputs(self)
    }
}

impl Trained for Race {
    const FEATURES: usize = hare::FEATURES;

    fn analyse(&self, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Self::Move, Shares)> {
        hare::analyse(self, budget, Some(rng))
    }

    fn inputs(&self) -> Inputs {
        hare::inputs(self)
    }
}
