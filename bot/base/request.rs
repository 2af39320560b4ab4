//! What a front end hands in: plain data, the same from Discord and from the terminal.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::directory::{Directory, UnfitRole};
use super::ids::{ChannelId, MemberId, RequestId, RoleId, ServerId};
use super::place::{ChatKind, Place};
use super::words::Language;

/// One command or tap.
#[derive(Clone, Debug)]
pub struct Request {
    /// The request's id, if it can be delivered more than once. A request with an id takes effect only once.
    pub id: Option<RequestId>,
    /// The server that the request came from. If `outside` is set, this is a synthetic id made from the channel's.
    pub server: ServerId,
    pub channel: ChannelId,
    pub outside: Option<ChatKind>,
    /// The channel that `channel` belongs to, if it is a thread.
    pub parent: Option<ChannelId>,
    /// The category of the channel or, for a thread, of the thread's channel.
    pub category: Option<ChannelId>,
    pub caller: Member,
    pub role: Role,
    /// The server's own roles that the caller has.
    pub roles: Vec<RoleId>,
    pub directory: Arc<dyn Directory>,
    /// The caller's language, for private replies.
    pub language: Language,
    /// The server's language, which public replies use unless the server's settings choose another.
    pub server_language: Language,
    /// The permissions that the bot lacks in this channel.
    pub missing_permissions: Vec<Permission>,
    pub input: Input,
}

impl Request {
    pub fn place(&self) -> Place {
        Place { server: Some(self.server), channel: self.channel, kind: self.outside.into() }
    }
}

/// Somebody in a server.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: MemberId,
    /// The member's display name, not escaped.
    pub name: String,
    pub account_kind: AccountKind,
}

/// Whether a member is a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccountKind {
    Person,
    ThisBot,
    OtherBot,
}

/// How much the caller may decide for others. Each role includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Member,
    /// A member with the Manage Messages permission.
    Moderator,
    /// A member with the Manage Server permission.
    Admin,
}

/// Every permission that the bot asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    CreatePublicThreads,
    AttachFiles,
}

/// What the caller did.
#[derive(Clone, Debug)]
pub enum Input {
    /// A command such as `hare move`, with the options that were given.
    Command { path: String, options: Vec<(String, Value)> },
    /// A tap on a button, or a choice in a menu.
    Tap {
        /// The button's or the menu's id.
        id: String,
        /// The chosen entry's value.
        choice: Option<String>,
        /// Whether the tapped message is one that only the caller sees.
        private: bool,
    },
}

/// The value of an option.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    Member(Member),
    Channel(ChannelId),
    Role(NamedRole),
}

/// A server's role that the caller wants the bot to hand out.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedRole {
    pub id: RoleId,
    pub objection: Option<UnfitRole>,
    /// The address at which an admin lets the bot manage roles.
    pub grant_link: String,
}
