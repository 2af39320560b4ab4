//! Converts Discord's interactions into the app's requests.

use std::sync::Arc;

use serenity::all::{
    ChannelType, CommandOptionType, GenericId, InteractionContext, InteractionType, Permissions, UserId,
};
use strum::VariantArray;

use super::directory::{Directories, Giver, ServerDirectory};
use super::identity::{bit, invite_to_manage_roles};
use super::payload::{COMPONENTS_V2, EPHEMERAL};
use super::user_commands::UserCommand;
use super::wire::{self, CommandOption, Header, Interaction, InteractionData, User};
use crate::base::directory::{Directory, NoDirectory, UnfitRole};
use crate::base::ids::{ChannelId, MemberId, MessageId, RequestId, RoleId, ServerId};
use crate::base::place::ChatKind;
use crate::base::request::{AccountKind, Input, Member, NamedRole, Permission, Request, Role, Value};
use crate::base::words::Language;

/// The kind of action that caused an interaction, which decides how it can be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Command,
    /// A tap on this public message.
    Tap(MessageId),
    PrivateTap(MessageId),
    /// The member is typing in the option of this name, and wants suggestions.
    Typing(String),
}

/// An interaction that is waiting for an answer. It has no `Debug`, because it holds a token.
pub struct Incoming {
    pub id: RequestId,
    pub application: u64,
    pub token: String,
    pub origin: Origin,
    /// Whether the tapped message is in Components V2.
    pub tapped_v2: bool,
    pub language: Language,
    pub request: Result<Request, Unserved>,
}

/// The reason why an interaction gets an explanation instead of being run.
#[derive(Debug)]
pub enum Unserved {
    Unreadable,
    /// The server added the application's commands without its bot.
    NoBotIn(ServerId),
}

impl Origin {
    pub fn tapped(&self) -> Option<MessageId> {
        if let Self::Tap(message) | Self::PrivateTap(message) = *self { Some(message) } else { None }
    }
}

impl Incoming {
    /// Reads an interaction. Returns `None` for a kind that the bot never asks for, and fails with the path of a
    /// required field that is missing.
    pub fn read(
        mut interaction: Interaction,
        bot: MemberId,
        directories: &Directories,
    ) -> Result<Option<Self>, &'static str> {
        let data = interaction.data.take().ok_or("d.data");
        let name_role = &|role: &wire::Role| named_role(role, &interaction, directories);
        let (origin, input) = match interaction.kind {
            InteractionType::Command => match data? {
                data if data.target_id.is_some() => (Origin::Command, user_command(&data, bot)?),
                data => (Origin::Command, command(data, bot, name_role)?.0),
            },
            InteractionType::Autocomplete => {
                let (input, focused) = command(data?, bot, name_role)?;
                (Origin::Typing(focused.unwrap_or_default()), input)
            }
            InteractionType::Component => tap(&interaction, data?)?,
            _ => return Ok(None),
        };

        let language = interaction.locale.or(interaction.guild_locale).map(Language::closest).unwrap_or_default();
        let request = match server_without_bot(&interaction, directories) {
            Some(server) if !interaction.authorizing_integration_owners.by_user => Err(Unserved::NoBotIn(server)),
            _ => Ok(request(&interaction, input, language, bot, directories)?),
        };

        Ok(Some(Self {
            id: RequestId(interaction.id.into()),
            application: interaction.application_id.get(),
            request,
            tapped_v2: interaction.message.is_some_and(|message| message.flags & COMPONENTS_V2 != 0),
            token: interaction.token,
            origin,
            language,
        }))
    }

    /// Builds an interaction from its header alone, which is enough to tell the member that the rest could not be read.
    pub fn unreadable(header: Header) -> Self {
        let is_typing = header.kind == InteractionType::Autocomplete;
        Self {
            id: RequestId(header.id.into()),
            application: header.application_id.get(),
            token: header.token,
            origin: if is_typing { Origin::Typing(String::new()) } else { Origin::Command },
            tapped_v2: false,
            language: Language::default(),
            request: Err(Unserved::Unreadable),
        }
    }
}

/// Returns the server that an interaction comes from, if the bot is not a member of it.
fn server_without_bot(from: &Interaction, directories: &Directories) -> Option<ServerId> {
    // A bot that can view the channel is in the server, even if the event that said so was lost.
    let can_view =
        from.app_permissions.is_none_or(|held| !missing_permissions(held).contains(&Permission::ViewChannel));
    Some(ServerId(from.guild_id?.into())).filter(|&server| !can_view && !directories.lists(server))
}

/// Returns the kind of chat that an interaction comes from, or `None` in one of the bot's servers.
fn outside(from: &Interaction, directories: &Directories) -> Option<ChatKind> {
    let installs = &from.authorizing_integration_owners;
    let by_user_install = installs.by_user && !installs.by_server;
    match (from.guild_id, from.context) {
        (Some(server), _) if by_user_install => Some(ChatKind::Server(ServerId(server.into()))),
        (Some(_), _) => server_without_bot(from, directories).map(ChatKind::Server),
        (None, Some(InteractionContext::BotDm)) => Some(ChatKind::BotDm { by_user_install }),
        (None, None) if installs.by_server => Some(ChatKind::BotDm { by_user_install }),
        (None, _) => Some(ChatKind::Conversation),
    }
}

