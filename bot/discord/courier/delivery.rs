//! One attempt to make Discord show what a board says: its message, its ping and its thread.

use std::time::Duration;

use sha2::{Digest, Sha256};
use tracing::warn;

use super::outbox::Outbox;
use super::slots::Slot;
use crate::app::PlaceEvent;
use crate::base::delivery::{Posted, Shown};
use crate::base::reply::{Board, PingKind, Screen};
use crate::discord::incoming::Origin;
use crate::discord::messenger::Outgoing;
use crate::discord::payload::Form;
use crate::discord::responder::{Delivered, Responder, follow_up};
use crate::discord::rest::{ReplyHandle, RestError, Route, code};
use crate::discord::threads;

pub struct DeliveryAttempt<'a> {
    outbox: &'a Outbox,
    slot: &'a mut Slot,
    board: &'a Board,
    shown: Shown,
}

impl<'a> DeliveryAttempt<'a> {
    pub fn new(outbox: &'a Outbox, slot: &'a mut Slot, board: &'a Board) -> Self {
        let mut shown = slot.shown.unwrap_or(board.shown);
        // The core itself counts a board as shown once its channel is gone.
        shown.version = shown.version.max(board.shown.version);
        Self { outbox, slot, board, shown }
    }

    /// Shows the board as the answer to an interaction in its channel.
    pub async fn answer(&mut self, responder: &mut Responder<'_>) -> Result<(), RestError> {
        let mut outgoing = Outgoing::new(&self.board.screen);
        if let Origin::Tap(tapped) = responder.origin
            && self.slot.retired != Some(tapped)
        {
            let known = self.slot.layout.filter(|_| self.live().is_some_and(|live| live.message == tapped));
            match responder.update(outgoing, known).await {
                Ok((handle, layout)) => {
                    self.adopt(Delivered { id: tapped, handle: Some(handle), layout, is_muted: false });
                    return Ok(());
                }
                Err(error) if error.needs_new_message() => outgoing = outgoing.after(&error),
                Err(error) => return Err(error),
            }
        }
        Box::pin(self.post(outgoing, Some(responder))).await
    }

    /// Shows the board unasked, if it is behind.
    pub async fn catch_up(mut self) -> Result<(), RestError> {
        if self.slot.spoilt || self.shown.version.max(self.slot.drawn) < self.board.version {
            let outgoing = Outgoing::new(&self.board.screen);
            let afresh = match self.live() {
                None => Some(outgoing),
                Some(live) => match self.edit(live, outgoing).await {
                    Ok(()) => None,
                    Err(error) if error.needs_new_message() => Some(outgoing.after(&error)),
                    Err(error) => return Err(error),
                },
            };
            // A signpost is not worth a new message.
            if let Some(outgoing) = afresh.filter(|_| self.board.thread.is_none()) {
                Box::pin(self.post(outgoing, None)).await?;
            }
        }
        self.finish().await
    }

    /// Does what is left once the board's message is up to date.
    pub async fn finish(mut self) -> Result<(), RestError> {
        if self.shown.version < self.board.ping_version {
            Box::pin(self.ping()).await?;
        }
        if let Some(name) = &self.board.thread {
            // Until the core knows of the thread the board counts as behind, so a restart tries again.
            return Box::pin(self.open_thread(name)).await;
        }
        self.slot.thread_tried = false;
        self.record(Shown { version: self.shown.version.max(self.board.version), ..self.shown });
        Ok(())
    }

    async fn edit(&mut self, live: Posted, outgoing: Outgoing<'_>) -> Result<(), RestError> {
        let (messenger, form) = (&self.outbox.messenger, Form::Edit(self.slot.layout));
        let has_other_way = self.board.place.lets_bot_in();
        let by_token = match self.handle() {
            None => None,
            Some(handle) => match messenger.send(Route::EditReply(&handle), form, outgoing).await {
                Err(error) if error.needs_new_message() || !(has_other_way || error.is_refusal()) => return Err(error),
                outcome => outcome.inspect_err(|error| self.distrust_token(error)).ok(),
            },
        };
        let sent = match by_token {
            Some(sent) => sent,
            None if has_other_way => messenger.send(Route::Edit(live), form, outgoing).await?,
            None => return Err(RestError::NoToken),
        };
        (self.slot.drawn, self.slot.layout, self.slot.spoilt) = (self.board.version, Some(sent.layout), false);
        Ok(())
    }

