//! Work that can be too long for one turn at the writer.

use crate::base::ids::{ChannelId, MemberId, ServerId, TournamentId};
use crate::base::kind::Kind;

/// It is done in short steps, each committed with how far it has come, so it survives a kill and holds up nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    /// Working out the ratings after a void game.
    Rerate(ServerId, Kind),
    /// Opening a round's tables, or voiding those of a tournament that was called off.
    Tournament(TournamentId),
    /// Ending the games of a deleted channel.
    CloseChannel(ChannelId),
    /// Ending the games of a server that removed the bot.
    CloseServer(ServerId),
    /// Giving a server's games the time for which it was missing.
    Thaw(ServerId),
    /// Stopping or starting the clocks of a member who has gone away or come back.
    Absence(MemberId),
    EraseServer(ServerId),
    EraseMember(MemberId),
    ForgetRequests,
    /// Emptying the write-ahead log, which still holds what was erased. The number tells one erasure from another.
    Scrub(i64),
}