fn request(
    from: &Interaction,
    input: Input,
    language: Language,
    bot: MemberId,
    directories: &Directories,
) -> Result<Request, &'static str> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    let channel = channel(from).ok_or("d.channel_id")?;
    let outside = outside(from, directories);
    let user = from.member.as_ref().map(|member| &member.user).or(from.user.as_ref()).ok_or("d.user")?;

    // Outside its servers the bot answers with the caller's rights, and nobody is a moderator.
    let request = Request {
        id: Some(RequestId(from.id.into())),
        server: ServerId::for_chat(channel),
        channel,
        outside,
        parent: None,
        category: None,
        caller: member(user, from.member.as_ref().and_then(|member| member.nick.as_deref()), bot),
        role: Role::Member,
        roles: Vec::new(),
        directory: Arc::new(NoDirectory),
        language,
        server_language: language,
        missing_permissions: Vec::new(),
        input,
    };

    let Some(server) = from.guild_id.filter(|_| outside.is_none()) else { return Ok(request) };
    let server = ServerId(server.into());
    let caller = from.member.as_ref().ok_or("d.member")?;

    let above = from.channel.as_ref().and_then(|channel| channel.parent_id).map(|id| ChannelId(id.into()));
    let is_thread =
        from.channel.as_ref().is_some_and(|it| matches!(it.kind, PublicThread | PrivateThread | NewsThread));
    let parent = above.filter(|_| is_thread);

    // Without the caller's roles, the bot cannot tell which channels they see, so it uses an empty directory.
    let known = directories.of(server).filter(|_| caller.roles.is_some());
    Ok(Request {
        server,
        parent,
        category: parent.map_or(above, |parent| directories.of(server)?.category(parent)),
        role: role(caller.permissions.unwrap_or_default()),
        roles: roles(caller),
        directory: known.unwrap_or_else(|| Arc::new(ServerDirectory::empty(server, bot))),
        server_language: from.guild_locale.map(Language::closest).unwrap_or_default(),
        missing_permissions: from.app_permissions.map(missing_permissions).unwrap_or_default(),
        ..request
    })
}

fn tap(interaction: &Interaction, data: InteractionData) -> Result<(Origin, Input), &'static str> {
    let message = interaction.message.as_ref().ok_or("d.message")?;
    let private = message.flags & EPHEMERAL != 0;
    let id = MessageId(message.id.into());
    let origin = if private { Origin::PrivateTap(id) } else { Origin::Tap(id) };
    let choice = data.values.and_then(|values| values.into_iter().next());
    Ok((origin, Input::Tap { id: data.custom_id.ok_or("d.data.custom_id")?, choice, private }))
}

/// Reads a command. Also returns the name of the option that is being typed in, if there is one.
fn command(
    mut data: InteractionData,
    bot: MemberId,
    name_role: NameRole<'_>,
) -> Result<(Input, Option<String>), &'static str> {
    let mut path = data.name.take().ok_or("d.data.name")?;
    let mut given = data.options.take().unwrap_or_default();
    if let Some(subcommand) = given.pop_if(|option| option.kind == CommandOptionType::SubCommand) {
        path = format!("{path} {}", subcommand.name);
        given = subcommand.options.unwrap_or_default();
    }

    let focused = given.iter().find(|option| option.focused).map(|option| option.name.clone());
    let options =
        given.into_iter().filter_map(|option| value(&option, &data, bot, name_role).map(|value| (option.name, value)));
    Ok((Input::Command { path, options: options.collect() }, focused))
}

/// Reads a command from the menu of a member's name, as the slash command that it stands for.
fn user_command(data: &InteractionData, bot: MemberId) -> Result<Input, &'static str> {
    let command = data.name.as_deref().and_then(UserCommand::named).ok_or("d.data.name")?;
    let target = data.target_id.and_then(|id| resolved_member(id, data, bot)).ok_or("d.data.resolved")?;
    Ok(Input::Command {
        path: command.path.to_owned(),
        options: vec![(command.option.to_owned(), Value::Member(target))],
    })
}

fn resolved_member(id: UserId, data: &InteractionData, bot: MemberId) -> Option<Member> {
    let resolved = data.resolved.as_ref()?;
    let nick = resolved.members.get(&id).and_then(|member| member.nick.as_deref());
    Some(member(resolved.users.as_ref()?.get(&id)?, nick, bot))
}

