//! The data that a crowd game has in addition to its table.

use std::time::Duration;

use crate::base::ids::MemberId;
use crate::base::kind::Kind;
use crate::features::ratings::model::Tally;
use crate::table::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowd {
    /// The member who started the game, or `None` once they have been erased.
    pub host: Option<MemberId>,
    /// The time from a turn's first vote until its voting closes.
    pub window: Duration,
    pub stopped: Option<Stopped>,
}

/// The reason why a crowd game was not played to its end. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stopped {
    /// The host or a moderator ended the game.
    Ended,
    /// Nobody voted for a week.
    Idle,
}

/// The state of a turn's voting just before a vote was cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VotingState {
    pub window: Duration,
    /// Whether this was the first vote of the turn.
    pub is_first: bool,
    /// Whether the voter's data is being erased, in which case the vote must be rolled back.
    pub is_being_erased: bool,
}

/// A move that has votes in the current turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// The move, in the notation of a game record.
    pub mv: String,
    pub votes: i64,
}

/// One member's votes in a crowd game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voter {
    pub name: String,
    pub votes: i64,
    /// The number of their votes for the move that the hard computer would have played.
    pub best_votes: i64,
}

/// The results of a server's crowds in one kind of game against one computer level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrowdScore {
    pub kind: Kind,
    pub level: Difficulty,
    pub tally: Tally,
}
