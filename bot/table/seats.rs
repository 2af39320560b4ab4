//! Who sits at a table.

use menagerie_ai::{Level, Strength};

use super::{Participant, PublicTable, Stage};
use crate::base::delivery::Audience;
use crate::base::ids::MemberId;

/// The level of the computer that takes over from a player who has left.
const STAND_IN: Level = Level::Medium;

impl PublicTable {
    pub fn participant(&self, member: MemberId) -> Option<&Participant> {
        self.participants.iter().find(|participant| participant.id() == Some(member))
    }

    pub(super) fn participant_mut(&mut self, member: MemberId) -> Option<&mut Participant> {
        self.participants.iter_mut().find(|participant| participant.id() == Some(member))
    }

    /// Returns whether `member` is currently seated at this table.
    pub fn seats(&self, member: MemberId) -> bool {
        self.participant(member).is_some_and(|participant| participant.is_seated)
    }

    /// Returns the members who are currently seated at this table.
    pub fn members(&self) -> impl Iterator<Item = MemberId> + '_ {
        self.participants.iter().filter(|participant| participant.is_seated).filter_map(Participant::id)
    }

    /// Returns the players in turn order, or in the order of joining until that is settled.
    pub fn in_turn_order(&self) -> Vec<&Participant> {
        let mut participants: Vec<&Participant> = self.participants.iter().collect();
        participants.sort_by_key(|participant| participant.seat);
        participants
    }

    pub fn mover(&self) -> Option<&Participant> {
        self.participants
            .iter()
            .find(|participant| participant.seat.is_some() && participant.seat == self.stage.to_move())
    }

    /// Returns the players for whom the table is waiting.
    pub fn awaited(&self) -> impl Iterator<Item = &Participant> + '_ {
        self.participants.iter().filter(|participant| match self.stage {
            Stage::Lobby { .. } | Stage::Hands { .. } => !participant.ready,
            Stage::Running { to_move, .. } => {
                participant.seat == Some(to_move) && participant.is_seated && !self.stage.is_paused()
            }
            Stage::Over { .. } | Stage::Cancelled { .. } => false,
        })
    }

    pub fn awaits(&self, member: MemberId) -> bool {
        self.awaited().any(|participant| participant.id() == Some(member))
    }

    /// Returns the set of members for whom `fits` is true.
    pub fn audience(&self, fits: impl Fn(&Participant) -> bool) -> Audience {
        let members = self
            .participants
            .iter()
            .enumerate()
            .filter(|(_, participant)| participant.id().is_some() && fits(participant));
        members.map(|(joined, _)| joined).collect()
    }

    /// Returns the set of members who are currently seated.
    pub(super) fn all_seated(&self) -> Audience {
        self.audience(|participant| participant.is_seated)
    }

    pub fn has_computer(&self) -> bool {
        self.participants.iter().any(|participant| participant.level().is_some())
    }

    /// Returns whether all the players but one are computers.
    pub fn is_against_computers(&self) -> bool {
        self.has_computer() && self.participants.iter().filter(|participant| participant.level().is_none()).count() == 1
    }

    pub fn has_matched(&self) -> bool {
        self.participants.iter().any(Participant::is_matched)
    }

    /// Returns the strength of the computer player whose turn it is.
    pub fn computer_to_move(&self) -> Option<Strength> {
        let mover = self.mover().filter(|_| !self.stage.is_paused())?;
        match mover.handed_over {
            Some(_) => Some(STAND_IN.into()),
            None => mover.level()?.fixed().map(Strength::from).or(mover.strength),
        }
    }
}
