//! How far a board's messages have followed its game. None of this is part of the game.

use crate::ids::{ChannelId, MessageId, TableId, TournamentId};

/// Something that has one public message, kept in step with the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardId {
    Table(TableId),
    Tournament(TournamentId),
}

/// Where a message is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

/// What a front end has shown of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub version: i64,
    pub board: Option<Posted>,
    /// The last line that called a player.
    pub ping: Option<Posted>,
}
