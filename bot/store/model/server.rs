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
    /// Why a game last went without its thread, until one there gets it.
    pub thread_fault: Option<ThreadFault>,
    pub pace: Option<Pace>,
    /// How two players settle who moves first.
    pub first: Option<First>,
    /// Each game's default rules, by its name.
    pub rules: BTreeMap<String, serde_json::Value>,
    /// Whether it takes a moderator to create a tournament.
    pub tournaments_need_moderator: bool,
    /// The code of the language of public messages, if not the server's own.
    pub language: Option<String>,
    /// The IANA name of its time zone.
    pub timezone: Option<String>,
    /// The role that passes to the winners of moderators' tournaments.
    pub champion: Option<RoleId>,
}

impl ServerSettings {
    pub fn allows_every_channel(&self) -> bool {
        self.channels.is_empty() && !self.lost_last_channel
    }

    /// The zone in which typed times are read and days begin: UTC unless one was chosen.
    pub fn zone(&self) -> TimeZone {
        self.timezone.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThreadFault {
    pub channel: ChannelId,
    /// `None` if Discord refused though the permissions were there.
    pub missing: Option<Permission>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    pub settings: ServerSettings,
    /// The season under way, from 1.
    pub season: i64,
    /// The language of public messages.
    pub language: Language,
}
