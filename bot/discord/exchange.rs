//! Answering one interaction: exactly one first response, in time, and whatever must follow it.

use std::pin::pin;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::GenericId;
use tokio::time::{Instant, timeout_at};
use tracing::warn;

use super::identity::Identified;
use super::incoming::Origin;
use super::metrics::{Count, Metrics};
use super::payload::{self, Body, Form};
use super::rest::{Access, Answer, Failure, Key, Rest, Route};
use crate::ids::{MessageId, RequestId};
use crate::reply::{Screen, Suggestion};
use crate::words::{Language, say};

/// Discord allows 3 s, and the way there and back takes some of them.
const DEFER_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// The caller sees "thinking…", which must be completed before anything else is sent.
    Thinking,
    Answered,
}

pub struct Exchange<'a> {
    rest: &'a Rest,
    metrics: &'a Metrics,
    id: RequestId,
    key: Key,
    received: Instant,
    stage: Stage,
    pub origin: Origin,
    pub language: Language,
}

impl<'a> Exchange<'a> {
    pub fn new(
        rest: &'a Rest,
        metrics: &'a Metrics,
        id: RequestId,
        key: Key,
        origin: Origin,
        language: Language,
    ) -> Self {
        Self { rest, metrics, id, key, received: Instant::now(), stage: Stage::Unanswered, origin, language }
    }

    /// Runs `work` to its end, and meanwhile defers if time runs short.
    pub async fn in_time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if self.stage != Stage::Unanswered {
            return work.await;
        }
        match timeout_at(self.received + DEFER_AFTER, &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, Box::pin(self.defer())).0,
        }
    }

    /// A command is deferred privately, because its answer may turn out to be a secret.
    async fn defer(&mut self) {
        self.metrics.count(Count::Deferred);
        let (body, stage) = match self.origin {
            Origin::Command => (payload::deferred_command(), Stage::Thinking),
            Origin::Tap(_) | Origin::PrivateTap => (payload::deferred_tap(), Stage::Answered),
            // Suggestions cannot be deferred.
            Origin::Typing(_) => (payload::suggestions(&[]), Stage::Answered),
        };
        if let Err(failure) = self.respond(&body, false).await {
            warn!("the answer could not be deferred: {failure}");
        }
        self.stage = stage;
    }

    async fn respond(&mut self, body: &Body<'_>, receipt: bool) -> Result<Answer, Failure> {
        let answer = self.rest.call(Route::Respond { id: self.id, key: &self.key, receipt }, Some(body)).await?;
        self.stage = Stage::Answered;
        self.metrics.responded(self.received.elapsed());
        Ok(answer)
    }

    fn original(&self) -> Access {
        Access { key: self.key.clone(), follow_up: None }
    }

    pub async fn suggest(&mut self, suggestions: &[Suggestion]) -> Result<(), Failure> {
        if self.stage == Stage::Unanswered {
            self.respond(&payload::suggestions(suggestions), false).await?;
        }
        Ok(())
    }

    /// Shows the caller a new message.
    pub async fn private(&mut self, screen: &Screen) -> Result<(), Failure> {
        match self.stage {
            Stage::Unanswered => self.respond(&payload::response(screen, Form::Private), false).await?,
            Stage::Thinking => {
                let body = payload::message(screen, Form::Completion);
                self.rest.call(Route::EditReply(&self.original()), Some(&body)).await?
            }
            Stage::Answered => {
                self.rest.call(Route::FollowUp(&self.key), Some(&payload::message(screen, Form::Private))).await?
            }
        };
        self.stage = Stage::Answered;
        Ok(())
    }

    /// Tells the caller one sentence.
    pub async fn tell(&mut self, text: String) -> Result<(), Failure> {
        self.private(&Screen { text, ..Screen::default() }).await
    }

    /// Shows everybody a new message.
    pub async fn public(&mut self, screen: &Screen) -> Result<(MessageId, Access), Failure> {
        if self.stage == Stage::Unanswered {
            let receipt = self.respond(&payload::response(screen, Form::Public), true).await?;
            let original = self.original();
            let id = match receipt.parse::<Receipt>() {
                Ok(receipt) => receipt.interaction.response_message_id,
                Err(_) => self.rest.call(Route::GetReply(&original), None).await?.parse::<Identified>()?.id,
            };
            return Ok((MessageId(id.into()), original));
        }
        if self.stage == Stage::Thinking {
            self.tell(say!(self.language, "discord-posted")).await?;
        }
        follow_up(self.rest, &self.key, screen).await
    }

    /// Changes the tapped message.
    pub async fn update(&mut self, screen: &Screen) -> Result<Access, Failure> {
        let original = self.original();
        if self.stage == Stage::Unanswered {
            self.respond(&payload::response(screen, Form::Edit), false).await?;
        } else {
            self.rest.call(Route::EditReply(&original), Some(&payload::message(screen, Form::Edit))).await?;
        }
        Ok(original)
    }

    /// Leaves no "thinking…" behind when there is nothing to say.
    pub async fn withdraw(&mut self) -> Result<(), Failure> {
        if self.stage == Stage::Thinking {
            self.rest.call(Route::DeleteReply(&self.original()), None).await?;
        }
        Ok(())
    }
}

/// Sends a public message by the token of an interaction that has been answered.
pub async fn follow_up(rest: &Rest, key: &Key, screen: &Screen) -> Result<(MessageId, Access), Failure> {
    let sent = rest.call(Route::FollowUp(key), Some(&payload::message(screen, Form::Public))).await?;
    let id = MessageId(sent.parse::<Identified>()?.id.into());
    Ok((id, Access { key: key.clone(), follow_up: Some(id) }))
}

#[derive(Deserialize)]
struct Receipt {
    interaction: Responded,
}

#[derive(Deserialize)]
struct Responded {
    response_message_id: GenericId,
}
