//! What the arena needs of a game: luck that is fixed in advance, so that both contenders can meet the same luck.

use menagerie_rules::{Chances, Seat};

use super::sparring::Sparring;
use crate::brain::Brain;
use crate::budget::Budget;

/// A game whose luck follows from one number, the deal, whoever sits where.
pub trait Deal: Brain {
    /// Whether the [`Sparring`] players can play this game.
    const HAS_SPARRING: bool = false;

    /// The move that a sparring player chooses. Returns `None` if the game is over or has no sparring players.
    fn spar(&self, _player: Sparring, _secrets: &Self::Secrets, _budget: Budget, _seed: u64) -> Option<Self::Move> {
        None
    }

    /// The luck that `mv` meets in this deal.
    fn dealt_luck(&self, deal: u64, mv: Self::Move) -> Option<Self::Luck>;

    /// What the deal shows to `seat` alone.
    fn dealt_secrets(&self, _deal: u64, _seat: Seat) -> Self::Secrets {
        Self::Secrets::default()
    }

    /// The luck that `mv` can meet in this deal, as far as all the seats together can tell.
    fn unknown_luck(&self, _deal: u64, mv: Self::Move) -> Chances<Self::Luck> {
        self.chances(mv)
    }
}
