//! The interface through which boards are delivered to a server's channel or to a chat.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::sync::MutexGuard;

use super::context::Context;
use super::slots::Slot;
use super::state::Courier;
use crate::base::ids::{ChannelId, MemberId};
use crate::base::reply::Board;
use crate::discord::messenger::Outgoing;
use crate::discord::responder::{Delivered, Responder};
use crate::discord::rest::RestError;

pub type SendFuture<'a, T> = BoxFuture<'a, Result<T, RestError>>;

/// A public message that answers no interaction.
pub struct NewMessage<'a> {
    pub channel: ChannelId,
    pub outgoing: Outgoing<'a>,
    /// A value by which Discord recognises a retry of this message, on routes that take a nonce.
    pub nonce: &'a str,
}

/// A board that has just been shown as the answer to an interaction.
pub struct AnsweredBoard<'a> {
    pub board: &'a Board,
    pub slot: MutexGuard<'a, Slot>,
    /// Whether the board had no message before.
    pub is_new: bool,
}

/// The way in which messages reach one kind of place.
pub trait Transport: Sync {
    /// Returns whether the bot can edit and delete its messages without an interaction's token.
    fn has_channel_routes(&self) -> bool;

    /// Returns whether a ping that Discord refused is worth sending later.
    fn retries_refused_pings(&self) -> bool;

    /// Returns the member who is known to be looking at `channel`, and so needs no ping.
    fn member_present(&self, context: &Context, channel: ChannelId) -> Option<MemberId>;

    /// Puts off redrawing `board` if this is a bad moment, and returns whether it did. The transport redraws it later.
    fn postpone(&self, context: &Context, board: &Board) -> bool;

    /// Sends a board or its ping as a new message. `board_slot` is given if the board already has a message here, so
    /// that the interaction token which is kept in the slot can send the new one.
    fn send<'a>(
        &self,
        context: &'a Context,
        message: NewMessage<'a>,
        board_slot: Option<&'a mut Slot>,
    ) -> SendFuture<'a, Delivered>;

    /// Sends the message of an outbox job.
    fn post<'a>(&self, context: &'a Context, message: NewMessage<'a>) -> SendFuture<'a, Delivered>;

    /// Finishes a delivery after a board has answered an interaction, for example by pinging the next player.
    fn after_answer<'a>(
        &self,
        courier: &'a Arc<Courier>,
        responder: &'a mut Responder<'_>,
        answered: AnsweredBoard<'a>,
    ) -> SendFuture<'a, ()>;

    /// Handles a failure to deliver `board`.
    fn on_failure(&self, courier: &Courier, slot: &mut Slot, board: &Board, error: &RestError);
}