/// Reads an option's value. Returns `None` if the value does not fit its option, as a half-typed one may not.
fn value(option: &CommandOption, data: &InteractionData, bot: MemberId, name_role: NameRole<'_>) -> Option<Value> {
    let json = option.value?.get();
    Some(match option.kind {
        // What is being typed into an integer option may come as a number.
        _ if option.focused => Value::Text(serde_json::from_str(json).unwrap_or_else(|_| json.to_owned())),
        CommandOptionType::String => Value::Text(serde_json::from_str(json).ok()?),
        CommandOptionType::Integer => Value::Integer(json.trim_matches('"').parse().ok()?),
        CommandOptionType::Boolean => Value::Flag(json.parse().ok()?),
        CommandOptionType::Channel => Value::Channel(ChannelId(serde_json::from_str::<GenericId>(json).ok()?.into())),
        CommandOptionType::User => Value::Member(resolved_member(serde_json::from_str(json).ok()?, data, bot)?),
        CommandOptionType::Role => {
            let id: serenity::all::RoleId = serde_json::from_str(json).ok()?;
            Value::Role(name_role(data.resolved.as_ref()?.roles.get(&id)?)?)
        }
        _ => return None,
    })
}

type NameRole<'a> = &'a dyn Fn(&wire::Role) -> Option<NamedRole>;

fn named_role(role: &wire::Role, from: &Interaction, directories: &Directories) -> Option<NamedRole> {
    let server = ServerId(from.guild_id?.into());
    let caller = from.member.as_ref()?;
    let giver = Giver {
        member: MemberId(caller.user.id.into()),
        roles: &roles(caller),
        channel: channel(from)?,
        permissions: caller.permissions.unwrap_or_default(),
    };
    Some(NamedRole {
        id: RoleId(role.id.into()),
        objection: directories.of(server).map_or(Some(UnfitRole::OutOfReach), |it| it.objection(role, &giver)),
        grant_link: invite_to_manage_roles(from.application_id.get(), server),
    })
}

fn channel(from: &Interaction) -> Option<ChannelId> {
    from.channel_id.or_else(|| from.channel.as_ref()?.id).map(|id| ChannelId(id.into()))
}

fn roles(member: &wire::Member) -> Vec<RoleId> {
    member.roles.iter().flatten().map(|&role| RoleId(role.into())).collect()
}

fn member(user: &User, nick: Option<&str>, bot: MemberId) -> Member {
    let id = MemberId(user.id.into());
    let account_kind = match user.bot {
        _ if id == bot => AccountKind::ThisBot,
        true => AccountKind::OtherBot,
        false => AccountKind::Person,
    };
    Member { id, name: nick.or(user.global_name.as_deref()).unwrap_or(&user.username).to_owned(), account_kind }
}

fn role(held: Permissions) -> Role {
    if held.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD) {
        Role::Admin
    } else if held.contains(Permissions::MANAGE_MESSAGES) {
        Role::Moderator
    } else {
        Role::Member
    }
}

fn missing_permissions(held: Permissions) -> Vec<Permission> {
    let lacks = |&permission: &Permission| !held.intersects(Permissions::ADMINISTRATOR | bit(permission));
    Permission::VARIANTS.iter().copied().filter(lacks).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Builds a command that has only the required fields.
    fn sparse(kind: u8, subcommand: &serde_json::Value) -> serde_json::Value {
        json!({
            "id": "1", "application_id": "2", "type": kind, "token": "t", "guild_id": "3", "channel_id": "4",
            "member": {"user": {"id": "5", "username": "ann"}},
            "data": {"name": "hare", "options": [subcommand]},
        })
    }

    fn join() -> serde_json::Value {
        sparse(2, &json!({"type": 1, "name": "join"}))
    }

    fn read(json: &str) -> (Origin, Request) {
        let incoming =
            Incoming::read(serde_json::from_str(json).unwrap(), MemberId(2), &Directories::default()).unwrap().unwrap();
        (incoming.origin, incoming.request.unwrap())
    }

    #[test]
    fn a_subcommand_needs_no_list_of_options() {
        let (origin, request) = read(&join().to_string());
        assert_eq!(origin, Origin::Command);
        assert!(matches!(request.input, Input::Command { path, options } if path == "hare join" && options.is_empty()));
    }

    #[test]
    fn a_number_being_typed_is_text() {
        let steps = json!({"type": 4, "name": "steps", "value": 1, "focused": true});
        let (origin, request) = read(&sparse(4, &json!({"type": 1, "name": "move", "options": [steps]})).to_string());
        assert_eq!(origin, Origin::Typing("steps".into()));
        let typed = [("steps".to_owned(), Value::Text("1".into()))];
        assert!(matches!(request.input, Input::Command { options, .. } if options == typed));
    }

    #[test]
    fn permissions_may_outgrow_64_bits() {
        let mut command = join();
        command["member"]["permissions"] = (1_u128 << 70 | 1 << 5).to_string().into();
        assert_eq!(read(&command.to_string()).1.role, Role::Admin);
    }

    #[test]
    fn a_nickname_cut_in_the_middle_of_an_emoji_gives_way_to_the_username() {
        let mut command = join();
        command["member"]["nick"] = "NICK".into();
        assert_eq!(read(&command.to_string().replace("NICK", r"Ann\ud83d")).1.caller.name, "ann");
    }
}
