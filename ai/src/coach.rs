//! Explaining moves, as facts for a front end to put into words.

use std::fmt::Debug;

use menagerie_rules::Game;

use crate::brain::Brain;

/// A move and the best play that follows it, each move with the luck that it is taken to meet.
pub type Line<G> = Vec<(<G as Game>::Move, Option<<G as Game>::Luck>)>;

/// A game in which the computer can say why a move is good or bad.
pub trait Coach: Brain {
    /// What a good move achieves, and the threat that it meets.
    type Reason: Clone + Debug + PartialEq + Send + Sync;
    /// What is wrong with a mistake.
    type Flaw: Clone + Debug + PartialEq + Send + Sync;

    /// Explains the legal move `mv` to a player who knows `secrets`.
    fn reason(&self, secrets: &Self::Secrets, mv: Self::Move) -> Self::Reason;

    /// Finds the simplest fact that makes the line `played` worse than the line `better`, if there is one.
    /// Both lines must be legal from this position.
    fn flaw(&self, secrets: &Self::Secrets, played: &Line<Self>, better: &Line<Self>) -> Option<Self::Flaw>;
}
