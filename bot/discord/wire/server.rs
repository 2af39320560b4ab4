//! A server, with its roles and its channels.

use serde::{Deserialize, Deserializer};
use serenity::all::{ChannelId, ChannelType, GenericId, GuildId, Permissions, RoleId, UserId};

use super::lenient::{or_default, permissions};

const OBFUSCATED: u64 = 1 << 17;

#[derive(Deserialize)]
pub struct Server {
    pub id: GuildId,
    /// Whether the server is in an outage.
    pub unavailable: Option<bool>,
    #[serde(default, deserialize_with = "or_default")]
    pub owner_id: Option<UserId>,
    #[serde(default, deserialize_with = "or_default")]
    pub roles: Option<Vec<Role>>,
    #[serde(default, deserialize_with = "or_default")]
    pub system_channel_id: Option<ChannelId>,
    #[serde(default, deserialize_with = "or_default")]
    pub preferred_locale: String,
    pub channels: Option<Vec<Channel>>,
    /// The threads that are not archived, and that the bot can see.
    pub threads: Option<Vec<Channel>>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    #[serde(default, deserialize_with = "permissions")]
    pub permissions: Option<Permissions>,
    #[serde(default, deserialize_with = "or_default")]
    pub position: i32,
    /// Whether the role belongs to an integration, so that nobody else can hand it out.
    #[serde(default, deserialize_with = "or_default")]
    pub managed: bool,
}

/// A channel, a category or a thread.
#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type", default, deserialize_with = "or_default")]
    pub kind: Option<ChannelType>,
    #[serde(default, deserialize_with = "or_default")]
    pub guild_id: Option<GuildId>,
    #[serde(default, deserialize_with = "or_default")]
    pub parent_id: Option<ChannelId>,
    #[serde(default, deserialize_with = "overwrites")]
    pub permission_overwrites: Overwrites,
    #[serde(default, deserialize_with = "or_default")]
    pub nsfw: bool,
    #[serde(default, deserialize_with = "or_default")]
    flags: u64,
    /// The user who opened a thread.
    #[serde(default, deserialize_with = "or_default")]
    pub owner_id: Option<UserId>,
    #[serde(default, deserialize_with = "or_default")]
    pub thread_metadata: ThreadMetadata,
}

impl Channel {
    pub fn is_thread(&self) -> bool {
        matches!(self.kind, Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread))
    }

    /// Returns whether the channel is hidden from the bot. Discord then sends a made-up name and made-up overwrites.
    pub fn is_obfuscated(&self) -> bool {
        self.flags & OBFUSCATED != 0
    }
}

#[derive(Default)]
pub enum Overwrites {
    #[default]
    Omitted,
    Unreadable,
    Listed(Vec<Overwrite>),
}

fn overwrites<'de, D: Deserializer<'de>>(field: D) -> Result<Overwrites, D::Error> {
    Ok(or_default::<D, Option<_>>(field)?.map_or(Overwrites::Unreadable, Overwrites::Listed))
}

#[derive(Deserialize)]
pub struct Overwrite {
    /// The id of a role or of a member.
    pub id: GenericId,
    #[serde(default, deserialize_with = "permissions")]
    pub allow: Option<Permissions>,
    #[serde(default, deserialize_with = "permissions")]
    pub deny: Option<Permissions>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ThreadMetadata {
    pub locked: bool,
    pub archived: bool,
}
