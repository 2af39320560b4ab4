//! The interaction payload, which describes a command, a tap, or typing in an option.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, CommandOptionType, GuildId, InteractionContext, InteractionId,
    InteractionType, MessageId, Permissions, RoleId, UserId,
};

use super::lenient::{is_present, or_default, permissions};
use super::server::Role;

#[derive(Deserialize)]
pub struct Interaction<'a> {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    #[serde(borrow)]
    pub data: Option<InteractionData<'a>>,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    #[serde(default, deserialize_with = "or_default")]
    pub channel: Option<PartialChannel>,
    pub member: Option<Member>,
    /// The caller in a direct message, where there is no `member`.
    pub user: Option<User>,
    #[serde(default, deserialize_with = "or_default")]
    pub context: Option<InteractionContext>,
    #[serde(default, deserialize_with = "or_default")]
    pub authorizing_integration_owners: Installs,
    pub message: Option<Message>,
    #[serde(default, deserialize_with = "permissions")]
    pub app_permissions: Option<Permissions>,
    #[serde(default, deserialize_with = "or_default")]
    pub locale: Option<&'a str>,
    #[serde(default, deserialize_with = "or_default")]
    pub guild_locale: Option<&'a str>,
}

/// The kinds of install that authorised an interaction. Discord sends a key for each.
#[derive(Default, Deserialize)]
pub struct Installs {
    #[serde(rename = "0", default, deserialize_with = "is_present")]
    pub by_server: bool,
    #[serde(rename = "1", default, deserialize_with = "is_present")]
    pub by_user: bool,
}

/// Just enough of an interaction to answer it.
#[derive(Deserialize)]
pub struct Header {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
}

/// An interaction's data. A command has `name`, `options` and `resolved`, and a tap has `custom_id` and `values`.
#[derive(Deserialize)]
pub struct InteractionData<'a> {
    pub name: Option<String>,
    #[serde(borrow)]
    pub options: Option<Vec<CommandOption<'a>>>,
    pub resolved: Option<Resolved>,
    /// The member in whose menu a user command was chosen.
    pub target_id: Option<UserId>,
    pub custom_id: Option<String>,
    pub values: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct CommandOption<'a> {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    /// The value, still in JSON, because its type depends on `kind`, which may come after it.
    #[serde(borrow)]
    pub value: Option<&'a RawValue>,
    pub options: Option<Vec<Self>>,
    #[serde(default, deserialize_with = "or_default")]
    pub focused: bool,
}

/// The people and the roles that a command's options name.
#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<UserId, User>>,
    #[serde(default, deserialize_with = "or_default")]
    pub members: HashMap<UserId, Nickname>,
    #[serde(default, deserialize_with = "or_default")]
    pub roles: HashMap<RoleId, Role>,
}

#[derive(Deserialize)]
pub struct Nickname {
    #[serde(default, deserialize_with = "or_default")]
    pub nick: Option<String>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: User,
    #[serde(default, deserialize_with = "or_default")]
    pub nick: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    pub roles: Option<Vec<RoleId>>,
    #[serde(default, deserialize_with = "permissions")]
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    #[serde(default, deserialize_with = "or_default")]
    pub username: String,
    #[serde(default, deserialize_with = "or_default")]
    pub global_name: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    pub bot: bool,
}

#[derive(Deserialize)]
pub struct PartialChannel {
    pub id: Option<ChannelId>,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    /// A thread's channel, or a channel's category.
    pub parent_id: Option<ChannelId>,
}

/// A message that was tapped, or that the bot has sent.
#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    /// The flags as a number, since serenity's type drops the flags that it does not know.
    #[serde(default, deserialize_with = "or_default")]
    pub flags: u64,
}
