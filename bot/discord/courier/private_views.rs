//! Sends each player their secrets without being asked, and keeps private views in step with their games.
//!
//! Only an interaction's token can send or edit a private message. Tokens are not stored, so after a restart, or once a
//! token has expired, a player's next move brings a fresh view.

use std::sync::Arc;

use tracing::{Instrument, debug, warn};

use super::panels::Recipient;
use super::state::Courier;
use crate::app::PrivateView;
use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, MemberId, TableId};
use crate::base::words::Language;
use crate::discord::incoming::Origin;
use crate::discord::messenger::Outgoing;
use crate::discord::payload::Form;
use crate::discord::responder::Responder;
use crate::discord::rest::{ReplyHandle, Route};

impl Courier {
    /// Sends the caller's private view after an answer, unless it is already on their screen.
    pub(super) async fn offer_private_view(
        &self,
        responder: &Responder<'_>,
        member: MemberId,
        channel: ChannelId,
        table: TableId,
        answer_is_board: bool,
    ) {
        let game = BoardId::Table(table);
        let is_needed = match self.panels.get(member, game, self.context.time.now()) {
            None => true,
            // A typed command posts the board afresh, which leaves the old view out of sight above it.
            Some(panel) => answer_is_board && (panel.view.is_none() || responder.origin == Origin::Command),
        };
        if let Some(token) = responder.spare_token().filter(|_| is_needed) {
            self.panels.stop_waiting(game, member);
            self.send_view(table, Recipient { member, channel, language: responder.language, token }).await;
        }
    }

    /// Updates a game's private views in the background, and sends those that were waiting for the game to begin.
    pub(super) fn redraw_private_views(self: &Arc<Self>, game: BoardId) {
        let BoardId::Table(table) = game else { return };
        for recipient in self.panels.take_waiting(game) {
            let courier = self.clone();
            self.in_background(async move { courier.send_view(table, recipient).await });
        }
        for member in self.panels.viewers(game) {
            let courier = self.clone();
            self.in_background(async move { courier.edit_view(table, member).await });
        }
    }

    fn in_background(&self, work: impl Future<Output = ()> + Send + 'static) {
        let app = self.context.app.clone();
        self.context.work.spawn(async move { app.supervisor().guard("delivery", work).await }.in_current_span());
    }

    async fn read_view(&self, table: TableId, member: MemberId, language: Language) -> Option<PrivateView> {
        let view = self.context.app.private_view(table, member, language).await;
        view.inspect_err(|fault| warn!("a private view could not be read: {fault}")).ok()?
    }

    async fn send_view(&self, table: TableId, recipient: Recipient) {
        let Recipient { member, channel, language, .. } = recipient;
        let screen = match self.read_view(table, member, language).await {
            Some(PrivateView::NotYet) => return self.panels.add_waiting(BoardId::Table(table), recipient),
            Some(PrivateView::Secret(screen, played_in)) if played_in == channel => screen,
            _ => return,
        };

        let Recipient { token, .. } = recipient;
        if !token.is_valid_at(self.context.time.now()) {
            return;
        }

        let sent = self.context.messenger.send(Route::FollowUp(&token), Form::Private, Outgoing::new(&screen)).await;
        match sent.and_then(|sent| sent.message_id()) {
            Ok(id) => {
                let handle = ReplyHandle { token, follow_up: Some(id) };
                if let Some(previous) = self.panels.replace(member, &screen, language, handle) {
                    self.context.delete_message(Some(previous), None);
                }
                // A computer may have moved while the message was on its way.
                self.edit_view(table, member).await;
            }
            Err(error) => warn!("a private view was not sent: {error}"),
        }
    }

    async fn edit_view(&self, table: TableId, member: MemberId) {
        let Some(panel) = self.panels.get(member, BoardId::Table(table), self.context.time.now()) else { return };
        let Some(view) = &panel.view else { return };

        // The game is read under the lock, so an older view never overwrites a newer one.
        let mut shown = view.lock().await;
        let Some(PrivateView::Secret(screen, _) | PrivateView::Ordinary(screen)) =
            self.read_view(table, member, panel.language).await
        else {
            return;
        };
        if *shown == screen {
            return;
        }

        let route = Route::EditReply(&panel.handle);
        match self.context.messenger.send(route, Form::Edit(None), Outgoing::new(&screen)).await {
            Ok(_) => *shown = screen,
            Err(error) => debug!("a private view was not brought up to date: {error}"),
        }
    }
}
