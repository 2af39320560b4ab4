//! A game of the whole channel, beyond its table.

use std::time::Duration;

use crate::base::ids::MemberId;
use crate::base::kind::Kind;
use crate::features::ratings::model::Tally;
use crate::table::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowd {
    /// `None` once they have been forgotten.
    pub host: Option<MemberId>,
    /// How long after its first vote a turn's voting closes.
    pub window: Duration,
    pub stopped: Option<Stopped>,
}

/// Why a crowd's game was not played to its end. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stopped {
    /// By its host or a moderator.
    Ended,
    /// Nobody voted for a week.
    Idle,
}

/// How things stood when a vote was cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub window: Duration,
    /// Whether its turn had no other.
    pub is_first: bool,
    /// Whether its voter's data is being erased, so that it must not stand.
    pub is_being_erased: bool,
}

/// A move that has votes in the turn under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// In a record's notation.
    pub mv: String,
    pub votes: i64,
}

/// One member's part in a crowd's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voter {
    pub name: String,
    pub votes: i64,
    /// How many of those were for the move that the hard computer would have played.
    pub best_votes: i64,
}

/// How a server's crowds have done in one game against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrowdScore {
    pub kind: Kind,
    pub level: Difficulty,
    pub tally: Tally,
}
