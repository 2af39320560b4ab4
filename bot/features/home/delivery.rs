//! Sending, editing and deleting a home's messages so that they match its plan.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::model::{Home, LiveMessage};
use super::plan::PostChange;
use super::publisher::{PublishError, Publisher};
use super::queries;
use crate::base::ids::ChannelId;
use crate::base::reply::Screen;
use crate::base::time::{HOUR, MINUTE, WallTime};
use crate::store::columns::json_of;
use crate::store::{self, Db};

/// The panel is edited at most this often.
const PANEL_REST: Duration = MINUTE;

/// After an update, further changes wait this long. That limits the edits of the daily post.
const REST: Duration = Duration::from_secs(5);

fn digest(screen: &Screen) -> u64 {
    let hash = Sha256::digest(json_of(screen));
    hash.iter().take(8).fold(0, |digest, &byte| digest << 8 | u64::from(byte))
}

/// One update of one home. It records what it has done in `home`.
pub struct HomeUpdate<'a> {
    pub home: Home,
    publisher: &'a dyn Publisher,
    now: WallTime,
    /// When the panel may next be edited, if a change is waiting for that.
    panel_due_at: Option<WallTime>,
    /// How long to wait before another try, if a request has failed that may work later.
    retry_after: Option<Duration>,
    is_channel_lost: bool,
}

impl<'a> HomeUpdate<'a> {
    pub fn new(home: Home, publisher: &'a dyn Publisher, now: WallTime) -> Self {
        Self { home, publisher, now, panel_due_at: None, retry_after: None, is_channel_lost: false }
    }

    /// Schedules another try of the update.
    pub fn retry(&mut self, at_least: Duration) {
        self.retry_after = self.retry_after.max(Some(at_least));
    }

    /// Notes a failure in `channel`, and returns whether the request will be tried again.
    fn note_failure(&mut self, channel: ChannelId, error: PublishError) -> bool {
        match error {
            PublishError::Unavailable(wait) => self.retry(wait),
            PublishError::ChannelLost => self.is_channel_lost |= self.home.channel == Some(channel),
            PublishError::MessageGone | PublishError::Refused => {}
        }
        matches!(error, PublishError::Unavailable(_))
    }

    /// Makes the panel show `screen` in the home's channel, and removes it from any other.
    pub async fn show_panel(&mut self, screen: Option<&Screen>) {
        if let Some(old) = self.home.messages.panel.filter(|panel| Some(panel.channel) != self.home.channel) {
            self.home.messages.panel = self.delete(old).await;
            if self.home.messages.panel.is_some() {
                return;
            }
        }
        let Some((channel, screen)) = self.home.channel.zip(screen) else { return };

        // Choosing the channel again brings back a panel that was deleted, and pins one that could not be pinned.
        let is_newly_chosen = self.home.messages.pinned_for != Some(self.home.chosen_at);
        if let Some(panel) = self.home.messages.panel.filter(|panel| is_newly_chosen || panel.digest != digest(screen))
        {
            let rests_until = self.home.messages.panel_written_at + PANEL_REST;
            if self.now < rests_until {
                self.panel_due_at = Some(rests_until);
                return;
            }
            self.home.messages.panel_written_at = self.now;
            self.home.messages.panel = self.edit(panel, screen).await;
        }
        if self.home.messages.panel.is_none() && !self.is_channel_lost {
            self.send_panel(channel, screen).await;
        }
        self.pin_panel().await;
    }

    async fn send_panel(&mut self, channel: ChannelId, screen: &Screen) {
        let nonce = format!("h{:x}-{:x}", channel.0, self.home.messages.panels_sent);
        match self.publisher.send(channel, screen, &nonce).await {
            Ok(message) => {
                let messages = &mut self.home.messages;
                messages.panel = Some(LiveMessage { channel, message, digest: digest(screen) });
                messages.panel_written_at = self.now;
                messages.pinned_for = None;
                messages.panels_sent += 1;
            }
            // A refused panel is sent again at the next change.
            Err(error) => _ = self.note_failure(channel, error),
        }
    }

