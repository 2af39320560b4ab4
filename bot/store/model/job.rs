//! Work that the app does in the background.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::ids::{ChannelId, MemberId, ServerId, TableId, TournamentId};
use crate::base::kind::Kind;

/// Work that is due later, or may take too long for one hold of the write lock.
///
/// A job runs in short steps. Each step is committed with a cursor that records its progress, so the job survives a
/// crash and blocks nobody. A job is stored as JSON, and equal jobs are stored once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    /// Works out the ratings again after a game was made void.
    Rerate(ServerId, Kind),
    /// Moves the members who have stopped playing below the active ones on a leaderboard.
    MarkInactive(ServerId, Kind),
    /// Opens a round's tables, or voids those of a tournament that was called off.
    Tournament(TournamentId),
    /// Ends the games of a deleted channel.
    CloseChannel(ChannelId),
    /// Ends the games of a server that removed the bot.
    CloseServer(ServerId),
    /// Archives the thread of a game that ended some hours ago.
    ArchiveThread(ServerId, ChannelId),
    /// Gives a server's games back the time for which the server was missing.
    #[serde(rename = "thaw")]
    ResumeClocks(ServerId),
    /// Stops or starts the clocks of a member who has gone away or come back.
    Absence(MemberId),
    /// Takes a banned member out of a server's games.
    Ban(ServerId, MemberId),
    EraseServer(ServerId),
    EraseMember(MemberId),
    /// Redraws the boards that show a deadline, after an outage has postponed the deadlines.
    RedrawDeadlines,
    /// Tells the players of a game that a restore has made it unrated.
    ExplainRestore(TableId),
    /// Deletes the ids of requests that Discord can no longer redeliver.
    ForgetRequests,
    /// Empties the write-ahead log, which still holds what was erased. The number tells one erasure from another.
    Scrub(i64),
}

impl Job {
    /// Returns how long the job waits between two steps. A job that sends messages waits so that players keep most of
    /// Discord's rate limit.
    pub fn pause(self) -> Duration {
        if self == Self::RedrawDeadlines { Duration::from_secs(1) } else { Duration::ZERO }
    }
}
