//! Routes under `/channels`, where the bot's permissions apply.

use std::sync::Arc;

use serde_json::Value;

use super::{Error, Outcome, Payload, Route, Target};
use crate::{Permission, Rule, state::State, wire};

impl State {
    pub(super) fn channel_route(&mut self, target: &Target, payload: &Payload) -> Outcome {
        let channel = target.id;
        if self.rooms.get(&channel).filter(|room| !room.deleted).ok_or(Error::UNKNOWN_CHANNEL)?.shuts_bot_out {
            return Err(Error::NO_ACCESS);
        }
        self.admit_channel_route(target.route, channel)?;
        self.need(channel, Permission::ViewChannel).or(Err(Error::NO_ACCESS))?;
        match target.route {
            Route::GetChannel => return Ok(wire::channel(&self.rooms[&channel])),
            Route::EditChannel => return self.edit_thread(channel, &payload.json),
            Route::CreateThread => return self.create_thread(channel, &payload.json),
            Route::SendMessage => return self.post(channel, payload),
            _ => {}
        }
        let message = target.message.and_then(|id| self.posts.by_id.get(&id));
        let message = message.filter(|message| message.channel == channel && !message.private);
        let id = message.ok_or(Error::UNKNOWN_MESSAGE)?.id;
        match target.route {
            Route::EditMessage => {
                self.may_attach(channel, payload)?;
                self.edit_message(id, payload).map(|message| wire::message(&message))
            }
            Route::PinMessage => {
                self.need(channel, Permission::PinMessages)?;
                self.posts.by_id.entry(id).and_modify(|message| Arc::make_mut(message).pinned = true);
                Ok(Value::Null)
            }
            Route::DeleteMessage => self.delete_message(id).map(|()| Value::Null),
            _ => {
                self.need(channel, Permission::ReadMessageHistory).or(Err(Error::NO_ACCESS))?;
                Ok(wire::message(&self.posts.by_id[&id]))
            }
        }
    }

    fn need(&self, channel: u64, permission: Permission) -> Result<(), Error> {
        match self.permissions(channel) & permission.bit() {
            0 => Err(Error::NO_PERMISSION),
            _ => Ok(()),
        }
    }

    fn may_attach(&self, channel: u64, payload: &Payload) -> Result<(), Error> {
        if !wire::list(&payload.json["embeds"]).is_empty() {
            self.need(channel, Permission::EmbedLinks)?;
        }
        if !payload.files.is_empty() {
            self.need(channel, Permission::AttachFiles)?;
        }
        Ok(())
    }

    fn post(&mut self, channel: u64, payload: &Payload) -> Outcome {
        let body = &payload.json;
        match self.rooms[&channel].parent {
            Some(_) => self.need(channel, Permission::SendMessagesInThreads)?,
            None => self.need(channel, Permission::SendMessages)?,
        }
        self.may_attach(channel, payload)?;
        if !body["message_reference"].is_null() {
            self.need(channel, Permission::ReadMessageHistory)?;
        }
        let nonce = (!body["nonce"].is_null()).then(|| wire::typed(&body["nonce"]));
        if let Some(nonce) = &nonce {
            if nonce.chars().count() > 25 {
                self.breach(Rule::Content, format!("the nonce {nonce:?} is over 25 characters"));
                return Err(Error::INVALID_BODY);
            }
            if let Some(sent) = self.posts.nonces.get(nonce).filter(|_| body["enforce_nonce"] == true) {
                return Ok(wire::message(sent));
            }
        }
        let blank = self.blank_message(channel, None, false);
        let message = self.send_message(blank, payload)?;
        if let Some(nonce) = nonce {
            // Discord, too, remembers nonces only for a while.
            if !self.config.history && self.posts.nonces.len() >= 10_000 {
                self.posts.nonces.clear();
            }
            self.posts.nonces.insert(nonce, message.clone());
        }
        Ok(wire::message(&message))
    }

    fn create_thread(&mut self, channel: u64, body: &Value) -> Outcome {
        if self.rooms[&channel].parent.is_some() {
            return Err(Error::CHANNEL_TYPE);
        }
        self.need(channel, Permission::CreatePublicThreads)?;
        let name = wire::text(&body["name"]);
        let duration = body["auto_archive_duration"].as_u64();
        if !matches!(body["type"].as_u64(), Some(10 | 11))
            || !(1..=100).contains(&name.chars().count())
            || !matches!(duration, None | Some(60 | 1440 | 4320 | 10_080))
        {
            self.breach(Rule::Protocol, format!("not a valid public thread: {body}"));
            return Err(Error::INVALID_BODY);
        }
        if (body["type"] == 10) != self.rooms[&channel].announces {
            return Err(Error::INVALID_BODY.at("type"));
        }
        let guild = self.rooms[&channel].guild;
        let thread = self.add_room_silently(guild, Some(channel), name);
        self.room(thread).life = duration.unwrap_or(1440);
        self.room(thread).is_opened_by_bot = true;
        let payload = wire::channel(&self.rooms[&thread]);
        self.announce(guild, "THREAD_CREATE", &payload);
        Ok(payload)
    }

    /// Archives or reopens a thread. Any other change needs a permission that the bot lacks.
    fn edit_thread(&mut self, channel: u64, body: &Value) -> Outcome {
        let room = &self.rooms[&channel];
        if room.locked {
            return Err(Error::THREAD_LOCKED);
        }
        let archived = body["archived"].as_bool().filter(|_| room.parent.is_some() && body["locked"] != true);
        self.set_thread(channel, archived.ok_or(Error::NO_PERMISSION)?, false);
        Ok(wire::channel(&self.rooms[&channel]))
    }
}
