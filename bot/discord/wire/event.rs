//! The events that the bot acts on.

use serde::Deserialize;
use serenity::all::{GuildId, RoleId};
use twilight_model::gateway::event::GatewayEventDeserializer;

use super::interaction::{Header, Interaction};
use super::server::{Channel, Role, Server};

const INTERACTION: &str = "INTERACTION_CREATE";

pub enum Event<'a> {
    Interaction(Box<Interaction<'a>>),
    Ready(Ready),
    ServerCreated(Server),
    ServerUpdated(Server),
    ServerDeleted(Server),
    /// A role was made or changed.
    RoleUpdated(RoleUpdate),
    RoleDeleted(RoleDeletion),
    /// A channel was made or changed.
    ChannelUpdated(Channel),
    ThreadCreated(Channel),
    ThreadUpdated(Channel),
    /// The bot has gained access to some channels, and these are their threads.
    ThreadsListed(ThreadList),
    /// A channel or a thread was deleted.
    ChannelDeleted(Channel),
}

#[derive(Deserialize)]
pub struct Ready {
    /// Every server of this shard that the bot is in.
    pub guilds: Vec<Server>,
}

#[derive(Deserialize)]
pub struct RoleUpdate {
    pub guild_id: GuildId,
    pub role: Role,
}

#[derive(Deserialize)]
pub struct RoleDeletion {
    pub guild_id: GuildId,
    pub role_id: RoleId,
}

#[derive(Deserialize)]
pub struct ThreadList {
    pub guild_id: GuildId,
    pub threads: Vec<Channel>,
}

/// An event that is not as Discord documents it. The error quotes no value, because a value may be a token.
#[derive(Debug, thiserror::Error)]
#[error("Discord sent {event}, which could not be read: {field} {problem}")]
pub struct Unreadable {
    event: String,
    field: String,
    problem: &'static str,
}

#[derive(Deserialize)]
struct Frame<T> {
    d: T,
}

/// Parses a gateway frame. Returns `None` for an event that the bot does not use.
pub fn parse(frame: &str) -> Result<Option<Event<'_>>, Unreadable> {
    let envelope = GatewayEventDeserializer::from_json(frame);
    let Some(event) = envelope.as_ref().and_then(GatewayEventDeserializer::event_type) else { return Ok(None) };
    Ok(Some(match event {
        INTERACTION => Event::Interaction(payload(event, frame)?),
        "READY" => Event::Ready(payload(event, frame)?),
        "GUILD_CREATE" => Event::ServerCreated(payload(event, frame)?),
        "GUILD_UPDATE" => Event::ServerUpdated(payload(event, frame)?),
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => Event::RoleUpdated(payload(event, frame)?),
        "GUILD_ROLE_DELETE" => Event::RoleDeleted(payload(event, frame)?),
        "GUILD_DELETE" => Event::ServerDeleted(payload(event, frame)?),
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" => Event::ChannelUpdated(payload(event, frame)?),
        "THREAD_CREATE" => Event::ThreadCreated(payload(event, frame)?),
        "THREAD_LIST_SYNC" => Event::ThreadsListed(payload(event, frame)?),
        "THREAD_UPDATE" => Event::ThreadUpdated(payload(event, frame)?),
        "CHANNEL_DELETE" | "THREAD_DELETE" => Event::ChannelDeleted(payload(event, frame)?),
        _ => return Ok(None),
    }))
}

/// Reads just enough of an interaction that [`parse`] refused to be able to answer it.
pub fn parse_header(frame: &str) -> Option<Header> {
    serde_json::from_str(frame).ok().map(|Frame { d }| d)
}

fn payload<'a, T: Deserialize<'a>>(event: &str, frame: &'a str) -> Result<T, Unreadable> {
    // Tracking the path to an error is slow, so it is done only for a frame that has already failed to parse.
    serde_json::from_str(frame)
        .or_else(|_| serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(frame)))
        .map(|Frame { d }| d)
        .map_err(|error| Unreadable::new(event, &error))
}

impl Unreadable {
    /// Returns the error for an interaction that lacks a field which its kind must have.
    pub fn interaction_without(field: &str) -> Self {
        Self { event: INTERACTION.to_owned(), field: field.to_owned(), problem: "is missing" }
    }

    fn new(event: &str, error: &serde_path_to_error::Error<serde_json::Error>) -> Self {
        let path = error.path().to_string().escape_debug().to_string();
        let message = error.inner().to_string();
        let (field, problem) = match message.strip_prefix("missing field `").and_then(|rest| rest.split_once('`')) {
            Some((name, _)) => (format!("{path}.{name}").trim_start_matches('.').to_owned(), "is missing"),
            None if error.inner().is_data() => (path, "has an unexpected value"),
            None => (path, "is not valid JSON"),
        };
        Self { event: event.to_owned(), field, problem }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complaint(event: &str, payload: &str) -> String {
        let frame = format!(r#"{{"t":"{event}","s":1,"op":0,"d":{payload}}}"#);
        parse(&frame).err().expect("it is refused").to_string()
    }

    #[test]
    fn an_event_that_does_not_parse_names_its_type_and_field_and_no_value() {
        for (event, payload, said) in [
            (
                "INTERACTION_CREATE",
                r#"{"member":{"user":{"id":"secret"}}}"#,
                "d.member.user.id has an unexpected value",
            ),
            ("INTERACTION_CREATE", r#"{"id":"1","token":"secret"}"#, "d.application_id is missing"),
            ("GUILD_CREATE", r#"{"id":"1","channels":[{"id":"2"},{}]}"#, "d.channels[1].id is missing"),
            ("THREAD_DELETE", r#""secret""#, "d has an unexpected value"),
            ("READY", r#"{"guilds":[secret]}"#, "d.guilds[0] is not valid JSON"),
        ] {
            assert_eq!(complaint(event, payload), format!("Discord sent {event}, which could not be read: {said}"));
        }
    }

    #[test]
    fn an_event_that_the_bot_has_no_use_for_is_not_read_at_all() {
        for frame in [r#"{"t":"CHANNEL_PINS_UPDATE","s":1,"op":0,"d":7}"#, r#"{"t":null,"op":11}"#, "?"] {
            assert!(matches!(parse(frame), Ok(None)));
        }
    }
}
