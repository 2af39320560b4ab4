//! Access to the networks, for the example `train`.

use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use crate::brain::{Brain, Scores};
use crate::budget::Budget;
pub use crate::luck::luck;
pub use crate::network::{Inputs, ONE, WIDTH};
use crate::{beast, hare};

/// The number of units in the last hidden layer of the duel's network.
pub const HEAD: usize = beast::HEAD;

/// A game that is evaluated by a network.
pub trait Trained: Brain {
    /// The number of weight rows that belong to features. The rows of the later layers follow them.
    const FEATURES: usize;

    /// Returns the move that `hard` plays, and each seat's winning chance.
    fn analyse(&self, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Self::Move, Scores)>;

    /// What the network sees of a running game.
    fn inputs(&self) -> Inputs;
}

impl Trained for Duel {
    const FEATURES: usize = beast::FEATURES;

    fn analyse(&self, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Self::Move, Scores)> {
        beast::analyse(self, &[], budget, rng)
    }

    fn inputs(&self) -> Inputs {
        beast::inputs(self)
    }
}

impl Trained for Race {
    const FEATURES: usize = hare::FEATURES;

    fn analyse(&self, budget: Budget, rng: &mut fastrand::Rng) -> Option<(Self::Move, Scores)> {
        hare::analyse(self, budget, Some(rng))
    }

    fn inputs(&self) -> Inputs {
        hare::inputs(self)
    }
}
