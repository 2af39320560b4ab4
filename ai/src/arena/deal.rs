//! Luck that is fixed before a game, so that both contenders can meet the same.

use menagerie_rules::{Chances, Seat};

use crate::brain::Brain;

/// A game whose luck follows from one number, the deal, whoever sits where.
pub trait Deal: Brain {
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
