use std::{pin::Pin, sync::Arc};

use crate::{
    Choice, Message, Response,
    state::Shared,
    ticket::{Progress, Ticket},
};

/// An interaction that has been sent. Awaiting it gives its [reply](Interaction::reply).
#[derive(Clone)]
pub struct Interaction {
    pub(super) shared: Arc<Shared>,
    pub(super) ticket: Arc<Ticket>,
    pub(super) payload: Arc<str>,
}

impl Interaction {
    pub fn id(&self) -> u64 {
        self.ticket.token.id
    }

    /// The interaction's token, which must never reach a log.
    pub fn token(&self) -> String {
        self.ticket.token.encode()
    }

    /// Waits for the first response, or gives `None` when its deadline passes.
    pub async fn try_response(&self) -> Option<Response> {
        self.wait(|progress| (progress.lapsed || progress.response.is_some()).then_some(progress.response)).await
    }

    /// Waits for the first response, or gives `None` as soon as a fault has got in its way.
    pub async fn response_unless_disturbed(&self) -> Option<Response> {
        let is_over = |progress: &Progress| progress.lapsed || progress.is_exempt || progress.response.is_some();
        self.wait(|progress| is_over(progress).then_some(progress.response)).await
    }

    /// Waits for the first response, and panics when its deadline passes.
    pub async fn response(&self) -> Response {
        self.try_response().await.unwrap_or_else(|| {
            self.shared.fail(&format!("{} was not answered", self.ticket.what), Some(self.ticket.token.channel))
        })
    }

    /// Waits for the first message that the member sees, new or updated, past any deferral.
    pub async fn reply(&self) -> Message {
        self.shown(0).await
    }

    /// Waits for a message after the reply, counting from 0.
    pub async fn follow_up(&self, index: usize) -> Message {
        self.shown(index + 1).await
    }

    /// The reply and the follow-ups so far, each as first shown.
    pub fn messages(&self) -> Vec<Message> {
        self.ticket.progress().shown.iter().map(|message| Message::clone(message)).collect()
    }

    /// Waits for the answer to an autocomplete.
    pub async fn choices(&self) -> Vec<Choice> {
        self.response().await;
        self.ticket.progress().choices.clone()
    }

    /// Sends the same interaction again, to whichever bot process is connected now.
    ///
    /// One more callback then gets 40060 and is no breach. An unanswered one gets a new deadline.
    pub fn redeliver(&self) {
        self.ticket.progress().spare_callbacks += 1;
        self.shared.lock().deliver(&self.ticket, &self.payload);
    }

    /// How many callbacks have been refused with 40060.
    pub fn repeats(&self) -> u32 {
        self.ticket.progress().repeats
    }

    async fn shown(&self, index: usize) -> Message {
        self.response().await;
        Arc::unwrap_or_clone(self.wait(|progress| progress.shown.get(index).cloned()).await)
    }

    async fn wait<T>(&self, probe: impl Fn(&Progress) -> Option<T>) -> T {
        let ticket = &self.ticket;
        let probe = || probe(&ticket.progress());
        self.shared.wait(&ticket.changed, &ticket.what, Some(ticket.token.channel), probe).await
    }
}

impl IntoFuture for Interaction {
    type Output = Message;
    type IntoFuture = Pin<Box<dyn Future<Output = Message> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { self.reply().await })
    }
}
