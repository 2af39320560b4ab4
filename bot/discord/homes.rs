//! Sends the game rooms' panels and the daily posts to Discord.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::sleep;
use tracing::{debug, warn};

use super::directory::Directories;
use super::messenger::{Messenger, Outgoing};
use super::payload::{Form, Layout};
use super::rest::{RestError, Route, code};
use crate::app::App;
use crate::base::delivery::Posted;
use crate::base::directory::Directory;
use crate::base::ids::{ChannelId, MessageId, ServerId};
use crate::base::reply::Screen;
use crate::base::time::MINUTE;
use crate::features::home::publisher::{PublishError, Publisher, Publishing};

/// The pause after each round, which keeps a backlog of homes from using up the request limit.
const PAUSE: Duration = Duration::from_secs(1);

const NOT_A_TEXT_CHANNEL: u32 = 50008;

pub struct HomePublisher {
    messenger: Arc<Messenger>,
    directories: Arc<Directories>,
    round: Mutex<()>,
}

impl HomePublisher {
    pub fn new(messenger: Arc<Messenger>, directories: Arc<Directories>) -> Self {
        Self { messenger, directories, round: Mutex::default() }
    }

    /// Updates a few of the homes that are due.
    pub async fn run_round(&self, app: &App) {
        let _round = self.round.lock().await;
        if let Err(error) = app.update_homes(self).await {
            warn!("the game rooms could not be updated: {error}");
        }
    }

    /// Runs rounds for ever. Each counts as `work`, so that stopping waits for it.
    pub async fn keep_current(&self, app: &App, work: &tokio_util::task::TaskTracker) {
        loop {
            sleep(PAUSE).await;
            work.track_future(self.run_round(app)).await;
        }
    }
}

fn classify(error: RestError) -> PublishError {
    debug!("a request for a game room failed: {error}");
    match error.code() {
        Some(code::UNKNOWN_CHANNEL | code::NO_ACCESS | code::NO_PERMISSION | NOT_A_TEXT_CHANNEL) => {
            PublishError::ChannelLost
        }
        Some(code::UNKNOWN_MESSAGE) => PublishError::MessageGone,
        Some(code::TOO_MANY_EDITS) => PublishError::Unavailable(MINUTE),
        // A refusal with no code comes from a proxy, and says nothing about the message.
        Some(0) => PublishError::Unavailable(MINUTE),
        _ if error.is_refusal() => {
            warn!("a game room's message was refused: {error}");
            PublishError::Refused
        }
        _ => PublishError::Unavailable(error.wait()),
    }
}

impl Publisher for HomePublisher {
    fn directory(&self, server: ServerId) -> Option<Arc<dyn Directory>> {
        Some(self.directories.of(server)?)
    }

    fn send<'a>(&'a self, channel: ChannelId, screen: &'a Screen, nonce: &'a str) -> Publishing<'a, MessageId> {
        Box::pin(async move {
            let outgoing = Outgoing { nonce: Some(nonce), ..Outgoing::new(screen).plain() };
            let sent = self.messenger.send(Route::Send(channel), Form::Public, outgoing).await;
            sent.and_then(|sent| sent.message_id()).map_err(classify)
        })
    }

    fn edit<'a>(&'a self, message: Posted, screen: &'a Screen) -> Publishing<'a> {
        Box::pin(async move {
            let form = Form::Edit(Some(Layout::Content));
            let sent = self.messenger.send(Route::Edit(message), form, Outgoing::new(screen).plain()).await;
            sent.map(drop).map_err(classify)
        })
    }

    fn delete(&self, message: Posted) -> Publishing<'_> {
        Box::pin(
            async move { self.messenger.rest.call(Route::Delete(message), None).await.map(drop).map_err(classify) },
        )
    }

    fn pin(&self, message: Posted) -> Publishing<'_> {
        Box::pin(async move { self.messenger.rest.call(Route::Pin(message), None).await.map(drop).map_err(classify) })
    }
}
