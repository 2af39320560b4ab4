//! What every delivery shares, and the work that nobody waits for.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, debug, warn};

use super::reports::ReportQueue;
use crate::app::App;
use crate::delivery::Posted;
use crate::discord::directory::Directories;
use crate::discord::messenger::Messenger;
use crate::discord::rest::{ReplyHandle, Rest, Route, code};
use crate::discord::retry::backoff;
use crate::discord::time::Time;

const REMOVAL_TRIES: u32 = 8;

pub struct Outbox {
    pub app: App,
    pub messenger: Arc<Messenger>,
    pub directories: Arc<Directories>,
    pub time: Arc<Time>,
    pub work: TaskTracker,
    pub reports: ReportQueue,
}

impl Outbox {
    /// Removes a message in the background: by its token while that works, or else from its channel.
    pub fn remove(&self, handle: Option<ReplyHandle>, public: Option<Posted>) {
        let handle = handle.filter(|handle| handle.token.works_at(self.time.now()));
        let (app, rest) = (self.app.clone(), self.messenger.rest.clone());
        let removal = async move { app.supervisor().guard("removal", remove(&rest, handle, public)).await };
        self.work.spawn(removal.in_current_span());
    }
}

async fn remove(rest: &Rest, handle: Option<ReplyHandle>, public: Option<Posted>) {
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
