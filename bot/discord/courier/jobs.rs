//! Running the core's jobs.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use futures_util::future::join_all;
use tracing::warn;

use super::outbox::Outbox;
use crate::base::delivery::Posted;
use crate::base::ids::ChannelId;
use crate::base::reply::Screen;
use crate::discord::messenger::{Outgoing, Sent};
use crate::discord::payload::Form;
use crate::discord::rest::{RestError, Route, code};
use crate::discord::retry::backoff;
use crate::store;
use crate::store::DueJob;
use crate::store::model::OutboxJob;

const LONGEST_BACKOFF: Duration = Duration::from_secs(10 * 60);

/// Keeps the rounds of jobs to one under way and one waiting.
#[derive(Default)]
pub struct JobRounds {
    under_way: tokio::sync::Mutex<()>,
    is_waiting: AtomicBool,
}

impl JobRounds {
    /// False if a round that has yet to read the list is waiting already.
    pub fn enqueue(&self) -> bool {
        !self.is_waiting.swap(true, SeqCst)
    }

    pub async fn run(&self, outbox: &Outbox) {
        let _turn = self.under_way.lock().await;
        self.is_waiting.store(false, SeqCst);
        if let Err(error) = outbox.work_off_jobs().await {
            warn!("the jobs could not be read or ticked off: {error}");
        }
    }
}

impl Outbox {
    async fn work_off_jobs(&self) -> store::Result<()> {
        loop {
            let due = self.app.outbox_due().await?;
            if due.is_empty() {
                return Ok(());
            }
            let outcomes = join_all(due.iter().map(async |job| (job.id, self.attempt(job).await))).await;
            self.app.settle_outbox(&outcomes).await?;
        }
    }

    /// Gives the wait before another try, if it needs one.
    async fn attempt(&self, due: &DueJob<OutboxJob>) -> Option<Duration> {
        let error = self.app.supervisor().guard("job", self.run_job(due)).await?.err()?;
        if error.is_refusal() {
            warn!(place = due.job.queue(), "a job is given up: {error}");
            return None;
        }
        // Stored times are in whole seconds.
        Some(backoff(due.attempts, LONGEST_BACKOFF).max(error.wait()) + Duration::from_secs(1))
    }

    async fn post(&self, due: &DueJob<OutboxJob>, channel: ChannelId, screen: &Screen) -> Result<Sent, RestError> {
        let nonce = format!("{:x}-{:x}", due.id, due.added_at.0);
        // The push for a mention in Components V2 has no words.
        let outgoing = Outgoing { nonce: Some(&nonce), ..Outgoing::new(screen).plain() };
        self.messenger.send(Route::Send(channel), Form::Public, outgoing).await
    }

    async fn run_job(&self, due: &DueJob<OutboxJob>) -> Result<(), RestError> {
        match &due.job {
            OutboxJob::Post { place, screen } if place.is_direct() => {
                if self.conversations.is_answering(place.channel) {
                    return Err(RestError::Unreachable("an answer is under way there".into()));
                }
                self.follow_up_in(place.channel, Outgoing::new(screen).plain()).await.map(drop)
            }
            OutboxJob::Post { place, screen } => self.post(due, place.channel, screen).await.map(drop),
            &OutboxJob::Alert { table, channel, ref screen } => {
                let message = self.post(due, channel, screen).await?.message_id()?;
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
