//! Runs the app's outbox jobs.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use futures_util::future::join_all;
use tracing::warn;

use super::channels::ChannelTransport;
use super::context::Context;
use super::routing::transport_for;
use super::state::JobRounds;
use super::transport::{NewMessage, Transport};
use crate::base::delivery::Posted;
use crate::base::ids::ChannelId;
use crate::base::reply::Screen;
use crate::base::time::HOUR;
use crate::discord::messenger::Outgoing;
use crate::discord::payload;
use crate::discord::responder::Delivered;
use crate::discord::rest::{RestError, Route, code};
use crate::discord::retry::backoff;
use crate::store;
use crate::store::DueJob;
use crate::store::model::OutboxJob;

const LONGEST_BACKOFF: Duration = Duration::from_secs(10 * 60);

impl JobRounds {
    /// Asks for another round. Returns false if a round that has yet to read the jobs is waiting already.
    pub fn enqueue(&self) -> bool {
        !self.is_waiting.swap(true, SeqCst)
    }

    pub async fn run(&self, context: &Context) {
        let _turn = self.under_way.lock().await;
        self.is_waiting.store(false, SeqCst);
        if let Err(error) = context.run_due_jobs().await {
            warn!("the jobs could not be read or ticked off: {error}");
        }
    }
}

impl Context {
    async fn run_due_jobs(&self) -> store::Result<()> {
        loop {
            let due = self.app.outbox_due().await?;
            if due.is_empty() {
                return Ok(());
            }
            let outcomes = join_all(due.iter().map(async |job| (job.id, self.attempt(job).await))).await;
            self.app.settle_outbox(&outcomes).await?;
        }
    }

    /// Runs a job. Returns the wait before another try, or `None` if the job is done or given up.
    async fn attempt(&self, due: &DueJob<OutboxJob>) -> Option<Duration> {
        let error = self.app.supervisor().guard("job", self.run_job(due)).await?.err()?;

        let changes_role = matches!(due.job, OutboxJob::GiveRole { .. } | OutboxJob::TakeRole { .. });
        if changes_role && error.code() == Some(code::NO_PERMISSION) {
            if due.attempts == 0 {
                warn!(queue = due.job.queue(), "the champion's role waits until the bot may manage it: {error}");
            }
            return Some(HOUR);
        }
        if error.is_refusal() {
            warn!(place = due.job.queue(), "a job is given up: {error}");
            return None;
        }

        // Stored times are in whole seconds, so the extra second keeps the retry from running early.
        Some(backoff(due.attempts, LONGEST_BACKOFF).max(error.wait()) + Duration::from_secs(1))
    }

    async fn post(
        &self,
        due: &DueJob<OutboxJob>,
        transport: &dyn Transport,
        channel: ChannelId,
        screen: &Screen,
    ) -> Result<Delivered, RestError> {
        let nonce = format!("{:x}-{:x}", due.id, due.added_at.0);
        // The message is plain, because a push notification for a mention in Components V2 has no text.
        let outgoing = Outgoing::new(screen).plain();
        transport.post(self, NewMessage { channel, outgoing, nonce: &nonce }).await
    }

    /// Tells the app where a screen was posted, if it is a tournament's notice.
    pub(super) async fn report_notice(&self, screen: &Screen, posted: Posted) {
        if let Some(tournament) = screen.notice_of
            && let Err(error) = self.app.notice_sent(tournament, posted).await
        {
            warn!("a tournament's notice will keep its buttons, because its message was not stored: {error}");
        }
    }

    async fn run_job(&self, due: &DueJob<OutboxJob>) -> Result<(), RestError> {
        match &due.job {
            OutboxJob::Post { place, screen } => {
                let message = self.post(due, transport_for(*place), place.channel, screen).await?.id;
                self.report_notice(screen, Posted { channel: place.channel, message }).await;
                Ok(())
            }
            &OutboxJob::RemoveButtons { channel, message } => {
                let route = Route::Edit(Posted { channel, message });
                match self.messenger.rest.call(route, Some(&payload::without_buttons())).await {
                    Err(error) if !matches!(error.code(), Some(code::UNKNOWN_MESSAGE | code::UNKNOWN_CHANNEL)) => {
                        Err(error)
                    }
                    _ => Ok(()),
                }
            }
            &OutboxJob::Alert { table, channel, ref screen } => {
                let message = self.post(due, &ChannelTransport, channel, screen).await?.id;
                if let Err(error) = self.app.alert_sent(table, Posted { channel, message }).await {
                    warn!("an alert will outlast its offer, because its message was not stored: {error}");
                }
                Ok(())
            }
            &OutboxJob::Delete { channel, message } => {
                match self.messenger.rest.call(Route::Delete(Posted { channel, message }), None).await {
                    Err(error) if error.code() != Some(code::UNKNOWN_MESSAGE) => Err(error),
                    _ => Ok(()),
                }
            }
            &OutboxJob::ArchiveThread { server, thread } => self.archive_thread(server, thread).await,
            &OutboxJob::GiveRole { server, member, role } => match self.directories.of(server) {
                None => Err(RestError::Unreachable("the gateway has not told of the server".into())),
                Some(directory) if directory.is_harmless(role) => {
                    self.messenger.rest.call(Route::GiveRole(server, member, role), None).await.map(drop)
                }
                Some(_) => {
                    warn!(%server, %role, "the champion's role is not given, since it is gone or has permissions now");
                    Ok(())
                }
            },
            &OutboxJob::TakeRole { server, member, role } => {
                self.messenger.rest.call(Route::TakeRole(server, member, role), None).await.map(drop)
            }
        }
    }
}
