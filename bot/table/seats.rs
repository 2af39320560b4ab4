//! Who sits at a table.

use menagerie_ai::Strength;

use super::{Offer, Sitter, Stage, Tabletop};
use crate::ids::MemberId;

impl Tabletop {
    pub fn sitter(&self, member: MemberId) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.id() == Some(member))
    }

    pub(super) fn sitter_mut(&mut self, member: MemberId) -> Option<&mut Sitter> {
        self.sitters.iter_mut().find(|sitter| sitter.id() == Some(member))
    }

    /// Whether `member` has a part in this table now.
    pub fn seats(&self, member: MemberId) -> bool {
        self.sitter(member).is_some_and(|sitter| sitter.sitting)
    }

    /// The members who have a part in this table now.
    pub fn members(&self) -> impl Iterator<Item = MemberId> + '_ {
        self.sitters.iter().filter(|sitter| sitter.sitting).filter_map(Sitter::id)
    }

    /// The players in turn order, or in the order of joining until that is settled.
    pub fn in_turn_order(&self) -> Vec<&Sitter> {
        let mut sitters: Vec<&Sitter> = self.sitters.iter().collect();
        sitters.sort_by_key(|sitter| sitter.seat);
        sitters
    }

    pub fn mover(&self) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.seat.is_some() && sitter.seat == self.stage.to_move())
    }

    /// Those for whom the table waits.
    pub fn awaited(&self) -> impl Iterator<Item = &Sitter> + '_ {
        self.sitters.iter().filter(|sitter| match self.stage {
            Stage::Lobby { .. } | Stage::Hands { .. } => !sitter.ready,
            Stage::Running { to_move, timer, .. } => sitter.seat == Some(to_move) && !timer.is_paused(),
            Stage::Over { .. } | Stage::Cancelled { .. } => false,
        })
    }

    pub fn awaits(&self, member: MemberId) -> bool {
        self.awaited().any(|sitter| sitter.id() == Some(member))
    }

    pub fn has_computer(&self) -> bool {
        self.sitters.iter().any(|sitter| sitter.level().is_some())
    }

    pub fn has_matched(&self) -> bool {
        self.sitters.iter().any(Sitter::is_matched)
    }

    /// The strength of the computer player whose turn it is.
    pub fn thinker(&self) -> Option<Strength> {
        self.awaited().find_map(|sitter| sitter.level()?.fixed().map(Strength::from).or(sitter.strength))
    }

    /// Records that `member` wants `offer`. If every member now does, forgets it and returns true.
    pub fn offer(&mut self, member: MemberId, offer: Offer) -> bool {
        if let Some(sitter) = self.sitter_mut(member) {
            sitter.offer = Some(offer);
        }
        let agreed = self.members().all(|member| self.sitter(member).is_some_and(|sitter| sitter.offer == Some(offer)));
        if agreed {
            self.sitters.iter_mut().for_each(|sitter| sitter.offer = None);
        }
        agreed
    }
}