    /// Shows the board as a new message, which is the live one from now on.
    ///
    /// If that message mentions whoever is to be told, it notifies them, so that no ping is owed. But the push for a mention in Components V2
    /// has no words, so a drawn board leaves it to the ping's own line.
    async fn post(&mut self, outgoing: Outgoing<'_>, responder: Option<&mut Responder<'_>>) -> Result<(), RestError> {
        let (screen, is_owed) = (outgoing.screen, self.shown.version < self.board.ping_version);
        let leaves_it = is_owed
            && self.board.ping.is_some()
            && (screen.pings.is_empty()
                || self.board.ping_kind != PingKind::Light && self.outbox.messenger.would_draw(outgoing).await);
        // Whoever has been told must not be pestered because the board is shown again.
        let silent =
            (leaves_it || !is_owed && !screen.pings.is_empty()).then(|| Screen { pings: Vec::new(), ..screen.clone() });
        let outgoing = Outgoing { screen: silent.as_ref().unwrap_or(screen), ..outgoing };
        let is_answer = responder.is_some();
        let message = match responder {
            Some(responder) => responder.public(outgoing).await?,
            None => self.send(outgoing, "board").await?,
        };
        let has_choice = self.live().is_some() || !is_answer;
        if message.is_muted && has_choice && self.outbox.table_is(self.board.id, |it| it.members > 1).await {
            // It is one player's copy. The board that the others can see is still behind, or yet to be posted.
            return if is_answer { Ok(()) } else { Err(RestError::NoToken) };
        }
        self.adopt(message);
        if !leaves_it {
            self.record(Shown { version: self.shown_up_to(), ..self.shown });
        }
        Ok(())
    }

    /// Sends a new message to the board's channel, which also reopens an archived thread.
    async fn send(&mut self, outgoing: Outgoing<'_>, purpose: &str) -> Result<Delivered, RestError> {
        if self.board.place.is_direct() {
            return self.outbox.follow_up_in(self.board.place.channel, outgoing).await;
        }
        let messenger = &self.outbox.messenger;
        if let Some(handle) = self.handle() {
            match follow_up(messenger, &handle.token, outgoing).await {
                Ok(message) => return Ok(message),
                Err(error) => self.distrust_token(&error),
            }
        }
        let (route, nonce) = (Route::Send(self.board.place.channel), self.nonce(purpose));
        let sent = messenger.send(route, Form::Public, Outgoing { nonce: Some(&nonce), ..outgoing }).await?;
        Ok(Delivered { id: sent.message_id()?, handle: None, layout: sent.layout, is_muted: false })
    }

    /// The same for every try at one message, even by the next process, and different for any other.
    fn nonce(&self, purpose: &str) -> String {
        let (Board { id, version, .. }, channel) = (self.board, self.board.place.channel);
        let digest = Sha256::digest(format!("{purpose} {id:?} {version} {channel} {:?}", self.shown.board));
        hex::encode(&digest[..12])
    }

    /// Sends the line that notifies, in place of the last unless it is an aside.
    async fn ping(&mut self) -> Result<(), RestError> {
        let last_here = self.outbox.conversations.last_member(self.board.place.channel);
        let is_news = |ping: &&Screen| ping.pings.iter().any(|&member| Some(member) != last_here);
        let replaces = self.board.ping_kind != PingKind::Aside;
        let Some((ping, live)) = self.board.ping.as_ref().filter(is_news).zip(self.live()) else {
            if replaces {
                self.remove_ping();
            }
            return Ok(());
        };
        let line = Screen { text: format!("{} {}", ping.text, self.board.place.link(live.message)), ..ping.clone() };
        let sent = match self.send(Outgoing::new(&line).plain(), "call").await {
            // By the next interaction it would be old news.
            Err(error) if self.board.place.is_direct() && error.is_refusal() => return Ok(()),
            sent => sent?,
        };
        if !replaces {
            self.record(Shown { version: self.shown_up_to(), ..self.shown });
            return Ok(());
        }
        let ping = Some(Posted { channel: live.channel, message: sent.id });
        // Only now, since both may go by one token, and two requests at once could overrun its limit.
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
        let thread = match threads::open(&self.outbox.messenger.rest, self.board.place.channel, name).await {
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
        self.outbox.reports.report(PlaceEvent::Thread { board: self.board.id, thread });
        Ok(())
    }

    /// The board's message, unless it is an old copy in another channel.
    fn live(&self) -> Option<Posted> {
        self.shown.board.filter(|posted| posted.channel == self.board.place.channel)
    }

    fn handle(&self) -> Option<ReplyHandle> {
        self.live().and(self.slot.handle(self.outbox.time.now()))
    }

    /// Whatever a token was refused, the channel route has the last word on it.
    fn distrust_token(&mut self, error: &RestError) {
        if error.is_refusal() {
            self.slot.board = None;
        }
    }

    /// Makes a message the live board, and removes the previous one.
    fn adopt(&mut self, Delivered { id, handle, layout, .. }: Delivered) {
        let posted = Posted { channel: self.board.place.channel, message: id };
        let old_handle = std::mem::replace(&mut self.slot.board, handle);
        (self.slot.drawn, self.slot.layout, self.slot.spoilt) = (self.board.version, Some(layout), false);
        if self.shown.board == Some(posted) {
            return;
        }
        if let Some(old) = self.shown.board {
            self.slot.retired = Some(old.message);
            self.remove(old_handle, old);
        }
        self.record(Shown { board: Some(posted), ping: self.shown.ping.filter(|&ping| ping != posted), ..self.shown });
        // It links to the message that has just gone.
        self.remove_ping();
    }

    /// The version to report once the board and its ping are out.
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
        self.outbox.remove(handle, self.board.place.lets_bot_in().then_some(message));
    }

    fn record(&mut self, shown: Shown) {
        if shown != self.shown {
            self.outbox.reports.note(self.board.id, self.shown, shown);
            self.shown = shown;
            self.slot.shown = Some(shown);
        }
    }
}
