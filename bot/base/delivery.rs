//! How far a board's messages have followed its game. None of this is part of the game.

use std::time::Duration;

use super::ids::{ChannelId, MessageId, TableId, TournamentId};
use super::time::PlayTime;

/// A board that is reported within this long was on time: front ends gather their reports for a few seconds.
pub const ON_TIME: Duration = Duration::from_secs(10);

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
    /// The last line that pinged a player.
    pub ping: Option<Posted>,
}

/// Some of a table's players: a bit for each, by their order of joining.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Audience(u8);

impl Audience {
    pub const EVERYBODY: Self = Self(u8::MAX);

    pub fn includes(self, joined: usize) -> bool {
        self.0 >> joined & 1 != 0
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<usize> for Audience {
    fn from_iter<I: IntoIterator<Item = usize>>(joined: I) -> Self {
        Self(joined.into_iter().fold(0, |bits, joined| bits | 1 << joined))
    }
}

/// Why members are notified: those who are awaited, unless it says otherwise. It is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ping {
    /// The awaited players in this audience are asked to accept the terms.
    Invitation(Audience),
    /// The game has a new home, and every player must be brought there.
    Gather,
    Turn,
    /// A turn of several players at once, as at rock-paper-scissors, of which only this audience is told.
    SharedTurn(Audience),
    /// A turn of somebody who has just been here, for whom a mention on a fresh board will do.
    Nearby,
    /// A turn of somebody who is watching the board. Nobody is notified yet.
    PutOff,
    /// A turn whose ping was put off, and can wait no longer.
    Belated,
    Reminder,
    News(News, Audience),
}

/// What has happened at a table, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Offered,
    Declined,
    Closed,
    /// Closed because nobody moved for so long.
    Abandoned,
}

/// What must reach the players before their clock counts against them. It is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClockCheck {
    /// A turn began `since`, with this version.
    Turn { version: i64, since: PlayTime },
    /// That version was shown so many seconds late, which the mover is owed.
    Late(u64),
    /// A deadline has passed. It stands once this version is shown, which proves that the place is within reach.
    Deadline { version: i64, deadline: PlayTime },
}

/// What is owed to a board's channel, and what has arrived.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    /// Grows with every change to the board. The board is behind while `shown` has less.
    pub version: i64,
    pub ping: Option<Ping>,
    /// The version at which `ping` was decided.
    pub ping_version: i64,
    /// Whether the game waits for a thread of its own.
    pub wants_thread: bool,
    pub clock_check: Option<ClockCheck>,
    pub shown: Shown,
}

/// What one change to a game asks of its delivery. What is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeliveryChange {
    pub ping: Option<Option<Ping>>,
    pub wants_thread: Option<bool>,
}

impl Delivery {
    /// The next version.
    pub fn after(self, change: DeliveryChange) -> Self {
        let version = self.version + 1;
        Self {
            version,
            ping: change.ping.unwrap_or(self.ping),
            ping_version: if change.ping.is_some() { version } else { self.ping_version },
            wants_thread: change.wants_thread.unwrap_or(self.wants_thread),
            ..self
        }
    }

    /// Takes in a front end's report. Returns whether the game's clock has been waiting for it.
    pub fn take_report(&mut self, shown: Shown, now: PlayTime) -> bool {
        self.shown = Shown { version: shown.version.max(self.shown.version), ..shown };
        match self.clock_check {
            Some(ClockCheck::Turn { version, since }) if version <= self.shown.version => {
                self.clock_check =
                    Some(now.since(since)).filter(|&late| late > ON_TIME).map(|late| ClockCheck::Late(late.as_secs()));
                self.clock_check.is_some()
            }
            Some(ClockCheck::Deadline { version, .. }) => version <= self.shown.version,
            _ => false,
        }
    }
}
