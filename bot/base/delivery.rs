//! Tracks whether a board's messages are up to date with its game. None of this is part of the game's state.

use std::time::Duration;

use super::ids::{ChannelId, MessageId, TableId, TournamentId};
use super::time::PlayTime;

/// A board that is reported as shown within this time counts as on time. Front ends batch their reports for a few
/// seconds.
pub const ON_TIME: Duration = Duration::from_secs(10);

/// A table or a tournament. Each has one public message, its board, which is kept in step with the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardId {
    Table(TableId),
    Tournament(TournamentId),
}

/// The location of a message that has been posted.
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
    /// The last message that pinged a player.
    pub ping: Option<Posted>,
}

/// A set of a table's players. It has one bit for each player, in the order in which they joined.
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

/// The reason for a notification. It goes to the players whom the table waits for, unless the variant names others. It
/// is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ping {
    /// The awaited players in this audience are asked to accept the terms.
    Invitation(Audience),
    /// The game has moved to another place, and every player must be called there.
    #[serde(rename = "gather")]
    AllPlayers,
    Turn,
    /// Several players are to act at once, as in rock-paper-scissors. Only this audience is notified.
    SharedTurn(Audience),
    /// It is the turn of a player who was active here just now, so a mention on a new board is enough.
    #[serde(rename = "nearby")]
    MentionOnly,
    /// It is the turn of a player who is watching the board, so nobody is notified yet.
    #[serde(rename = "put-off")]
    Deferred,
    /// A turn's ping was deferred, and must now be sent.
    #[serde(rename = "belated")]
    DeferredDue,
    Reminder,
    /// A turn of somebody whose queued move could not be played.
    QueuedMoveFailed,
    News(News, Audience),
}

/// What has happened at a table, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Offered,
    Declined,
    Closed,
    /// The game was closed because nobody moved for too long.
    Abandoned,
}

/// A check that the board has reached the players, which must pass before their clock counts against them. It is stored
/// as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClockCheck {
    /// A turn began at `since`, and this version of the board shows it.
    Turn { version: i64, since: PlayTime },
    /// The turn's board was shown this many seconds late, and the mover is owed that time.
    Late(u64),
    /// A deadline has passed. It takes effect once this version is shown, which proves that the channel is reachable.
    Deadline { version: i64, deadline: PlayTime },
}

/// The delivery state of a board: what must be sent to its channel, and what has arrived there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    /// The board's version, which grows with every change. The board is behind while `shown.version` is lower.
    pub version: i64,
    pub ping: Option<Ping>,
    /// The version at which `ping` was decided.
    pub ping_version: i64,
    /// Whether the game waits for a thread of its own.
    pub wants_thread: bool,
    pub clock_check: Option<ClockCheck>,
    pub shown: Shown,
}

/// What a change to a game does to the ping of its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PingChange {
    #[default]
    Keep,
    Clear,
    Set(Ping),
}

/// The update to a [`Delivery`] that one change to a game calls for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeliveryChange {
    pub ping: PingChange,
    /// Whether the game now waits for a thread. `None` leaves that unchanged.
    pub wants_thread: Option<bool>,
}

impl Delivery {
    /// Returns the next version of this delivery, with `change` applied.
    pub fn after(self, change: DeliveryChange) -> Self {
        let version = self.version + 1;
        let (ping, ping_version) = match change.ping {
            PingChange::Keep => (self.ping, self.ping_version),
            PingChange::Clear => (None, version),
            PingChange::Set(ping) => (Some(ping), version),
        };
        Self { version, ping, ping_version, wants_thread: change.wants_thread.unwrap_or(self.wants_thread), ..self }
    }

    /// Records what a front end has shown. Returns whether the game's clock was waiting for this report.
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
