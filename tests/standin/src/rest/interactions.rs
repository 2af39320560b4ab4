//! Routes that go by an interaction's token: the first response and the webhook.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Error, Outcome, Payload, Route, Target};
use crate::{
    BOT_ID, Choice, Message, Response, ResponseKind, Rule, check,
    state::State,
    ticket::{Kind, Ticket, Token},
    wire::{self, EPHEMERAL, has_flag},
};

impl State {
    pub(super) fn callback(&mut self, target: &Target, payload: &mut Payload, with_response: bool) -> Outcome {
        let token = Token::decode(target.token).filter(|token| token.id == target.id);
        let token = token.ok_or(Error::UNKNOWN_INTERACTION)?;
        let Some(ticket) = self.tickets.by_id.get(&token.id).cloned() else {
            // Only answered interactions are forgotten.
            self.breach(Rule::AnsweredTwice, "an old interaction");
            return Err(Error::ACKNOWLEDGED);
        };
        // Waiters that wake now read the progress only once this request has written it.
        let mut progress = ticket.progress();
        ticket.changed.notify_waiters();
        if progress.response.is_some() {
            progress.repeats += 1;
            if progress.repeats > progress.spare_callbacks {
                self.breach(Rule::AnsweredTwice, &ticket.what);
            }
            return Err(Error::ACKNOWLEDGED);
        }
        let latency = progress.sent.elapsed();
        if latency > self.config.response_deadline {
            if !progress.is_exempt {
                self.breach(Rule::AnsweredLate, format!("{} after {latency:?}", ticket.what));
            }
            return Err(Error::UNKNOWN_INTERACTION);
        }
        // A refused attempt is either a breach already or not the bot's fault.
        let (kind, message) = self.first_response(&ticket, payload).inspect_err(|_| progress.is_exempt = true)?;
        progress.response = Some(Response { kind, latency });
        progress.shown.extend(message.clone().filter(|message| !message.loading));
        let choices = wire::list(&payload.json["data"]["choices"])
            .iter()
            .map(|choice| Choice { name: wire::typed(&choice["name"]), value: wire::typed(&choice["value"]) });
        progress.choices = choices.collect();
        Ok(if with_response { receipt(&ticket, kind, message.as_deref()) } else { Value::Null })
    }

    fn first_response(
        &mut self,
        ticket: &Ticket,
        payload: &mut Payload,
    ) -> Result<(ResponseKind, Option<Arc<Message>>), Error> {
        let kind = match (payload.json["type"].as_u64(), ticket.kind) {
            (Some(4), Kind::Command | Kind::Component) => ResponseKind::Message,
            (Some(5), Kind::Command | Kind::Component) => ResponseKind::DeferredMessage,
            (Some(6), Kind::Component) => ResponseKind::DeferredUpdate,
            (Some(7), Kind::Component) => ResponseKind::Update,
            (Some(8), Kind::Autocomplete) => ResponseKind::Autocomplete,
            _ => {
                self.breach(Rule::CallbackType, format!("type {} for {}", payload.json["type"], ticket.what));
                return Err(Error::INVALID_BODY);
            }
        };
        // The message is lent out of the envelope, which the request log wants whole.
        let data = Payload { json: payload.json["data"].take(), files: payload.files.clone(), bytes: payload.bytes };
        let shown = self.show(kind, ticket.token, &data);
        payload.json["data"] = data.json;
        Ok((kind, shown?))
    }

    fn show(&mut self, kind: ResponseKind, token: Token, data: &Payload) -> Result<Option<Arc<Message>>, Error> {
        let blank = self.blank_message(token.channel, Some(token), has_flag(&data.json, EPHEMERAL));
        if kind == ResponseKind::DeferredMessage && has_flag(&data.json, wire::COMPONENTS_V2) {
            self.breach(Rule::Layout, "a deferral cannot carry the flag");
            return Err(Error::INVALID_BODY.at("data.flags"));
        }
        let message = match kind {
            ResponseKind::Message => self.send_message(blank, data)?,
            ResponseKind::DeferredMessage => self.publish(Message { loading: true, ..blank })?,
            ResponseKind::DeferredUpdate => return Ok(None),
            ResponseKind::Update => return self.edit_message(token.tapped, data).map(Some),
            ResponseKind::Autocomplete => {
                return check::autocomplete(&data.json["choices"]).settle(self).map(|()| None);
            }
        };
        self.posts.originals.insert(token.id, message.id);
        Ok(Some(message))
    }

    pub(super) fn webhook(&mut self, target: &Target, payload: &Payload) -> Outcome {
        let token = Token::decode(target.token).filter(|token| !self.tickets.expired(*token));
        let token = token.ok_or(Error::TOKEN_EXPIRED)?;
        let ticket = self.tickets.by_id.get(&token.id).cloned();
        let open = |ticket: &Arc<Ticket>| ticket.kind != Kind::Autocomplete && ticket.progress().response.is_some();
        if target.id != BOT_ID || !ticket.as_ref().is_none_or(open) {
            return Err(Error::UNKNOWN_WEBHOOK);
        }
        self.rooms.get(&token.channel).filter(|room| !room.deleted).ok_or(Error::UNKNOWN_CHANNEL)?;
        let original = self.posts.originals.get(&token.id).copied().unwrap_or(token.tapped);

        let message = if target.route == Route::FollowUp {
            if let Some(ticket) = &ticket {
                self.admit_follow_up(ticket)?;
            }
            self.follow_up(token, original, payload)?
        } else {
            let owned = |message: &&Arc<Message>| {
                message.id == original || message.origin.is_some_and(|(id, _)| id == token.id)
            };
            let message = self.posts.by_id.get(&target.message.unwrap_or(original)).filter(owned);
            let message = message.ok_or(Error::UNKNOWN_MESSAGE)?;
            match target.route {
                Route::EditReply => self.edit_message(message.id, payload)?,
                Route::DeleteReply => return self.delete_message(message.id).map(|()| Value::Null),
                _ => return Ok(wire::message(message)),
            }
        };
        if let Some(ticket) = ticket {
            let mut progress = ticket.progress();
            if progress.shown.iter().all(|shown| shown.id != message.id) {
                progress.shown.push(message.clone());
                ticket.changed.notify_waiters();
            }
        }
        Ok(wire::message(&message))
    }

    fn follow_up(&mut self, token: Token, original: u64, payload: &Payload) -> Result<Arc<Message>, Error> {
        // Straight after a deferral it fills the placeholder, whose privacy is already fixed.
        if self.posts.by_id.get(&original).is_some_and(|message| message.loading) {
            return self.edit_message(original, payload);
        }
        let blank = self.blank_message(token.channel, Some(token), has_flag(&payload.json, EPHEMERAL));
        self.send_message(blank, payload)
    }
}

/// The answer to a callback with `with_response=true`.
fn receipt(ticket: &Ticket, kind: ResponseKind, message: Option<&Message>) -> Value {
    let mut receipt = json!({
        "interaction": {"id": ticket.token.id.to_string(), "type": ticket.kind as u8},
        "resource": {"type": kind as u8},
    });
    if let Some(message) = message {
        receipt["interaction"]["response_message_id"] = json!(message.id.to_string());
        receipt["interaction"]["response_message_loading"] = json!(message.loading);
        receipt["interaction"]["response_message_ephemeral"] = json!(message.private);
        // Discord documents `resource.message` for types 4 and 7 only.
        if !message.loading {
            receipt["resource"]["message"] = wire::message(message);
        }
    }
    receipt
}
