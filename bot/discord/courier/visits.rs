//! Answering outside the bot's servers, where each interaction is the only chance to bring the boards up to date.

use std::sync::Arc;

use tracing::warn;

use super::dispatch::Courier;
use crate::base::delivery::{BoardId, Posted};
use crate::base::ids::{ChannelId, MessageId};
use crate::base::reply::{Board, Reply};
use crate::base::request::{Input, Request};
use crate::discord::incoming::Origin;
use crate::discord::responder::Responder;
use crate::discord::rest::RestError;
use crate::ui::buttons::subject_as_table;

/// While it lasts, the boards of its channel wait for the interaction's token.
struct Visit<'a> {
    courier: &'a Arc<Courier>,
    channel: ChannelId,
}

impl<'a> Visit<'a> {
    fn begin(courier: &'a Arc<Courier>, channel: ChannelId) -> Self {
        courier.outbox.conversations.begin_answer(channel);
        Self { courier, channel }
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        let held = self.courier.outbox.conversations.end_answer(self.channel);
        held.into_iter().for_each(|board| self.courier.redraw(board));
    }
}

/// A live board that was tapped.
struct TappedBoard {
    board: Board,
    /// It has changed since it was shown, and no longer has the tapped control.
    is_outdated: bool,
}

impl Courier {
    /// Has `handle` carry a request out, and shows its reply.
    pub async fn visit(
        self: &Arc<Self>,
        responder: &mut Responder<'_>,
        mut request: Request,
        handle: impl AsyncFnOnce(&mut Responder<'_>, Request) -> Reply,
    ) -> Result<(), RestError> {
        let (member, here) = (request.caller.id, request.channel);
        let _visit = Visit::begin(self, here);
        let mut outdated = None;
        if let (Input::Tap { id, private, .. }, Some(message)) = (&mut request.input, responder.origin.tapped())
            && let Some(tapped) = responder.in_time(self.tapped_board(id, here, message)).await
        {
            // Even if Discord has made it private, it is the board and not a copy.
            (*private, responder.origin) = (false, Origin::Tap(message));
            outdated = tapped.is_outdated.then_some(tapped.board);
        }
        let reply = handle(responder, request).await;
        if let (Some(board), Reply::Private(_)) = (outdated, &reply)
            && let Err(error) = self.answer(responder, here, board).await
        {
            warn!("the tapped board could not catch up: {error}");
        }
        let outcome = self.show(responder, member, here, reply).await;
        match responder.spare_token() {
            _ if responder.is_muted => self.outbox.conversations.mute(here),
            Some(token) => self.outbox.conversations.lend(here, member, token),
            None => {}
        }
        outcome
    }

    async fn tapped_board(&self, control: &str, channel: ChannelId, message: MessageId) -> Option<TappedBoard> {
        let id = BoardId::Table(subject_as_table(control)?);
        let entry = self.slots.entry(id);
        // Whoever is posting the board holds this until they know its message.
        let slot = entry.slot.lock().await;
        let board = self.outbox.app.board(id).await.ok()??;
        let shown = slot.shown.unwrap_or(board.shown);
        let is_outdated = shown.version.max(slot.drawn) < board.version && !board.screen.has_control(control);
        (shown.board == Some(Posted { channel, message })).then_some(TappedBoard { board, is_outdated })
    }
}
