//! A home, and what the bot has posted in it.

use serde::{Deserialize, Serialize};

use crate::base::delivery::Posted;
use crate::base::ids::{ChannelId, MessageId, ServerId};
use crate::base::kind::Kind;
use crate::base::time::WallTime;
use crate::features::learn::model::Try;

/// A server's game room. It stays stored after it is turned off, so that no day gets a second post.
#[derive(Clone, Debug, PartialEq)]
pub struct Home {
    pub server: ServerId,
    /// `None` while the home is turned off.
    pub channel: Option<ChannelId>,
    /// When an admin last chose the channel.
    pub chosen_at: WallTime,
    /// How many changes the database had counted when the home was read.
    pub changes: i64,
    pub messages: Messages,
}

/// What the bot has posted in a home. It is stored as JSON, and holds no member's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Messages {
    pub panel: Option<LiveMessage>,
    /// When the bot last sent or edited a panel, or tried to.
    pub panel_written_at: WallTime,
    /// The home's `chosen_at` when the bot last tried to pin the panel. Each choice of a channel gets one try.
    pub pinned_for: Option<WallTime>,
    /// How many panels have been sent, which gives each its own nonce.
    pub panels_sent: u32,
    /// The latest daily post, until it is folded or deleted.
    pub post: Option<LiveMessage>,
    pub claim: Option<Claim>,
    /// How many updates have failed in a row.
    pub failures: u32,
}

/// A message that the bot keeps up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveMessage {
    pub channel: ChannelId,
    pub message: MessageId,
    /// A hash of the screen that the message shows.
    pub digest: u64,
}

impl LiveMessage {
    pub fn posted(self) -> Posted {
        Posted { channel: self.channel, message: self.message }
    }
}

/// A record that a day has had its post. It is stored before the post is sent, so a crash cannot cause a second post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// The server's date, as days since 1970.
    pub day: i64,
    /// The end of that day in the time zone that the server had then. No later post comes before this time, even if the
    /// zone is changed.
    pub day_ends: WallTime,
    /// The last time at which sending the post may be retried. It is `None` once Discord has answered.
    pub retry_until: Option<WallTime>,
}

/// A finished puzzle that the daily post may name.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleResult {
    pub name: String,
    pub kind: Kind,
    pub tries: Vec<Try>,
}

/// One day's finished puzzles in a server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DayResults {
    /// How many members finished one, named or not.
    pub members: i64,
    pub named: Vec<PuzzleResult>,
}
