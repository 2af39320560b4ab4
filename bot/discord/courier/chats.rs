//! Delivery in chats outside the bot's servers, where only an interaction gives the bot a chance to send a message.

use std::sync::Arc;

use tracing::{debug, warn};

use super::context::Context;
use super::slots::Slot;
use super::state::Courier;
use super::transport::{AnsweredBoard, NewMessage, SendFuture, Transport};
use crate::base::delivery::{BoardId, Posted};
use crate::base::ids::{ChannelId, MemberId, MessageId};
use crate::base::reply::{Board, Reply};
use crate::base::request::{Input, Request};
use crate::base::words::say;
use crate::discord::incoming::Origin;
use crate::discord::responder::{Delivered, Responder, follow_up};
use crate::discord::rest::RestError;
use crate::ui::buttons::subject_as_table;

pub struct ChatTransport {
    /// Whether the bot can use channel routes here. It can only in direct messages with a user who shares a server with
    /// it.
    pub has_channel_routes: bool,
}

impl Transport for ChatTransport {
    fn has_channel_routes(&self) -> bool {
        self.has_channel_routes
    }

    /// Returns false, because the ping would be out of date by the next interaction.
    fn retries_refused_pings(&self) -> bool {
        false
    }

    fn member_present(&self, context: &Context, channel: ChannelId) -> Option<MemberId> {
        context.chat_tokens.last_member(channel)
    }

    fn postpone(&self, context: &Context, board: &Board) -> bool {
        context.chat_tokens.hold_if_answering(board.place.channel, board.id)
    }

    fn send<'a>(
        &self,
        context: &'a Context,
        message: NewMessage<'a>,
        _: Option<&'a mut Slot>,
    ) -> SendFuture<'a, Delivered> {
        Box::pin(send_by_latest_token(context, message))
    }

    fn post<'a>(&self, context: &'a Context, message: NewMessage<'a>) -> SendFuture<'a, Delivered> {
        Box::pin(async move {
            if context.chat_tokens.is_answering(message.channel) {
                return Err(RestError::Unreachable("an answer is under way there".into()));
            }
            send_by_latest_token(context, message).await
        })
    }

    fn after_answer<'a>(
        &self,
        courier: &'a Arc<Courier>,
        responder: &'a mut Responder<'_>,
        answered: AnsweredBoard<'a>,
    ) -> SendFuture<'a, ()> {
        Box::pin(async move {
            let AnsweredBoard { board, slot, is_new } = answered;
            drop(slot);
            // The redraw sends the ping with this interaction's token, once the answer is complete.
            courier.redraw(board.id);
            if responder.is_forced_private
                && is_new
                && courier.context.table_matches(board.id, |table| !table.is_solo).await
            {
                responder.tell(say!(responder.language, "direct-forced-private")).await?;
            }
            Ok(())
        })
    }

    fn on_failure(&self, courier: &Courier, slot: &mut Slot, board: &Board, error: &RestError) {
        if !error.is_refusal() {
            return courier.retry_after(board.id, slot, error);
        }
        // A board that already has a message need not be held, because the next tap on it updates it.
        if slot.shown.unwrap_or(board.shown).board.is_none() {
            courier.context.chat_tokens.hold_for_next_answer(board.place.channel, board.id);
        }
        debug!("the board waits for the next interaction in its chat: {error}");
    }
}

/// Sends a message as a follow-up to the latest interaction in its chat.
async fn send_by_latest_token(context: &Context, message: NewMessage<'_>) -> Result<Delivered, RestError> {
    let token = context.chat_tokens.take_follow_up(message.channel, context.time.now()).ok_or(RestError::NoToken)?;
    let delivered = follow_up(&context.messenger, &token, message.outgoing).await?;
    if delivered.is_forced_private {
        context.chat_tokens.discard(message.channel);
    }
    Ok(delivered)
}

/// A guard that marks an answer as in progress in a chat. Until it is dropped, the chat's boards wait for the
/// interaction's token.
struct AnswerUnderWay<'a> {
    courier: &'a Arc<Courier>,
    channel: ChannelId,
}

impl<'a> AnswerUnderWay<'a> {
    fn begin(courier: &'a Arc<Courier>, channel: ChannelId) -> Self {
        courier.context.chat_tokens.begin_answer(channel);
        Self { courier, channel }
    }
}

impl Drop for AnswerUnderWay<'_> {
    fn drop(&mut self) {
        let held = self.courier.context.chat_tokens.end_answer(self.channel);
        held.into_iter().for_each(|board| self.courier.redraw(board));
    }
}

/// A live board that was tapped.
struct TappedBoard {
    board: Board,
    /// Whether the board has changed since it was shown, and no longer has the tapped control.
    is_outdated: bool,
}

impl Courier {
    /// Runs a request from a chat through `handle`, shows its reply, and keeps its token for later messages.
    pub async fn answer_in_chat(
        self: &Arc<Self>,
        responder: &mut Responder<'_>,
        mut request: Request,
        handle: impl AsyncFnOnce(&mut Responder<'_>, Request) -> Reply,
    ) -> Result<(), RestError> {
        let member = request.caller.id;
        let here = request.channel;
        let _answering = AnswerUnderWay::begin(self, here);

        let mut outdated = None;
        if let (Input::Tap { id, private, .. }, Some(message)) = (&mut request.input, responder.origin.tapped())
            && let Some(tapped) = responder.defer_if_slow(self.tapped_board(id, here, message)).await
        {
            // The tapped message is the live board and not a private copy, even if Discord has forced it to be private.
            *private = false;
            responder.origin = Origin::Tap(message);
            outdated = tapped.is_outdated.then_some(tapped.board);
        }

        let reply = handle(responder, request).await;
        if let (Some(board), Reply::Private(_)) = (outdated, &reply)
            && let Err(error) = self.reply_with_board(responder, here, board).await
        {
            warn!("the tapped board could not catch up: {error}");
        }

        let outcome = self.show(responder, member, here, reply).await;
        match responder.spare_token() {
            _ if responder.is_forced_private => self.context.chat_tokens.discard(here),
            Some(token) => self.context.chat_tokens.store(here, member, token),
            None => {}
        }
        outcome
    }

    async fn tapped_board(&self, control: &str, channel: ChannelId, message: MessageId) -> Option<TappedBoard> {
        let id = BoardId::Table(subject_as_table(control)?);
        let entry = self.slots.entry(id);
        // A task that is posting the board holds the slot until it knows the message's id.
        let slot = entry.slot.lock().await;
        let board = self.context.app.board(id).await.ok()??;

        let shown = slot.shown.unwrap_or(board.shown);
        let is_outdated = shown.version.max(slot.drawn) < board.version && !board.screen.has_control(control);
        (shown.board == Some(Posted { channel, message })).then_some(TappedBoard { board, is_outdated })
    }
}
