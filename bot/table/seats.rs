//! Who sits at a table.

use menagerie_ai::{Level, Strength};

use super::{Sitter, Stage, Tabletop};
use crate::base::delivery::Audience;
use crate::base::ids::MemberId;

/// The computer that takes over from a player who has left.
const STAND_IN: Level = Level::Medium;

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
            Stage::Running { to_move, .. } => sitter.seat == Some(to_move) && sitter.sitting && !self.stage.is_paused(),
            Stage::Over { .. } | Stage::Cancelled { .. } => false,
        })
    }

    pub fn awaits(&self, member: MemberId) -> bool {
        self.awaited().any(|sitter| sitter.id() == Some(member))
    }

    /// The members for whom `fits` holds.
    pub fn audience(&self, fits: impl Fn(&Sitter) -> bool) -> Audience {
        let members = self.sitters.iter().enumerate().filter(|(_, sitter)| sitter.id().is_some() && fits(sitter));
        members.map(|(joined, _)| joined).collect()
    }

    /// The members who have a part in the table now.
    pub(super) fn all_seated(&self) -> Audience {
        self.audience(|sitter| sitter.sitting)
    }

    pub fn has_computer(&self) -> bool {
        self.sitters.iter().any(|sitter| sitter.level().is_some())
    }

    /// Whether all its players but one are computers.
    pub fn is_against_computers(&self) -> bool {
        self.has_computer() && self.sitters.iter().filter(|sitter| sitter.level().is_none()).count() == 1
    }

    pub fn has_matched(&self) -> bool {
        self.sitters.iter().any(Sitter::is_matched)
    }

    /// The strength of the computer player whose turn it is.
    pub fn thinker(&self) -> Option<Strength> {
        let mover = self.mover().filter(|_| !self.stage.is_paused())?;
        match mover.handed_over {
            Some(_) => Some(STAND_IN.into()),
            None => mover.level()?.fixed().map(Strength::from).or(mover.strength),
        }
    }
}
