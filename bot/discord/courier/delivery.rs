//! One attempt to bring a board's message, its ping and its thread up to date on Discord.

use std::time::Duration;

use sha2::{Digest, Sha256};
use tracing::warn;

use super::context::Context;
use super::slots::Slot;
use super::transport::{NewMessage, Transport};
use crate::app::PlaceEvent;
use crate::base::delivery::{Posted, Shown};
use crate::base::reply::{Board, PingKind, Screen};
use crate::discord::incoming::Origin;
use crate::discord::messenger::Outgoing;
use crate::discord::payload::Form;
use crate::discord::responder::{Delivered, Responder};
use crate::discord::rest::{ReplyHandle, RestError, Route, code};
use crate::discord::threads;

pub struct DeliveryAttempt<'a> {
    context: &'a Context,
    transport: &'static dyn Transport,
    slot: &'a mut Slot,
    board: &'a Board,
    shown: Shown,
}

impl<'a> DeliveryAttempt<'a> {
    pub fn new(context: &'a Context, transport: &'static dyn Transport, slot: &'a mut Slot, board: &'a Board) -> Self {
        let mut shown = slot.shown.unwrap_or(board.shown);
        // The stored version can be ahead of the slot's, because the app marks a board as shown once its channel is
        // gone.
        shown.version = shown.version.max(board.shown.version);
        Self { context, transport, slot, board, shown }
    }

    /// Shows the board as the answer to an interaction in its channel.
    pub async fn send_as_response(&mut self, responder: &mut Responder<'_>) -> Result<(), RestError> {
        let mut outgoing = Outgoing::new(&self.board.screen);
        if let Origin::Tap(tapped) = responder.origin
            && self.slot.previous_message != Some(tapped)
        {
            let known = self.slot.layout.filter(|_| self.live().is_some_and(|live| live.message == tapped));
            match responder.update(outgoing, known).await {
                Ok((handle, layout)) => {
                    self.adopt(Delivered { id: tapped, handle: Some(handle), layout, is_forced_private: false });
                    return Ok(());
                }
                Err(error) if error.needs_new_message() => outgoing = outgoing.after(&error),
                Err(error) => return Err(error),
            }
        }
        Box::pin(self.post(outgoing, Some(responder))).await
    }

    /// Updates the board without an interaction, if it is behind.
    pub async fn catch_up(mut self) -> Result<(), RestError> {
        if self.slot.needs_redraw || self.shown.version.max(self.slot.drawn) < self.board.version {
            let outgoing = Outgoing::new(&self.board.screen);
            let afresh = match self.live() {
                None => Some(outgoing),
                Some(live) => match self.edit(live, outgoing).await {
                    Ok(()) => None,
                    Err(error) if error.needs_new_message() => Some(outgoing.after(&error)),
                    Err(error) => return Err(error),
                },
            };
            // A board that is about to move into a thread is not worth a new message here.
            if let Some(outgoing) = afresh.filter(|_| self.board.thread.is_none()) {
                Box::pin(self.post(outgoing, None)).await?;
            }
        }
        self.finish().await
    }

    /// Sends the ping and opens the thread, if either is pending. The board's message must be up to date.
    pub async fn finish(mut self) -> Result<(), RestError> {
        if self.shown.version < self.board.ping_version {
            Box::pin(self.ping()).await?;
        }
        if let Some(name) = &self.board.thread {
            // Until the app knows of the thread, the board counts as behind, so a restart tries again.
            return Box::pin(self.open_thread(name)).await;
        }
        self.slot.thread_tried = false;
        self.record(Shown { version: self.shown.version.max(self.board.version), ..self.shown });
        Ok(())
    }

    async fn edit(&mut self, live: Posted, outgoing: Outgoing<'_>) -> Result<(), RestError> {
        let messenger = &self.context.messenger;
        let form = Form::Edit(self.slot.layout);
        let has_channel_routes = self.transport.has_channel_routes();
        let by_token = match self.handle() {
            None => None,
            Some(handle) => match messenger.send(Route::EditReply(&handle), form, outgoing).await {
                Err(error) if error.needs_new_message() || !(has_channel_routes || error.is_refusal()) => {
                    return Err(error);
                }
                outcome => outcome.inspect_err(|error| self.slot.drop_refused_token(error)).ok(),
            },
        };

        let sent = match by_token {
            Some(sent) => sent,
            None if has_channel_routes => messenger.send(Route::Edit(live), form, outgoing).await?,
            None => return Err(RestError::NoToken),
        };

        self.slot.drawn = self.board.version;
        self.slot.layout = Some(sent.layout);
        self.slot.needs_redraw = false;
        Ok(())
    }

    /// Posts the board as a new message, which becomes the live one.
    ///
    /// A new message that mentions the awaited player notifies them, so no separate ping is needed. A drawn board is
    /// the exception, because a push notification for a mention in Components V2 has no text.
    async fn post(&mut self, outgoing: Outgoing<'_>, responder: Option<&mut Responder<'_>>) -> Result<(), RestError> {
        let screen = outgoing.screen;
        let is_ping_owed = self.shown.version < self.board.ping_version;
        let leaves_ping = is_ping_owed
            && self.board.ping.is_some()
            && (screen.pings.is_empty()
                || self.board.ping_kind == PingKind::Separate
                || self.board.ping_kind != PingKind::Light && self.context.messenger.would_draw(outgoing).await);

        // A player who has been pinged already is not pinged again when the board is reposted.
        let silent = (leaves_ping || !is_ping_owed && !screen.pings.is_empty())
            .then(|| Screen { pings: Vec::new(), ..screen.clone() });
        let outgoing = Outgoing { screen: silent.as_ref().unwrap_or(screen), ..outgoing };

        let is_answer = responder.is_some();
        let message = match responder {
            Some(responder) => responder.public(outgoing).await?,
            None => self.send(outgoing, "board").await?,
        };

        let has_choice = self.live().is_some() || !is_answer;
        if message.is_forced_private
            && has_choice
            && self.context.table_matches(self.board.id, |it| it.members > 1).await
        {
            // Only one player sees this message. The board that the others see is still behind, or has yet to be
            // posted.
            return if is_answer { Ok(()) } else { Err(RestError::NoToken) };
        }

        self.adopt(message);
        if !leaves_ping {
            self.record(Shown { version: self.shown_up_to(), ..self.shown });
        }
        Ok(())
    }