    async fn pin_panel(&mut self) {
        let Home { chosen_at, messages, .. } = &self.home;
        let wants_pin = messages.pinned_for != Some(*chosen_at) && self.retry_after.is_none();
        let Some(panel) = messages.panel.filter(|_| wants_pin) else { return };
        match self.publisher.pin(panel.posted()).await {
            Err(PublishError::Unavailable(wait)) => self.retry(wait),
            // A bot that may not pin leaves the panel unpinned.
            _ => self.home.messages.pinned_for = Some(self.home.chosen_at),
        }
    }

    /// Edits a message. Returns `None` if the message or its channel is gone.
    async fn edit(&mut self, message: LiveMessage, screen: &Screen) -> Option<LiveMessage> {
        match self.publisher.edit(message.posted(), screen).await {
            // A refused screen is not tried again.
            Ok(()) | Err(PublishError::Refused) => Some(LiveMessage { digest: digest(screen), ..message }),
            // The edit may have worked, so the message is taken to match no screen.
            Err(error) => self.note_failure(message.channel, error).then_some(LiveMessage { digest: 0, ..message }),
        }
    }

    /// Deletes a message. Returns the message if the deletion has to be tried again.
    async fn delete(&mut self, message: LiveMessage) -> Option<LiveMessage> {
        let error = self.publisher.delete(message.posted()).await.err()?;
        self.note_failure(message.channel, error).then_some(message)
    }

    /// Updates, folds or deletes the latest daily post.
    pub async fn change_post(&mut self, change: Option<&PostChange>) {
        let Some((post, change)) = self.home.messages.post.zip(change) else { return };
        let (PostChange::Update(screen) | PostChange::Fold(screen)) = change else {
            self.home.messages.post = self.delete(post).await;
            return;
        };
        if post.digest != digest(screen) {
            let edited = self.edit(post, screen).await;
            let is_folded = |post: &LiveMessage| matches!(change, PostChange::Fold(_)) && post.digest == digest(screen);
            self.home.messages.post = edited.filter(|post| !is_folded(post));
        }
    }

    /// Returns whether a new daily post may be sent. It waits until the previous post has been folded or deleted.
    pub fn is_ready_for_post(&self) -> bool {
        self.home.messages.post.is_none() && !self.is_channel_lost
    }

    /// Sends the daily post. Its claim must have been stored already.
    pub async fn send_post(&mut self, screen: &Screen) {
        let Some((channel, mut claim)) = self.home.channel.zip(self.home.messages.claim) else { return };
        let nonce = format!("d{:x}-{:x}", channel.0, claim.day);
        match self.publisher.send(channel, screen, &nonce).await {
            Ok(message) => self.home.messages.post = Some(LiveMessage { channel, message, digest: digest(screen) }),
            Err(error) if self.note_failure(channel, error) => return,
            Err(_) => {}
        }
        claim.retry_until = None;
        self.home.messages.claim = Some(claim);
    }

    /// Stores what was done, and when the home is next due. That is `planned_at`, unless a retry or an edit is waiting.
    pub async fn finish(mut self, db: &mut Db, planned_at: Option<WallTime>) -> store::Result<()> {
        let failures = &mut self.home.messages.failures;
        *failures = if self.retry_after.is_some() { failures.saturating_add(1) } else { 0 };
        let backoff = REST.saturating_mul(2_u32.saturating_pow(failures.saturating_sub(1))).min(HOUR / 6);
        let rests_until = self.now + backoff.max(self.retry_after.unwrap_or_default());

        let retry_at = self.retry_after.map(|_| rests_until);
        let next_at = retry_at.or([planned_at, self.panel_due_at].into_iter().flatten().min());
        queries::finish_update(db, &self.home, rests_until, next_at).await?;
        match self.home.channel.filter(|_| self.is_channel_lost) {
            Some(channel) => queries::lose_channel(db, channel).await,
            None => Ok(()),
        }
    }
}
