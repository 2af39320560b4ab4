//! Sends an interaction exactly one first response, in time, and any messages that follow it.

use std::pin::pin;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::GenericId;
use tokio::time::{Instant, timeout_at};
use tracing::warn;

use super::incoming::Origin;
use super::messenger::{Messenger, Outgoing, Sent};
use super::metrics::{Count, Metrics};
use super::payload::{self, EPHEMERAL, Form, Layout};
use super::rest::{Body, InteractionToken, ReplyHandle, ResponseBody, RestError, Route, TOKEN_LIFE};
use super::wire;
use crate::base::ids::{MessageId, RequestId};
use crate::base::reply::{Screen, Suggestion};
use crate::base::words::{Language, say};

/// The time after which a slow answer is deferred. Discord allows 3 s for a first response, and the network takes part
/// of that.
const DEFER_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unanswered,
    /// The caller sees "thinking…", which must be completed before anything else is sent.
    Thinking,
    Answered,
}

pub struct Responder<'a> {
    messenger: &'a Messenger,
    metrics: &'a Metrics,
    id: RequestId,
    token: InteractionToken,
    received: Instant,
    progress: Progress,
    /// The tapped message's layout when it was tapped.
    tapped: Layout,
    pub origin: Origin,
    pub language: Language,
    /// Whether Discord has forced a public message of this interaction to be private.
    pub is_forced_private: bool,
}

/// A message that has been sent or changed.
pub struct Delivered {
    pub id: MessageId,
    /// The handle that edits the message by an interaction's token, if a token sent it.
    pub handle: Option<ReplyHandle>,
    pub layout: Layout,
    /// Whether Discord forced the message to be private, though it was sent as public.
    pub is_forced_private: bool,
}

impl<'a> Responder<'a> {
    pub fn new(
        messenger: &'a Messenger,
        metrics: &'a Metrics,
        id: RequestId,
        token: InteractionToken,
        origin: Origin,
        tapped_v2: bool,
        language: Language,
    ) -> Self {
        let tapped = if tapped_v2 { Layout::ComponentsV2 } else { Layout::Content };
        let received = Instant::now();
        let progress = Progress::Unanswered;
        Self { messenger, metrics, id, token, received, progress, tapped, origin, language, is_forced_private: false }
    }

