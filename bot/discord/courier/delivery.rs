//! One attempt to make Discord show what a board says: its message, its ping and its thread.

use std::time::Duration;

use sha2::{Digest, Sha256};
use tokio::time::sleep;
use tracing::{Instrument, debug, warn};

use super::Courier;
use super::slots::Slot;
use crate::app::PlaceEvent;
use crate::delivery::{Posted, Shown};
use crate::discord::exchange::{Exchange, follow_up};
use crate::discord::identity::Identified;
use crate::discord::incoming::Origin;
use crate::discord::payload::{self, Form};
use crate::discord::rest::{Access, Failure, Rest, Route, code};
use crate::discord::retry::backoff;
use crate::ids::{ChannelId, MessageId};
use crate::reply::{Board, Screen};

const REMOVAL_TRIES: u32 = 8;

pub struct Delivery<'a> {
    courier: &'a Courier,
    slot: &'a mut Slot,
    board: &'a Board,
    shown: Shown,
}

impl<'a> Delivery<'a> {
    pub fn new(courier: &'a Courier, slot: &'a mut Slot, board: &'a Board) -> Self {
        let mut shown = slot.shown.unwrap_or(board.shown);
        // The core itself counts a board as shown once its channel is gone.
        shown.version = shown.version.max(board.shown.version);
        Self { courier, slot, board, shown }
    }

    /// Shows the board as the answer to an interaction in its channel.
    pub async fn answer(&mut self, exchange: &mut Exchange<'_>) -> Result<(), Failure> {
        if let Origin::Tap(tapped) = exchange.origin
            && self.slot.retired != Some(tapped)
        {
            match exchange.update(&self.board.screen).await {
                Ok(access) => {
                    self.adopt(tapped, Some(access));
                    return Ok(());
                }
                Err(failure) if failure.needs_new_message() => {}
                Err(failure) => return Err(failure),
            }
        }
        let (message, access) = Box::pin(exchange.public(&self.board.screen)).await?;
        self.adopt_fresh(message, Some(access));
        Ok(())
    }

    /// Shows the board unasked, if it is behind.
    pub async fn catch_up(mut self) -> Result<(), Failure> {
        if self.shown.version.max(self.slot.drawn) < self.board.version {
            match self.edit().await? {
                true => self.slot.drawn = self.board.version,
                // A signpost is not worth a new message.
                false if self.board.thread.is_some() => {}
                false => {
                    let (message, access) = self.send(&self.board.screen, "board").await?;
                    self.adopt_fresh(message, access);
                }
            }
        }
        self.finish().await
    }