    /// Sends a new message to the board's channel, which also reopens an archived thread.
    async fn send(&mut self, outgoing: Outgoing<'_>, purpose: &str) -> Result<Delivered, RestError> {
        let nonce = self.nonce(purpose);
        let message = NewMessage { channel: self.board.place.channel, outgoing, nonce: &nonce };
        let has_live_message = self.live().is_some();
        self.transport.send(self.context, message, has_live_message.then_some(&mut *self.slot)).await
    }

    /// Returns a nonce that is the same for every attempt to send one message, even after a restart, and differs for
    /// any other message.
    fn nonce(&self, purpose: &str) -> String {
        let Board { id, version, .. } = self.board;
        let channel = self.board.place.channel;
        let digest = Sha256::digest(format!("{purpose} {id:?} {version} {channel} {:?}", self.shown.board));
        hex::encode(&digest[..12])
    }

    /// Sends the line that pings the awaited players. The line replaces the previous one, unless it is additional.
    async fn ping(&mut self) -> Result<(), RestError> {
        let present = self.transport.member_present(self.context, self.board.place.channel);
        let is_news = |ping: &&Screen| ping.pings.iter().any(|&member| Some(member) != present);
        let replaces = self.board.ping_kind != PingKind::Additional;
        let Some((ping, live)) = self.board.ping.as_ref().filter(is_news).zip(self.live()) else {
            if replaces {
                self.remove_ping();
            }
            return Ok(());
        };

        let line = Screen { text: format!("{} {}", ping.text, self.board.place.link(live.message)), ..ping.clone() };
        let sent = match self.send(Outgoing::new(&line).plain(), "call").await {
            Err(error) if error.is_refusal() && !self.transport.retries_refused_pings() => return Ok(()),
            sent => sent?,
        };

        if !replaces {
            self.record(Shown { version: self.shown_up_to(), ..self.shown });
            return Ok(());
        }

        let ping = Some(Posted { channel: live.channel, message: sent.id });
        // The old ping is removed only now, because both requests may use one token, and two at once could overrun its
        // limit.
        if self.shown.ping != ping {
            self.remove_ping();
        }
        self.slot.ping = sent.handle;
        self.record(Shown { version: self.shown_up_to(), ping, ..self.shown });
        Ok(())
    }

    async fn open_thread(&mut self, name: &str) -> Result<(), RestError> {
        if self.slot.thread_tried {
            return Ok(());
        }
        let thread = match threads::open(&self.context.messenger.rest, self.board.place.channel, name).await {
            Ok(thread) => Some(thread),
            Err(error) if error.code() == Some(code::UNKNOWN_CHANNEL) => return Err(error),
            Err(error @ RestError::Limited { wait, .. }) if wait < Duration::from_secs(30) => return Err(error),
            // Players would rather start in the channel than wait for a thread.
            Err(error) => {
                warn!("no thread could be opened, so the game stays in the channel: {error}");
                None
            }
        };

        self.slot.thread_tried = true;
        self.context.reports.report(PlaceEvent::Thread { board: self.board.id, thread });
        Ok(())
    }

    /// Returns the board's message, unless it is an old copy in another channel.
    fn live(&self) -> Option<Posted> {
        self.shown.board.filter(|posted| posted.channel == self.board.place.channel)
    }

    fn handle(&self) -> Option<ReplyHandle> {
        self.live().and(self.slot.handle(self.context.time.now()))
    }

    /// Makes a message the live board, and removes the previous one.
    fn adopt(&mut self, Delivered { id, handle, layout, .. }: Delivered) {
        let posted = Posted { channel: self.board.place.channel, message: id };
        let old_handle = std::mem::replace(&mut self.slot.board, handle);
        self.slot.drawn = self.board.version;
        self.slot.layout = Some(layout);
        self.slot.needs_redraw = false;

        if self.shown.board == Some(posted) {
            return;
        }
        if let Some(old) = self.shown.board {
            self.slot.previous_message = Some(old.message);
            self.remove(old_handle, old);
        }
        self.record(Shown { board: Some(posted), ping: self.shown.ping.filter(|&ping| ping != posted), ..self.shown });
        // The ping links to the message that has just been removed.
        self.remove_ping();
    }

    /// Returns the version to report as shown once the board and its ping have been sent.
    fn shown_up_to(&self) -> i64 {
        self.shown.version.max(self.board.version - i64::from(self.board.thread.is_some()))
    }

    fn remove_ping(&mut self) {
        if let Some(ping) = self.shown.ping {
            let handle = self.slot.ping.take();
            self.remove(handle, ping);
            self.record(Shown { ping: None, ..self.shown });
        }
    }

    fn remove(&self, handle: Option<ReplyHandle>, message: Posted) {
        self.context.delete_message(handle, self.transport.has_channel_routes().then_some(message));
    }

    fn record(&mut self, shown: Shown) {
        if shown != self.shown {
            self.context.reports.report_shown(self.board.id, self.shown, shown);
            self.shown = shown;
            self.slot.shown = Some(shown);
        }
    }
}
