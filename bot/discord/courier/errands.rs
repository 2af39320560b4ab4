//! Running the core's errands.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use futures_util::future::join_all;
use tracing::warn;

use super::outbox::Outbox;
use crate::discord::messenger::Outgoing;
use crate::discord::payload::Form;
use crate::discord::rest::{RestError, Route};
use crate::discord::retry::backoff;
use crate::store;
use crate::store::model::{DueErrand, Errand};

const LONGEST_BACKOFF: Duration = Duration::from_secs(10 * 60);

/// Keeps the rounds of errands to one under way and one waiting.
#[derive(Default)]
pub struct ErrandRounds {
    under_way: tokio::sync::Mutex<()>,
    is_waiting: AtomicBool,
}

impl ErrandRounds {
    /// False if a round that has yet to read the list is waiting already.
    pub fn enqueue(&self) -> bool {
        !self.is_waiting.swap(true, SeqCst)
    }

    pub async fn run(&self, outbox: &Outbox) {
        let _turn = self.under_way.lock().await;
        self.is_waiting.store(false, SeqCst);
        if let Err(error) = outbox.work_off_errands().await {
            warn!("the errands could not be read or ticked off: {error}");
        }
    }
}

impl Outbox {
    async fn work_off_errands(&self) -> store::Result<()> {
        loop {
            let due = self.app.errands_due().await?;
            if due.is_empty() {
                return Ok(());
            }
            let outcomes = join_all(due.iter().map(async |errand| (errand.id, self.attempt(errand).await))).await;
            self.app.settle_errands(&outcomes).await?;
        }
    }

    /// Gives the wait before another try, if it needs one.
    async fn attempt(&self, due: &DueErrand) -> Option<Duration> {
        let error = self.app.supervisor().guard("errand", self.run_errand(due)).await?.err()?;
        if error.is_refusal() {
            warn!(place = due.errand.queue(), "an errand is given up: {error}");
            return None;
        }
        // Stored times are in whole seconds.
        Some(backoff(due.failures, LONGEST_BACKOFF).max(error.wait()) + Duration::from_secs(1))
    }

    async fn run_errand(&self, due: &DueErrand) -> Result<(), RestError> {
        match &due.errand {
            Errand::Post { place, screen } if place.is_direct() => {
                if self.conversations.is_answering(place.channel) {
                    return Err(RestError::Unreachable("an answer is under way there".into()));
                }
                self.follow_up_in(place.channel, Outgoing::new(screen).plain()).await.map(drop)
            }
            Errand::Post { place, screen } => {
                let nonce = format!("{:x}-{:x}", due.id, due.added_at.0);
                // The push for a mention in Components V2 has no words.
                let outgoing = Outgoing { nonce: Some(&nonce), ..Outgoing::new(screen).plain() };
                self.messenger.send(Route::Send(place.channel), Form::Public, outgoing).await.map(drop)
            }
            &Errand::GiveRole { server, member, role } => match self.directories.of(server) {
                None => Err(RestError::Unreachable("the gateway has not told of the server".into())),
                Some(directory) if directory.is_harmless(role) => {
                    self.messenger.rest.call(Route::GiveRole(server, member, role), None).await.map(drop)
                }
                Some(_) => {
                    warn!(%server, %role, "the champion's role is not given, since it is gone or has permissions now");
                    Ok(())
                }
            },
            &Errand::TakeRole { server, member, role } => {
                self.messenger.rest.call(Route::TakeRole(server, member, role), None).await.map(drop)
            }
        }
    }
}
