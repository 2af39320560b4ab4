//! serenity's interactions as the core's requests.

use serenity::all as dc;
use serenity::all::{CommandDataOptionValue as Given, ComponentInteractionDataKind, Interaction, Permissions};
use strum::VariantArray;

use super::identity::bit;
use crate::ids::{ChannelId, MemberId, MessageId, RequestId, ServerId};
use crate::request::{Input, Member, Nature, Permission, Request, Role, Value};
use crate::words::Language;

/// What the member did, which decides how it can be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Command,
    /// A tap on this public message.
    Tap(MessageId),
    PrivateTap,
    /// Typing in the option of this name.
    Typing(String),
}

pub struct Incoming {
    pub id: RequestId,
    pub origin: Origin,
    pub language: Language,
    /// `None` outside a server.
    pub request: Option<Request>,
}

/// The fields that commands and taps share, though serenity gives them no common type.
macro_rules! incoming {
    ($event:ident, $origin:expr, $input:expr, $bot:expr) => {{
        let (id, language) = (RequestId($event.id.into()), Language::closest(&$event.locale));
        let request = $event.guild_id.zip($event.member.as_ref()).map(|(server, member)| Request {
            id: Some(id),
            server: ServerId(server.into()),
            channel: ChannelId($event.channel_id.into()),
            parent: $event.channel.as_ref().and_then(parent),
            caller: self::member(&member.user, member.nick.as_deref(), $bot),
            role: role(member.permissions.unwrap_or_default()),
            language,
            server_language: $event.guild_locale.as_deref().map(Language::closest).unwrap_or_default(),
            missing: $event.app_permissions.map(missing).unwrap_or_default(),
            input: $input,
        });
        Incoming { id, origin: $origin, language, request }
    }};
}

/// `None` for a kind of interaction that the bot never asks for.
pub fn read(interaction: &Interaction, bot: MemberId) -> Option<Incoming> {
    match interaction {
        Interaction::Command(event) => Some(incoming!(event, Origin::Command, command(&event.data, bot), bot)),
        Interaction::Autocomplete(event) => {
            let focused = event.data.autocomplete().map(|option| option.name.to_owned()).unwrap_or_default();
            Some(incoming!(event, Origin::Typing(focused), command(&event.data, bot), bot))
        }
        Interaction::Component(event) => {
            let private = event.message.flags.is_some_and(|flags| flags.contains(dc::MessageFlags::EPHEMERAL));
            let origin = if private { Origin::PrivateTap } else { Origin::Tap(MessageId(event.message.id.into())) };
            let choice = match &event.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
                _ => None,
            };
            Some(incoming!(event, origin, Input::Tap { id: event.data.custom_id.clone(), choice, private }, bot))
        }
        _ => None,
    }
}

fn command(data: &dc::CommandData, bot: MemberId) -> Input {
    let (path, given) = match data.options.first().map(|first| (&first.name, &first.value)) {
        Some((name, Given::SubCommand(options))) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    let value = |given: &Given| match given {
        Given::String(text) | Given::Autocomplete { value: text, .. } => Some(Value::Text(text.clone())),
        Given::Integer(number) => Some(Value::Integer(*number)),
        Given::Boolean(flag) => Some(Value::Flag(*flag)),
        Given::Channel(id) => Some(Value::Channel(ChannelId((*id).into()))),
        Given::User(id) => {
            let nick = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
            Some(Value::Member(member(data.resolved.users.get(id)?, nick, bot)))
        }
        _ => None,
    };
    let options = given.iter().filter_map(|option| Some((option.name.clone(), value(&option.value)?)));
    Input::Command { path, options: options.collect() }
}

fn member(user: &dc::User, nick: Option<&str>, bot: MemberId) -> Member {
    let id = MemberId(user.id.into());
    let nature = match user.bot {
        _ if id == bot => Nature::ThisBot,
        true => Nature::OtherBot,
        false => Nature::Person,
    };
    Member { id, name: nick.unwrap_or(user.display_name()).to_owned(), nature }
}

/// An ordinary channel has a parent too, but that is its category.
fn parent(channel: &dc::PartialChannel) -> Option<ChannelId> {
    use dc::ChannelType::{NewsThread, PrivateThread, PublicThread};
    let is_thread = matches!(channel.kind, PublicThread | PrivateThread | NewsThread);
    channel.parent_id.filter(|_| is_thread).map(|id| ChannelId(id.into()))
}

fn role(held: Permissions) -> Role {
    if held.administrator() || held.manage_guild() {
        Role::Admin
    } else if held.manage_messages() {
        Role::Moderator
    } else {
        Role::Member
    }
}

fn missing(held: Permissions) -> Vec<Permission> {
    let lacks = |&permission: &Permission| !held.administrator() && !held.contains(bit(permission));
    Permission::VARIANTS.iter().copied().filter(lacks).collect()
}

/// Reads an interaction that serenity could not, by filling in fields that it insists on and the bot never uses.
pub fn mend(mut raw: serde_json::Value) -> Option<Interaction> {
    use serde_json::{Value, json};
    let fields = raw.as_object_mut()?;
    fields.insert("entitlements".into(), json!([]));
    fields.entry("locale").or_insert(json!("en-US"));
    fields.entry("attachment_size_limit").or_insert(json!(0));
    if let Some(subcommand) = raw.pointer_mut("/data/options/0").and_then(Value::as_object_mut) {
        subcommand.entry("options").or_insert(json!([]));
    }
    // What is being typed into an integer option may come as a number.
    let options = raw.pointer_mut("/data/options/0/options").and_then(Value::as_array_mut);
    for option in
        options.into_iter().flatten().filter(|option| option["focused"] == true && option["value"].is_number())
    {
        option["value"] = option["value"].to_string().into();
    }
    serde_json::from_value(raw).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn sparse(kind: u8, subcommand: serde_json::Value) -> serde_json::Value {
        json!({
            "id": "1", "application_id": "2", "type": kind, "token": "t", "version": 1, "guild_id": "3", "channel_id": "4",
            "member": {"user": {"id": "5", "username": "ann"}, "roles": [], "deaf": false, "mute": false, "flags": 0},
            "data": {"id": "6", "type": 1, "name": "hare", "options": [subcommand]},
        })
    }

    fn input(raw: serde_json::Value) -> (Origin, String, Vec<(String, Value)>) {
        assert!(serde_json::from_value::<Interaction>(raw.clone()).is_err());
        let incoming = read(&mend(raw).unwrap(), MemberId(2)).unwrap();
        let Input::Command { path, options } = incoming.request.unwrap().input else { panic!("not a command") };
        (incoming.origin, path, options)
    }

    #[test]
    fn an_interaction_that_lacks_unused_fields_is_still_read() {
        let raw = sparse(2, json!({"type": 1, "name": "join"}));
        assert_eq!(input(raw), (Origin::Command, "hare join".into(), vec![]));
    }

    #[test]
    fn a_number_being_typed_is_text() {
        let steps = json!({"type": 4, "name": "steps", "value": 1, "focused": true});
        let (origin, _, options) = input(sparse(4, json!({"type": 1, "name": "move", "options": [steps]})));
        assert_eq!(origin, Origin::Typing("steps".into()));
        assert_eq!(options, [("steps".into(), Value::Text("1".into()))]);
    }
}
