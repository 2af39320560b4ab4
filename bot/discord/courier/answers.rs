//! Shows the app's reply as the answer to an interaction.

use std::sync::Arc;

use tracing::{Span, field, warn};

use super::delivery::DeliveryAttempt;
use super::dispatch::BoardLabel;
use super::routing::transport_for;
use super::state::Courier;
use super::transport::AnsweredBoard;
use crate::base::delivery::Posted;
use crate::base::ids::{ChannelId, MemberId};
use crate::base::reply::{Board, Reply, Screen};
use crate::base::words::say;
use crate::discord::incoming::Origin;
use crate::discord::messenger::Outgoing;
use crate::discord::responder::Responder;
use crate::discord::rest::{RestError, code};

impl Courier {
    /// Shows `reply` as the answer to `member`'s interaction in the channel `here`, and then updates that game's
    /// private views.
    pub async fn show(
        self: &Arc<Self>,
        responder: &mut Responder<'_>,
        member: MemberId,
        here: ChannelId,
        reply: Reply,
    ) -> Result<(), RestError> {
        let (secrets_of, changed) = match &reply {
            Reply::Board(board) => (board.screen.secrets_of, Some(board.id)),
            Reply::Private(screen) | Reply::Update(screen) => (screen.secrets_of, None),
            Reply::Public(_) | Reply::Repeat => (None, None),
        };

        let outcome = self.show_reply(responder, member, here, reply).await;

        if let Some(table) = secrets_of {
            Box::pin(self.offer_private_view(responder, member, here, table, changed.is_some())).await;
        }
        if let Some(game) = changed {
            self.redraw_private_views(game);
        }
        outcome
    }

    async fn show_reply(
        self: &Arc<Self>,
        responder: &mut Responder<'_>,
        member: MemberId,
        here: ChannelId,
        reply: Reply,
    ) -> Result<(), RestError> {
        // The rarer answers are boxed, so that the future of the commonest answer stays small.
        let outcome = match reply {
            Reply::Board(board) => return self.reply_with_board(responder, here, *board).await,
            Reply::Update(ref screen) if responder.origin != Origin::Command => {
                Box::pin(self.update(responder, member, screen)).await
            }
            Reply::Private(ref screen) | Reply::Update(ref screen) => {
                let outgoing = responder.with_retries(screen);
                Box::pin(self.private(responder, member, outgoing)).await
            }
            Reply::Public(ref screen) => Box::pin(self.public(responder, here, screen)).await,
            Reply::Repeat => return Box::pin(responder.withdraw()).await,
        };

        match outcome {
            // Without a note, the caller would be left with "thinking…", or would not know whether the request was
            // carried out.
            Err(error) if error.is_invalid_body() || error.is_automod() => {
                warn!("a screen was refused: {error}");
                responder.tell(say!(responder.language, "discord-screen-refused")).await
            }
            outcome => outcome,
        }
    }

    async fn public(&self, responder: &mut Responder<'_>, here: ChannelId, screen: &Screen) -> Result<(), RestError> {
        // A push notification for a mention in Components V2 has no text, so a message that pings is plain. So is a
        // notice, because only a plain message can lose its buttons without its text being sent again.
        let is_plain = !screen.pings.is_empty() || screen.notice_of.is_some();
        let outgoing = responder.with_retries(screen);
        let sent = responder.public(if is_plain { outgoing.plain() } else { outgoing }).await?;
        if !sent.is_forced_private {
            self.context.report_notice(screen, Posted { channel: here, message: sent.id }).await;
        }
        Ok(())
    }

    async fn private(
        &self,
        responder: &mut Responder<'_>,
        member: MemberId,
        outgoing: Outgoing<'_>,
    ) -> Result<(), RestError> {
        let handle = responder.private(outgoing).await?;
        if let Some(previous) = self.panels.replace(member, outgoing.screen, responder.language, handle) {
            self.context.delete_message(Some(previous), None);
        }
        Ok(())
    }

    async fn update(&self, responder: &mut Responder<'_>, member: MemberId, screen: &Screen) -> Result<(), RestError> {
        let outgoing = responder.with_retries(screen);
        let is_private = matches!(responder.origin, Origin::PrivateTap(_));
        match responder.update(outgoing, None).await {
            Ok((handle, _)) => {
                if is_private {
                    // The panel is the same message as before, but this tap's token expires later, so it replaces the
                    // old one.
                    self.panels.replace(member, screen, responder.language, handle);
                }
                Ok(())
            }
            Err(error) if !error.needs_new_message() => Err(error),
            Err(error) if is_private => Box::pin(self.private(responder, member, outgoing.after(&error))).await,
            Err(error) => Box::pin(responder.public(outgoing.after(&error))).await.map(drop),
        }
    }

    pub(super) async fn reply_with_board(
        self: &Arc<Self>,
        responder: &mut Responder<'_>,
        here: ChannelId,
        mut board: Board,
    ) -> Result<(), RestError> {
        let id = board.id;
        Span::current().record("game", field::display(BoardLabel(id)));

        let entry = self.slots.entry(id);
        let mut slot = responder.defer_if_slow(entry.slot.lock()).await;
        if slot.drawn > board.version {
            // A later version of the board has already been shown, so this answer must not overwrite it.
            match responder.defer_if_slow(Box::pin(self.context.app.board(id))).await {
                Ok(Some(newer)) => board = newer,
                _ => {
                    drop(slot);
                    return responder.tell(say!(responder.language, "discord-posted")).await;
                }
            }
        }

        if board.place.channel != here {
            drop(slot);
            self.redraw(id);
            let channel = format!("<#{}>", board.place.channel);
            return responder.tell(say!(responder.language, "discord-board-elsewhere", channel)).await;
        }

        let is_new = slot.shown.unwrap_or(board.shown).board.is_none();
        if let Err(error) = DeliveryAttempt::new(&self.context, transport_for(board.place), &mut slot, &board)
            .send_as_response(responder)
            .await
        {
            drop(slot);
            // The change is already committed, so a background redraw must update the board.
            self.redraw(id);
            let is_lost = matches!(error.code(), None | Some(code::ALREADY_ANSWERED | code::UNKNOWN_INTERACTION));
            if is_lost && !responder.is_thinking() {
                return Err(error);
            }
            warn!("the board could not be shown as an answer: {error}");
            return responder.tell(say!(responder.language, "discord-board-late")).await;
        }

        transport_for(board.place).after_answer(self, responder, AnsweredBoard { board: &board, slot, is_new }).await
    }
}
