//! What moderators have done.

use crate::base::ids::{MemberId, TableId};
use crate::base::time::WallTime;

/// What a moderator did. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    RemovePlayer,
    Void,
    /// Closed a lobby, a challenge or a crowd's game.
    Close,
    Exclude,
    Include,
    Ban,
    Unban,
    RemoveEntrant,
    FinishTournament,
    CancelTournament,
}

/// Whom or what an action concerns. For a whole tournament that is its host, if it has one.
#[derive(Clone, Copy)]
pub enum Target {
    Member(Option<MemberId>),
    Game(TableId),
}

/// One action, as it was recorded. A member who is `None` has been erased.
pub struct Entry {
    pub moderator: Option<MemberId>,
    pub action: Action,
    /// The member whom it concerned, or the players of its game.
    pub members: Vec<Option<MemberId>>,
    pub game: Option<TableId>,
    pub at: WallTime,
}
