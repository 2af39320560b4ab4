//! Sending, editing and deleting messages, whichever route asks.

use std::{collections::HashMap, sync::Arc};

use serde_json::Value;

use crate::{
    File, Message, Row,
    check::{self, Findings},
    rest::{Error, Payload},
    state::State,
    ticket::Token,
    wire::{COMPONENTS_V2, TEXT_DISPLAY, has_flag, list, snowflake, text},
};

const BLOCKED_BY_AUTOMOD: Error = Error::new(400, 200_000, "Message was blocked by automatic moderation");
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

#[derive(Default)]
pub struct Posts {
    pub by_id: HashMap<u64, Arc<Message>>,
    /// The message that each interaction was answered with, for callback types 4 and 5.
    pub originals: HashMap<u64, u64>,
    /// What each nonce sent. Nonces belong to the author, not to a channel.
    pub nonces: HashMap<String, Arc<Message>>,
    /// How often each user has been notified in each channel.
    pub pings: HashMap<u64, HashMap<u64, usize>>,
}

impl State {
    pub fn messages_in(&self, channel: u64) -> Vec<Message> {
        let ids = self.rooms[&channel].messages.iter();
        ids.map(|id| Message::clone(&self.posts.by_id[id])).collect()
    }

    pub fn blank_message(&mut self, channel: u64, token: Option<Token>, private: bool) -> Message {
        let private = private || token.is_some_and(|token| self.forces_privacy(token));
        let origin = token.map(|token| (token.id, token.user));
        Message { id: self.new_id(), channel, private, origin, ..Message::default() }
    }

    pub fn send_message(&mut self, blank: Message, payload: &Payload) -> Result<Arc<Message>, Error> {
        let mut message = self.compose(blank, payload)?;
        if !message.private && !has_flag(&payload.json, SUPPRESS_NOTIFICATIONS) {
            message.pinged = pinged(&message.content, &payload.json["allowed_mentions"]);
            message.pinged_roles = self.pinged_roles(&message, &payload.json["allowed_mentions"]);
        }
        self.publish(message)
    }

    /// The mentionable roles that a message mentions and `allowed` lists.
    fn pinged_roles(&self, message: &Message, allowed: &Value) -> Vec<u64> {
        let is_mentionable = |id: &u64| {
            let roles = &self.guilds[&self.rooms[&message.channel].guild].roles;
            roles.get(id).is_some_and(|role| role.mentionable)
        };
        let listed = list(&allowed["roles"]).iter().filter_map(snowflake);
        listed.filter(|id| message.content.contains(&format!("<@&{id}>"))).filter(is_mentionable).collect()
    }

    /// Adds a new message to its channel, reopening an archived thread.
    pub fn publish(&mut self, message: Message) -> Result<Arc<Message>, Error> {
        let room = self.rooms.get(&message.channel).filter(|room| !room.deleted);
        let room = room.ok_or(Error::UNKNOWN_CHANNEL)?;
        if !message.private {
            if room.locked {
                return Err(Error::THREAD_LOCKED);
            }
            if room.archived {
                self.set_thread(message.channel, false, false);
            }
            self.room(message.channel).messages.insert(message.id);
        }
        for user in &message.pinged {
            *self.posts.pings.entry(*user).or_default().entry(message.channel).or_default() += 1;
        }
        Ok(self.store(message))
    }

    pub fn edit_message(&mut self, id: u64, payload: &Payload) -> Result<Arc<Message>, Error> {
        let old = Message::clone(self.changeable(id)?);
        let edited = Message { loading: false, edits: old.edits + 1, ..old };
        let edited = self.compose(edited, payload)?;
        Ok(self.store(edited))
    }

    pub fn delete_message(&mut self, id: u64) -> Result<(), Error> {
        self.changeable(id)?;
        self.remove_message(id);
        Ok(())
    }

    pub fn remove_message(&mut self, id: u64) {
        let Some(message) = self.posts.by_id.remove(&id) else { return };
        if let Some((interaction, _)) = message.origin
            && !self.config.history
            && self.posts.originals.get(&interaction) == Some(&id)
        {
            self.posts.originals.remove(&interaction);
        }
        let room = self.room(message.channel);
        room.messages.remove(&id);
        room.changed.notify_waiters();
    }

    fn changeable(&self, id: u64) -> Result<&Message, Error> {
        let message = self.posts.by_id.get(&id).ok_or(Error::UNKNOWN_MESSAGE)?;
        let room = &self.rooms[&message.channel];
        match message.private {
            false if room.locked => Err(Error::THREAD_LOCKED),
            false if room.archived => Err(Error::THREAD_ARCHIVED),
            _ => Ok(message),
        }
    }

    fn store(&mut self, message: Message) -> Arc<Message> {
        let message = Arc::new(message);
        self.posts.by_id.insert(message.id, message.clone());
        self.rooms[&message.channel].changed.notify_waiters();
        message
    }

    /// Lays a request over a message, keeping the fields that it leaves out, and checks the result.
    fn compose(&mut self, mut message: Message, payload: &Payload) -> Result<Message, Error> {
        let mut findings = Findings::default();
        check::request(payload, &message, &mut findings);
        let body = &payload.json;
        message.components_v2 |= has_flag(body, COMPONENTS_V2);
        if has_flag(body, COMPONENTS_V2) && self.config.refuses_components_v2 {
            findings.fail(Error::INVALID_BODY.at("components.0.type"));
        }
        if let Some(content) = body.get("content").filter(|_| !message.components_v2) {
            message.content = text(content).trim().to_owned();
        }
        if let Some(embeds) = body.get("embeds") {
            message.embeds = list(embeds).to_vec();
        }
        if let Some(rows) = body.get("components") {
            let (displays, rows): (Vec<&Value>, _) = list(rows).iter().partition(|row| row["type"] == TEXT_DISPLAY);
            message.rows = rows.into_iter().map(Row::parse).collect();
            if message.components_v2 {
                message.content =
                    displays.iter().map(|display| text(&display["content"])).collect::<Vec<_>>().join("\n");
            }
        }
        if let Some(kept) = body.get("attachments") {
            let listed = |id| list(kept).iter().any(|entry| snowflake(&entry["id"]) == Some(id));
            message.files.retain(|file| listed(file.id));
        }
        for upload in &payload.files {
            message.files.push(File { id: self.new_id(), ..upload.clone() });
        }
        self.resolve_emoji(&mut message, &mut findings);
        check::outcome(&message, &mut findings);
        findings.settle(self)?;
        let blocked = &self.guilds[&self.rooms[&message.channel].guild].blocked_texts;
        if !message.private && blocked.iter().any(|text| message.content.contains(text)) {
            return Err(BLOCKED_BY_AUTOMOD);
        }
        Ok(message)
    }
}

/// The users whom `content` mentions and `allowed` lets through.
fn pinged(content: &str, allowed: &Value) -> Vec<u64> {
    let all = allowed.is_null() || list(&allowed["parse"]).iter().any(|kind| kind == "users");
    let named = |user| list(&allowed["users"]).iter().any(|id| snowflake(id) == Some(user));
    let mut users = Vec::new();
    for rest in content.split("<@").skip(1) {
        let digits = rest.trim_start_matches('!').split_once('>');
        if let Some(user) = digits.and_then(|(digits, _)| digits.parse().ok())
            && (all || named(user))
            && !users.contains(&user)
        {
            users.push(user);
        }
    }
    users
}
