//! Discord's JSON. Payloads are whole, so that serenity's strict models read them too.

use serde_json::{Value, json};

use crate::{
    BOT_ID, Button, Config, MenuOption, Message, Permission, Row,
    state::{Person, Presence, RoleEntry, Room, State},
};

pub const EPHEMERAL: u64 = 1 << 6;
pub const COMPONENTS_V2: u64 = 1 << 15;
pub const TEXT_DISPLAY: u64 = 10;
const OBFUSCATED: u64 = 1 << 17;
const LOADING: u64 = 1 << 7;
const SOME_TIME: &str = "2024-01-01T00:00:00.000000+00:00";
const BOT_NAME: &str = "Menagerie";

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// An id, which clients send as a string or as a number.
pub fn snowflake(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| text(value).parse().ok())
}

/// A string or a number as it would be typed.
pub fn typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub fn has_flag(body: &Value, flag: u64) -> bool {
    body["flags"].as_u64().is_some_and(|flags| flags & flag != 0)
}

pub fn bot() -> Person {
    Person { bot: true, ..Person::new(BOT_ID, BOT_NAME) }
}

pub fn user(person: &Person) -> Value {
    let username = if person.bot { person.name.clone() } else { format!("user{}", person.id) };
    json!({
        "id": person.id.to_string(), "username": username, "discriminator": "0",
        "global_name": (!person.bot).then_some(&person.name), "avatar": null, "bot": person.bot,
    })
}

/// A member without its user, as in `resolved`.
pub fn partial_member(person: &Person) -> Value {
    let roles: Value = person.roles.iter().map(u64::to_string).collect();
    json!({
        "nick": null, "roles": roles, "joined_at": SOME_TIME, "deaf": false, "mute": false,
        "flags": 0, "pending": false, "permissions": person.permissions.to_string(),
    })
}

pub fn member(person: &Person) -> Value {
    let mut member = partial_member(person);
    member["user"] = user(person);
    member
}

pub fn application(config: &Config) -> Value {
    let mut installs = json!({"0": {"oauth2_install_params": {"scopes": config.install_scopes, "permissions": "0"}}});
    if config.user_installs {
        installs["1"] = json!({});
    }
    json!({
        "id": config.application.to_string(), "name": BOT_NAME, "icon": null, "description": "",
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "0".repeat(64),
        "flags": 0, "team": null, "bot": user(&bot()), "integration_types_config": installs,
    })
}

pub fn role(role: &RoleEntry) -> Value {
    json!({
        "id": role.id.to_string(), "name": role.name, "color": 0, "colors": {"primary_color": 0},
        "hoist": false, "managed": false, "mentionable": role.mentionable, "position": role.position,
        "flags": 0, "permissions": role.permissions.to_string(),
    })
}

pub fn role_event(guild: u64, entry: &RoleEntry) -> Value {
    json!({"guild_id": guild.to_string(), "role": role(entry)})
}

pub fn channel(room: &Room) -> Value {
    let mut channel = json!({
        "id": room.id.to_string(), "guild_id": room.guild.to_string(), "type": if room.announces { 5 } else { 0 },
        "name": room.name, "position": 0, "flags": 0, "parent_id": room.category.map(|id| id.to_string()),
    });
    if room.parent.is_none() {
        channel["permission_overwrites"] = room.overwrites.values().cloned().collect();
    }
    if room.is_obfuscated {
        let hides = json!({"id": room.guild.to_string(), "type": 0, "allow": "0", "deny": "1024"});
        channel["name"] = json!("___hidden___");
        channel["flags"] = json!(OBFUSCATED);
        channel["permission_overwrites"] = json!([hides]);
    }
    if room.is_category {
        channel["type"] = json!(4);
    }
    if let Some(parent) = room.parent {
        channel["type"] = json!(if room.shuts_bot_out { 12 } else { 11 - u8::from(room.announces) });
        channel["parent_id"] = json!(parent.to_string());
        channel["owner_id"] = json!(if room.is_opened_by_bot { BOT_ID } else { 1 }.to_string());
        channel["thread_metadata"] = json!({
            "archived": room.archived, "locked": room.locked,
            "auto_archive_duration": room.life, "archive_timestamp": SOME_TIME,
        });
    }
    channel
}

