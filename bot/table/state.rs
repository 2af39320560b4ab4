//! The data that makes up a table.

use std::ops::{Deref, DerefMut};

use menagerie_rules::Seat;

use super::luck::Commitment;
use super::{Hand, MoveLog, Participant, Policy, QueuedMove, RevealedSeed, Seed, Stage, Terms, Unrated};

use crate::base::ids::{MemberId, TableId, TournamentId};
use crate::base::place::Place;
use crate::base::time::WallTime;
use crate::base::words::Language;

/// A stored table with its secrets. Views and computer players are handed only its [`PublicTable`].
#[derive(Clone, PartialEq)]
pub struct Table {
    pub public: PublicTable,
    pub seed: Seed,
    /// The first rock-paper-scissors hand of a round, which stays secret until the other is shown.
    pub hand: Option<Hand>,
    /// At most one for each seat.
    pub queued_moves: Vec<QueuedMove>,
}

impl Table {
    /// The queued move of a member who is still playing.
    pub fn queued_move(&self, member: MemberId) -> Option<&QueuedMove> {
        let seat = self.participant(member).filter(|participant| participant.is_seated)?.seat?;
        self.queued_moves.iter().find(|queued| queued.seat == seat)
    }

    /// Deletes the queued move of `seat`, if it has one.
    pub fn unqueue(&mut self, seat: Seat) {
        self.queued_moves.retain(|queued| queued.seat != seat);
    }
}

impl Deref for Table {
    type Target = PublicTable;

    fn deref(&self) -> &PublicTable {
        &self.public
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut PublicTable {
        &mut self.public
    }
}

/// A table without its secrets, such as the seed of a running game. Views get only this, so they cannot leak them.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicTable {
    pub id: TableId,
    pub place: Place,
    /// The language of the public board.
    pub language: Language,
    pub terms: Terms,
    pub policy: Policy,
    pub stage: Stage,
    /// The players, in the order in which they joined.
    pub participants: Vec<Participant>,
    pub commitment: Commitment,
    /// The seed of the game's luck. It is `None` until the game is over.
    pub revealed_seed: Option<RevealedSeed>,
    pub moves: MoveLog,
    /// Whether somebody took a hint or took a move back against a matched computer. If so, the result does not change
    /// the matched strength.
    pub assisted: bool,
    /// The [revision](PublicTable::revision) is the number of moves plus this. A take-back shortens `moves`,
    /// so it raises this to keep the revision growing.
    pub undone: usize,
    /// Whether somebody chose the pace explicitly. If so, it also applies to a game against computers.
    pub pace_is_chosen: bool,
    /// Why the game was made unrated after it had begun as a rated one.
    pub unrated_by: Option<Unrated>,
    pub rematch_of: Option<TableId>,
    pub tournament: Option<TournamentId>,
    pub updated_at: WallTime,
}

/// A stored game that cannot be replayed.
#[derive(Debug, thiserror::Error)]
#[error("game {0} is damaged: {1}")]
pub struct Damaged(TableId, String);

impl PublicTable {
    pub(super) fn damaged(&self, cause: impl ToString) -> Damaged {
        Damaged(self.id, cause.to_string())
    }
}
