//! The services that every delivery shares, and the removal of old messages.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, debug, warn};

use super::chat_tokens::ChatTokens;
use super::reports::ReportQueue;
use crate::app::{App, TableSummary};
use crate::base::delivery::{BoardId, Posted};
use crate::base::ids::{ChannelId, ServerId};
use crate::discord::directory::Directories;
use crate::discord::messenger::Messenger;
use crate::discord::rest::{ReplyHandle, Rest, RestError, Route, code};
use crate::discord::retry::backoff;
use crate::discord::threads;
use crate::discord::time::Time;

const REMOVAL_TRIES: u32 = 8;

pub struct Context {
    pub app: App,
    pub messenger: Arc<Messenger>,
    pub directories: Arc<Directories>,
    pub time: Arc<Time>,
    pub work: TaskTracker,
    pub reports: ReportQueue,
    pub chat_tokens: ChatTokens,
}

impl Context {
    /// Archives a thread, unless a member opened it or it is archived already.
    pub async fn archive_thread(&self, server: ServerId, thread: ChannelId) -> Result<(), RestError> {
        match self.directories.of(server) {
            None => Err(RestError::Unreachable("the gateway has not told of the server".into())),
            Some(directory) if directory.is_own_active_thread(thread) => {
                threads::archive(&self.messenger.rest, thread).await
            }
            Some(_) => Ok(()),
        }
    }

    /// Returns whether `board` belongs to a table for which `holds` is true.
    pub async fn table_matches(&self, board: BoardId, holds: impl FnOnce(TableSummary) -> bool) -> bool {
        let BoardId::Table(id) = board else { return false };
        self.app.table_summary(id).await.ok().flatten().is_some_and(holds)
    }

    /// Deletes a message in the background. It first tries the interaction token in `handle`, if that has not expired.
    /// Otherwise it deletes the message by its channel and id, which `public` gives unless the message is private.
    pub fn delete_message(&self, handle: Option<ReplyHandle>, public: Option<Posted>) {
        let handle = handle.filter(|handle| handle.token.is_valid_at(self.time.now()));
        let app = self.app.clone();
        let rest = self.messenger.rest.clone();
        let removal =
            async move { app.supervisor().guard("removal", delete_with_retries(&rest, handle, public)).await };
        self.work.spawn(removal.in_current_span());
    }
}

async fn delete_with_retries(rest: &Rest, handle: Option<ReplyHandle>, public: Option<Posted>) {
    let mut in_channel = public.map(Route::Delete);
    let Some(mut route) = handle.as_ref().map(Route::DeleteReply).or_else(|| in_channel.take()) else { return };

    for failures in 0..REMOVAL_TRIES {
        let error = match rest.call(route, None).await {
            Err(error) if error.code() != Some(code::UNKNOWN_MESSAGE) => error,
            _ => return,
        };
        match in_channel.take() {
            Some(other) => route = other,
            None if error.is_refusal() => return debug!("an old message was not removed: {error}"),
            None => sleep(backoff(failures, Duration::from_secs(60)).max(error.wait())).await,
        }
    }
    warn!("an old message could not be removed");
}