pub fn guild(state: &State, id: u64) -> Value {
    let guild = &state.guilds[&id];
    let rooms = |threads: bool| -> Vec<Value> {
        let rooms = guild.rooms.iter().map(|id| &state.rooms[id]);
        let open = rooms.filter(|room| !room.deleted && !room.archived && !room.shuts_bot_out);
        open.filter(|room| room.parent.is_some() == threads).map(channel).collect()
    };
    let roles: Value = guild.roles.values().map(role).collect();
    json!({
        "id": id.to_string(), "name": guild.name, "owner_id": "1", "preferred_locale": guild.locale,
        "verification_level": 0, "default_message_notifications": 1, "explicit_content_filter": 0,
        "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0,
        "system_channel_id": guild.system_channel.map(|id| id.to_string()),
        "premium_progress_bar_enabled": false, "joined_at": SOME_TIME, "large": false,
        "unavailable": false, "member_count": guild.people.len(), "members": [member(&bot())],
        "roles": roles, "channels": rooms(false), "threads": rooms(true),
        "emojis": [], "stickers": [], "features": [], "voice_states": [], "presences": [],
        "stage_instances": [], "guild_scheduled_events": [],
    })
}

pub fn message(message: &Message) -> Value {
    let flags = u64::from(message.private) * EPHEMERAL
        + u64::from(message.loading) * LOADING
        + u64::from(message.components_v2) * COMPONENTS_V2;
    let display = message.components_v2.then(|| json!({"type": TEXT_DISPLAY, "id": 1, "content": message.content}));
    let attachments = message.files.iter().map(|file| {
        let url = format!("https://cdn.invalid/{}", file.id);
        json!({
            "id": file.id.to_string(), "filename": file.name, "size": file.bytes.len(),
            "url": url, "proxy_url": url,
        })
    });
    let mut value = json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": 0,
        "content": if message.components_v2 { "" } else { &message.content }, "embeds": message.embeds, "flags": flags,
        "timestamp": SOME_TIME, "edited_timestamp": (message.edits > 0).then_some(SOME_TIME),
        "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
    });
    // Large parts are moved in afterwards, as `json!` would copy them.
    value["author"] = user(&bot());
    value["attachments"] = attachments.collect();
    value["components"] = display.into_iter().chain(message.rows.iter().map(row)).collect();
    value
}

fn row(row: &Row) -> Value {
    let button = |button: &Button| {
        let base = json!({"type": 2, "style": button.style, "disabled": button.disabled});
        let texts = [("custom_id", &button.custom_id), ("label", &button.label), ("url", &button.url)];
        fill(base, &texts, &button.emoji)
    };
    let option = |option: &MenuOption| {
        let base = json!({"label": option.label, "value": option.value});
        fill(base, &[("description", &option.description)], &option.emoji)
    };
    let mut value = json!({"type": 1});
    value["components"] = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(menu) => {
            let mut base = json!({"type": 3, "custom_id": menu.custom_id, "disabled": menu.disabled});
            base["options"] = menu.options.iter().map(option).collect();
            Value::Array(vec![fill(base, &[("placeholder", &menu.placeholder)], "")])
        }
    };
    value
}

/// Adds the optional fields that are not empty.
fn fill(mut object: Value, texts: &[(&str, &String)], emoji: &str) -> Value {
    for (key, text) in texts.iter().filter(|(_, text)| !text.is_empty()) {
        object[key] = json!(text);
    }
    if let Some((_, name, id)) = crate::custom_emoji::tags(emoji).next() {
        object["emoji"] = json!({"name": name, "id": id.to_string()});
    } else if !emoji.is_empty() {
        object["emoji"] = json!({"name": emoji});
    }
    object
}

/// An interaction without its id, token, type and data.
pub fn interaction(state: &State, channel_id: u64, user: u64) -> Value {
    let room = &state.rooms[&channel_id];
    let guild = &state.guilds[&room.guild];
    let person = &guild.people[&user];
    let without_bot = Permission::AttachFiles.bit() | Permission::EmbedLinks.bit();
    let permissions = if guild.presence == Presence::Joined { state.permissions(channel_id) } else { without_bot };
    let mut value = json!({
        "application_id": BOT_ID.to_string(), "version": 1, "context": guild.presence.context(),
        "channel_id": channel_id.to_string(), "app_permissions": permissions.to_string(),
        "locale": person.locale, "entitlements": [],
        "authorizing_integration_owners": state.authorizers(channel_id, user),
        "attachment_size_limit": crate::check::FILE_LIMIT,
    });
    if guild.presence.context() != 0 {
        value["user"] = self::user(person);
        value["channel"] = json!({"id": channel_id.to_string(), "type": 1});
        return value;
    }
    let held = person.roles.iter().fold(person.permissions, |held, role| held | guild.roles[role].permissions);
    value["guild_id"] = json!(room.guild.to_string());
    value["guild"] = json!({"id": room.guild.to_string(), "locale": guild.locale, "features": []});
    value["guild_locale"] = json!(guild.locale);
    value["member"] = member(person);
    value["member"]["permissions"] = json!(held.to_string());
    value["channel"] = channel(room);
    value
}