    /// Does what is left once the board's message is up to date.
    pub async fn finish(mut self) -> Result<(), Failure> {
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

    /// Edits the live message. False if there is none that can be edited.
    async fn edit(&mut self) -> Result<bool, Failure> {
        let Some(live) = self.live() else { return Ok(false) };
        let body = payload::message(&self.board.screen, Form::Edit);
        if let Some(access) = self.access() {
            match self.courier.rest.call(Route::EditReply(&access), Some(&body)).await {
                Ok(_) => return Ok(true),
                Err(failure) if failure.needs_new_message() => return Ok(false),
                Err(failure) => self.distrust_token(&failure),
            }
        }
        match self.courier.rest.call(Route::Edit(live), Some(&body)).await {
            Ok(_) => Ok(true),
            Err(failure) if failure.needs_new_message() => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    /// Sends a new message to the board's channel, which also reopens an archived thread.
    async fn send(&mut self, screen: &Screen, purpose: &str) -> Result<(MessageId, Option<Access>), Failure> {
        if let Some(access) = self.access() {
            match follow_up(&self.courier.rest, &access.key, screen).await {
                Ok((message, access)) => return Ok((message, Some(access))),
                Err(failure) => self.distrust_token(&failure),
            }
        }
        let body = payload::post(screen, &self.nonce(purpose));
        let sent = self.courier.rest.call(Route::Send(self.board.place.channel), Some(&body)).await?;
        Ok((MessageId(sent.parse::<Identified>()?.id.into()), None))
    }

    /// The same for every try at one message, even by the next process, and different for any other.
    fn nonce(&self, purpose: &str) -> String {
        let (Board { id, version, .. }, channel) = (self.board, self.board.place.channel);
        let digest = Sha256::digest(format!("{purpose} {id:?} {version} {channel} {:?}", self.shown.board));
        hex::encode(&digest[..12])
    }

    /// Replaces the line that notifies whoever is awaited.
    async fn ping(&mut self) -> Result<(), Failure> {
        self.remove_ping();
        if let (Some(ping), Some(live)) = (&self.board.ping, self.live()) {
            let link = self.board.place.link(live.message);
            let line = Screen { text: format!("{} {link}", ping.text), ..ping.clone() };
            let (message, access) = self.send(&line, "call").await?;
            self.slot.ping = access;
            let ping = Some(Posted { channel: live.channel, message });
            self.record(Shown { version: self.shown_up_to(), ping, ..self.shown });
        }
        Ok(())
    }

    async fn open_thread(&mut self, name: &str) -> Result<(), Failure> {
        if self.slot.thread_tried {
            return Ok(());
        }
        let opened =
            self.courier.rest.call(Route::OpenThread(self.board.place.channel), Some(&payload::thread(name))).await;
        let thread = match opened.and_then(|answer| answer.parse::<Identified>()) {
            Ok(thread) => Some(ChannelId(thread.id.into())),
            Err(failure) if failure.code() == Some(code::UNKNOWN_CHANNEL) => return Err(failure),
            Err(failure @ Failure::Limited { wait, .. }) if wait < Duration::from_secs(30) => return Err(failure),
            // Players would rather start in the channel than wait for a thread.
            Err(failure) => {
                warn!("no thread could be opened, so the game stays in the channel: {failure}");
                None
            }
        };
        self.slot.thread_tried = true;
        self.courier.report(PlaceEvent::Thread { board: self.board.id, thread });
        Ok(())
    }

    /// The board's message, unless it is an old copy in another channel.
    fn live(&self) -> Option<Posted> {
        self.shown.board.filter(|posted| posted.channel == self.board.place.channel)
    }

    fn access(&self) -> Option<Access> {
        self.live().and(self.slot.access(self.courier.time.now()))
    }

    /// Whatever a token was refused, the channel route has the last word on it.
    fn distrust_token(&mut self, failure: &Failure) {
        if failure.is_refusal() {
            self.slot.board = None;
        }
    }

    /// Makes a message the live board, and removes the previous one.
    fn adopt(&mut self, message: MessageId, access: Option<Access>) {
        let posted = Posted { channel: self.board.place.channel, message };
        let old_access = std::mem::replace(&mut self.slot.board, access);
        self.slot.drawn = self.board.version;
        if self.shown.board == Some(posted) {
            return;
        }
        if let Some(old) = self.shown.board {
            self.slot.retired = Some(old.message);
            self.remove(old, old_access);
        }
        self.record(Shown { board: Some(posted), ping: self.shown.ping.filter(|&ping| ping != posted), ..self.shown });
        // It links to the message that has just gone.
        self.remove_ping();
    }

    /// A fresh board has notified whoever is awaited, so no ping is owed.
    fn adopt_fresh(&mut self, message: MessageId, access: Option<Access>) {
        self.adopt(message, access);
        self.record(Shown { version: self.shown_up_to(), ..self.shown });
    }

    /// The version to report once the board and its ping are out.
    fn shown_up_to(&self) -> i64 {
        self.shown.version.max(self.board.version - i64::from(self.board.thread.is_some()))
    }

    fn remove_ping(&mut self) {
        if let Some(ping) = self.shown.ping {
            let access = self.slot.ping.take();
            self.remove(ping, access);
            self.record(Shown { ping: None, ..self.shown });
        }
    }

    /// Removes a message in the background, since nobody is waiting for that.
    fn remove(&self, message: Posted, access: Option<Access>) {
        let access = access.filter(|access| access.key.works_at(self.courier.time.now()));
        self.courier.work.spawn(remove(self.courier.rest.clone(), message, access).in_current_span());
    }

    fn record(&mut self, shown: Shown) {
        if shown != self.shown {
            self.courier.ledger.note(self.board.id, self.shown, shown);
            self.shown = shown;
            self.slot.shown = Some(shown);
        }
    }
}

async fn remove(rest: std::sync::Arc<Rest>, message: Posted, access: Option<Access>) {
    if let Some(access) = access {
        match rest.call(Route::DeleteReply(&access), None).await {
            Err(failure) if failure.code() != Some(code::UNKNOWN_MESSAGE) => {}
            _ => return,
        }
    }
    for failures in 0..REMOVAL_TRIES {
        match rest.call(Route::Delete(message), None).await {
            Ok(_) => return,
            Err(failure) if failure.is_refusal() => return debug!("an old message was not removed: {failure}"),
            Err(failure) => sleep(backoff(failures, Duration::from_secs(60)).max(failure.wait())).await,
        }
    }
    warn!("an old message could not be removed");
}