    /// Runs `work` to its end, and defers the answer meanwhile if the time for a first response runs short.
    pub async fn defer_if_slow<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if self.progress != Progress::Unanswered {
            return work.await;
        }
        let defer_at = self.received + DEFER_AFTER + self.messenger.time.deferral_delay();
        match timeout_at(defer_at, &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, Box::pin(self.defer())).0,
        }
    }

    /// Defers the answer. A command is deferred privately, because its answer may turn out to be a secret.
    async fn defer(&mut self) {
        self.metrics.count(Count::Deferred);
        let (body, progress) = match self.origin {
            Origin::Command => (payload::deferred_command(), Progress::Thinking),
            Origin::Tap(_) | Origin::PrivateTap(_) => (payload::deferred_tap(), Progress::Answered),
            // Suggestions cannot be deferred.
            Origin::Typing(_) => (payload::suggestions(&[]), Progress::Answered),
        };
        if let Err(error) = self.acknowledge(&body).await {
            warn!("the answer could not be deferred: {error}");
        }
        self.progress = progress;
    }

    /// Gives a first response that shows no screen.
    async fn acknowledge(&mut self, body: &Body<'_>) -> Result<(), RestError> {
        self.messenger
            .rest
            .call(Route::Respond { id: self.id, token: &self.token, receipt: false }, Some(body))
            .await?;
        self.responded();
        Ok(())
    }

    async fn respond(&mut self, form: Form, outgoing: Outgoing<'_>) -> Result<Sent, RestError> {
        let route = Route::Respond { id: self.id, token: &self.token, receipt: form == Form::Public };
        let sent = self.messenger.send(route, form, Outgoing { until: None, ..outgoing }).await?;
        self.responded();
        Ok(sent)
    }

    fn responded(&mut self) {
        self.progress = Progress::Answered;
        self.metrics.responded(self.received.elapsed());
    }

    fn original(&self) -> ReplyHandle {
        ReplyHandle { token: self.token.clone(), follow_up: None }
    }

    /// Prepares a screen that has no other retry, so that it waits out rate limits and outages until the token expires.
    pub fn with_retries<'s>(&self, screen: &'s Screen) -> Outgoing<'s> {
        Outgoing { until: Some(self.received + TOKEN_LIFE), ..Outgoing::new(screen) }
    }

    pub async fn suggest(&mut self, suggestions: &[Suggestion]) -> Result<(), RestError> {
        if self.progress == Progress::Unanswered {
            self.acknowledge(&payload::suggestions(suggestions)).await?;
        }
        Ok(())
    }

    /// Shows the caller a new message.
    pub async fn private(&mut self, outgoing: Outgoing<'_>) -> Result<ReplyHandle, RestError> {
        let mut handle = self.original();
        match self.progress {
            Progress::Unanswered => drop(self.respond(Form::Private, outgoing).await?),
            Progress::Thinking => {
                drop(self.messenger.send(Route::EditReply(&handle), Form::Completion, outgoing).await?)
            }
            Progress::Answered => {
                let sent = self.messenger.send(Route::FollowUp(&self.token), Form::Private, outgoing).await?;
                handle.follow_up = Some(sent.message_id()?);
            }
        }
        self.progress = Progress::Answered;
        Ok(handle)
    }

    /// Shows the caller a private message of plain text.
    pub async fn tell(&mut self, text: String) -> Result<(), RestError> {
        let screen = Screen { text, ..Screen::default() };
        Box::pin(self.private(self.with_retries(&screen))).await.map(drop)
    }

    /// Shows everybody a new message.
    pub async fn public(&mut self, outgoing: Outgoing<'_>) -> Result<Delivered, RestError> {
        self.send_public(outgoing).await.inspect(|message| self.is_forced_private |= message.is_forced_private)
    }

    async fn send_public(&mut self, outgoing: Outgoing<'_>) -> Result<Delivered, RestError> {
        if self.progress == Progress::Unanswered {
            let Sent { answer, layout } = self.respond(Form::Public, outgoing).await?;
            let original = self.original();
            let (id, is_forced_private) = match answer.parse::<Receipt>() {
                Ok(Receipt { interaction }) => (
                    MessageId(interaction.response_message_id.into()),
                    interaction.response_message_ephemeral == Some(true),
                ),
                Err(_) => read_message(&Box::pin(self.messenger.rest.call(Route::GetReply(&original), None)).await?)?,
            };
            return Ok(Delivered { id, handle: Some(original), layout, is_forced_private });
        }

        if self.is_thinking() {
            let note = Screen { text: say!(self.language, "discord-posted"), ..Screen::default() };
            Box::pin(self.private(Outgoing { screen: &note, ..outgoing })).await?;
        }
        Box::pin(follow_up(self.messenger, &self.token, outgoing)).await
    }

    /// Changes the tapped message. `known` is the message's current layout, which may have changed since the tap.
    pub async fn update(
        &mut self,
        outgoing: Outgoing<'_>,
        known: Option<Layout>,
    ) -> Result<(ReplyHandle, Layout), RestError> {
        let layout = known.filter(|&layout| layout == Layout::ComponentsV2).unwrap_or(self.tapped);
        let original = self.original();
        let form = Form::Edit(Some(layout));
        let sent = match self.progress {
            Progress::Unanswered => self.respond(form, outgoing).await?,
            _ => Box::pin(self.messenger.send(Route::EditReply(&original), form, outgoing)).await?,
        };
        Ok((original, sent.layout))
    }

    /// Returns whether the caller still sees "thinking…".
    pub fn is_thinking(&self) -> bool {
        self.progress == Progress::Thinking
    }

    /// Returns the interaction's token, if the first response has been given and so follow-ups are possible.
    pub fn spare_token(&self) -> Option<InteractionToken> {
        (self.progress == Progress::Answered).then(|| self.token.clone())
    }

    /// Deletes the "thinking…" placeholder, if there is one, when there is nothing to say.
    pub async fn withdraw(&mut self) -> Result<(), RestError> {
        if self.is_thinking() {
            self.messenger.rest.call(Route::DeleteReply(&self.original()), None).await?;
        }
        Ok(())
    }
}

/// Sends a public message by the token of an interaction that has been answered.
pub async fn follow_up(
    messenger: &Messenger,
    token: &InteractionToken,
    outgoing: Outgoing<'_>,
) -> Result<Delivered, RestError> {
    let sent = messenger.send(Route::FollowUp(token), Form::Public, outgoing).await?;
    let (id, is_forced_private) = read_message(&sent.answer)?;
    let handle = Some(ReplyHandle { token: token.clone(), follow_up: Some(id) });
    Ok(Delivered { id, handle, layout: sent.layout, is_forced_private })
}

/// Reads a message's id, and whether the message is private.
fn read_message(answer: &ResponseBody) -> Result<(MessageId, bool), RestError> {
    let message: wire::Message = answer.parse()?;
    Ok((MessageId(message.id.into()), message.flags & EPHEMERAL != 0))
}

#[derive(Deserialize)]
struct Receipt {
    interaction: Responded,
}

#[derive(Deserialize)]
struct Responded {
    response_message_id: GenericId,
    response_message_ephemeral: Option<bool>,
}
