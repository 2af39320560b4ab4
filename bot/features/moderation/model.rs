//! The types that record moderators' actions.

use crate::base::ids::{MemberId, TableId};
use crate::base::time::WallTime;

/// A kind of moderator action. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    RemovePlayer,
    Void,
    /// The moderator closed a lobby, a challenge or a crowd game.
    Close,
    Exclude,
    Include,
    Ban,
    Unban,
    RemoveEntrant,
    FinishTournament,
    CancelTournament,
}

/// The member or game that an action concerns. For a whole tournament, it is the host, if there is one.
#[derive(Clone, Copy)]
pub enum Target {
    Member(Option<MemberId>),
    Game(TableId),
}

/// One action, as it was recorded. A member who is `None` has been erased.
pub struct Entry {
    pub moderator: Option<MemberId>,
    pub action: Action,
    /// The member whom the action concerned, or the players of its game.
    pub members: Vec<Option<MemberId>>,
    pub game: Option<TableId>,
    pub at: WallTime,
}
