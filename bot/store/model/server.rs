//! A server and its settings.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::base::ids::{ChannelId, RoleId};
use crate::base::request::Permission;
use crate::base::words::Language;
use crate::table::{First, Pace};

/// What a server's admins have chosen. The default is a server that never opened `/settings`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// The channels in which games may start, with their threads. See [`Self::allows_every_channel`] for an empty list.
    pub channels: Vec<ChannelId>,
    /// Whether `channels` is empty because its last channel was deleted. Games then start nowhere until an admin decides.
    pub lost_last_channel: bool,
    /// Whether each game gets a thread of its own.
    pub threads: bool,
    /// Why the bot last failed to open a game's thread. It is cleared once a thread opens in that channel.
    pub thread_fault: Option<ThreadFault>,
    pub pace: Option<Pace>,
    /// How two players settle who moves first.
    pub first: Option<First>,
    /// Each game's default rules, keyed by the game's name.
    pub rules: BTreeMap<String, serde_json::Value>,
    /// Whether only moderators may create tournaments.
    pub tournaments_need_moderator: bool,
    /// The code of the language of public messages, if not the server's own.
    pub language: Option<String>,
    /// The IANA name of the server's time zone.
    pub timezone: Option<String>,
    /// The role that passes to the winners of moderators' tournaments.
    pub champion: Option<RoleId>,
}

impl ServerSettings {
    pub fn allows_every_channel(&self) -> bool {
        self.channels.is_empty() && !self.lost_last_channel
    }

    /// Returns the zone in which typed times are read and days begin. It is UTC unless an admin chose another.
    pub fn zone(&self) -> TimeZone {
        self.timezone.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThreadFault {
    pub channel: ChannelId,
    /// The permission that the bot lacked, or `None` if Discord refused although the bot had them all.
    pub missing: Option<Permission>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    pub settings: ServerSettings,
    /// The number of the current season, counting from 1.
    pub season: i64,
    /// The language of public messages.
    pub language: Language,
}
