//! Delivery in the bot's servers, where the bot can post at any time and games have clocks.

use std::sync::Arc;
use std::time::Duration;

use tracing::warn;

use super::context::Context;
use super::delivery::DeliveryAttempt;
use super::slots::Slot;
use super::state::{Courier, MOST_REFUSALS};
use super::transport::{AnsweredBoard, NewMessage, SendFuture, Transport};
use crate::app::PlaceEvent;
use crate::base::ids::{ChannelId, MemberId};
use crate::base::reply::Board;
use crate::base::time::HOUR;
use crate::discord::messenger::Outgoing;
use crate::discord::payload::Form;
use crate::discord::responder::{Delivered, Responder, follow_up};
use crate::discord::rest::{RestError, Route, code};

pub struct ChannelTransport;

impl Transport for ChannelTransport {
    fn has_channel_routes(&self) -> bool {
        true
    }

    fn retries_refused_pings(&self) -> bool {
        true
    }

    fn member_present(&self, _: &Context, _: ChannelId) -> Option<MemberId> {
        None
    }

    fn postpone(&self, _: &Context, _: &Board) -> bool {
        false
    }

    /// Tries the live message's token first, because token routes do not count toward the limit of 50 requests a
    /// second.
    fn send<'a>(
        &self,
        context: &'a Context,
        message: NewMessage<'a>,
        board_slot: Option<&'a mut Slot>,
    ) -> SendFuture<'a, Delivered> {
        Box::pin(async move {
            if let Some(slot) = board_slot
                && let Some(handle) = slot.handle(context.time.now())
            {
                match follow_up(&context.messenger, &handle.token, message.outgoing).await {
                    Ok(delivered) => return Ok(delivered),
                    Err(error) => slot.drop_refused_token(&error),
                }
            }
            send_by_channel_route(context, message).await
        })
    }

    fn post<'a>(&self, context: &'a Context, message: NewMessage<'a>) -> SendFuture<'a, Delivered> {
        Box::pin(send_by_channel_route(context, message))
    }

    fn after_answer<'a>(
        &self,
        courier: &'a Arc<Courier>,
        _: &'a mut Responder<'_>,
        answered: AnsweredBoard<'a>,
    ) -> SendFuture<'a, ()> {
        Box::pin(async move {
            let AnsweredBoard { board, mut slot, .. } = answered;
            let outcome = DeliveryAttempt::new(&courier.context, &Self, &mut slot, board).finish().await;
            courier.record_outcome(&mut slot, board, outcome);
            Ok(())
        })
    }

    fn on_failure(&self, courier: &Courier, slot: &mut Slot, board: &Board, error: &RestError) {
        let channel = board.place.channel;
        let is_unknown = error.code() == Some(code::UNKNOWN_CHANNEL);
        let was_unknown = std::mem::replace(&mut slot.channel_was_unknown, is_unknown);

        // A channel's games are ended only after two "unknown channel" errors in a row, since one may be spurious.
        if is_unknown && was_unknown {
            return courier.report(PlaceEvent::ChannelGone(channel));
        }

        if is_out_of_reach(error) {
            if slot.failures == 0 {
                warn!("the board cannot reach its channel, so its clock stands still until it can: {error}");
            }
            stop_clocks(courier, slot, channel);
            // Retries never stop, since a successful one is the only sign that the board's clock can run again.
            let at_least = if slot.failures < MOST_REFUSALS { Duration::ZERO } else { HOUR };
            return courier.retry(board.id, slot, at_least, true);
        }

        // If Discord keeps failing the bot's requests, it is probably failing the players too.
        let is_outage = !error.is_refusal() && !matches!(error, RestError::Limited { .. });
        if is_outage && slot.failures > 0 {
            stop_clocks(courier, slot, channel);
        }
        courier.retry_after(board.id, slot, error);
    }
}

async fn send_by_channel_route(context: &Context, message: NewMessage<'_>) -> Result<Delivered, RestError> {
    let outgoing = Outgoing { nonce: Some(message.nonce), ..message.outgoing };
    let sent = context.messenger.send(Route::Send(message.channel), Form::Public, outgoing).await?;
    Ok(Delivered { id: sent.message_id()?, handle: None, layout: sent.layout, is_forced_private: false })
}

/// Returns whether `error` means that the channel cannot be reached. An unknown server counts as unreachable and not as
/// gone, because only the gateway can say that a server is gone.
fn is_out_of_reach(error: &RestError) -> bool {
    use code::{NO_ACCESS, NO_PERMISSION, THREAD_LOCKED, UNKNOWN_CHANNEL, UNKNOWN_SERVER};
    matches!(error.code(), Some(UNKNOWN_CHANNEL | UNKNOWN_SERVER | NO_ACCESS | NO_PERMISSION | THREAD_LOCKED))
}

fn stop_clocks(courier: &Courier, slot: &mut Slot, channel: ChannelId) {
    slot.unreachable = Some(channel);
    courier.report(PlaceEvent::Locked(channel));
}
