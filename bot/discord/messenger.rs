//! Sends a screen in the best look that Discord accepts: drawn with the bot's own emoji, or else plain.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep};
use tracing::{debug, info};

use super::automod;
use super::emoji::EmojiManager;
use super::identity::Identified;
use super::payload::{self, CommandIds, Envelope, Form, Layout, Text};
use super::rest::{ResponseBody, Rest, RestError, Route};
use super::retry::backoff;
use super::time::Time;
use crate::base::ids::MessageId;
use crate::base::reply::Screen;
use crate::base::sync::lock;
use crate::ui::tiles::{self, Look};

const LONGEST_BACKOFF: Duration = Duration::from_secs(30);

pub struct Messenger {
    pub rest: Arc<Rest>,
    pub emoji: EmojiManager,
    pub time: Arc<Time>,
    commands: Mutex<Arc<CommandIds>>,
}

/// A screen, and how it is to be sent.
#[derive(Clone, Copy)]
pub struct Outgoing<'a> {
    pub screen: &'a Screen,
    /// The best look to try.
    pub look: Look,
    /// A value by which Discord recognises a retry of a new message in a channel.
    pub nonce: Option<&'a str>,
    /// The time until which rate limits and outages are waited out. `None` allows only a few quick retries.
    pub until: Option<Instant>,
}

impl<'a> Outgoing<'a> {
    pub fn new(screen: &'a Screen) -> Self {
        Self { screen, look: Look::Drawn, nonce: None, until: None }
    }

    pub fn plain(self) -> Self {
        Self { look: Look::Plain, ..self }
    }

    /// Adjusts the look for a new message that replaces an edit which failed with `error`.
    pub fn after(self, error: &RestError) -> Self {
        if matches!(error, RestError::StuckInComponents) { self.plain() } else { self }
    }
}

pub struct Sent {
    pub answer: ResponseBody,
    pub layout: Layout,
}

impl Sent {
    pub fn message_id(&self) -> Result<MessageId, RestError> {
        Ok(MessageId(self.answer.parse::<Identified>()?.id.into()))
    }
}

impl Messenger {
    pub fn new(rest: Arc<Rest>, time: Arc<Time>, look: Look) -> Self {
        Self { rest, emoji: EmojiManager::new(look, time.clone()), time, commands: Mutex::default() }
    }

    /// Makes commands in text tappable from now on. `ids` maps each top-level command's name to its id.
    pub fn commands_registered(&self, ids: &HashMap<String, u64>) {
        *lock(&self.commands) = Arc::new(CommandIds::of(ids));
    }

    /// Returns whether a new message with this screen would be tried in the drawn look.
    pub async fn would_draw(&self, outgoing: Outgoing<'_>) -> bool {
        outgoing.look == Look::Drawn && tiles::has_tiles(&outgoing.screen.text) && self.emoji.usable().await.is_some()
    }

    pub async fn send(&self, route: Route<'_>, form: Form, outgoing: Outgoing<'_>) -> Result<Sent, RestError> {
        let mut failures = 0;
        loop {
            let error = match self.try_each_look(route, form, outgoing).await {
                Err(error) if !error.is_refusal() && (route.is_repeatable() || !error.may_have_worked()) => error,
                outcome => return outcome,
            };
            let wait = backoff(failures, LONGEST_BACKOFF).max(error.wait());
            if outgoing.until.is_none_or(|until| Instant::now() + wait >= until) {
                return Err(error);
            }
            sleep(wait).await;
            failures += 1;
        }
    }

    async fn try_each_look(&self, route: Route<'_>, form: Form, outgoing: Outgoing<'_>) -> Result<Sent, RestError> {
        let Outgoing { screen, look, nonce, .. } = outgoing;
        let envelope = match route {
            Route::Respond { .. } => Envelope::FirstResponse,
            _ => nonce.map_or(Envelope::None, Envelope::Nonce),
        };
        let commands = lock(&self.commands).clone();
        let is_stuck = form == Form::Edit(Some(Layout::ComponentsV2));

        // A screen with files is always plain, because Discord's docs disagree on whether files work with Components
        // V2.
        if look == Look::Drawn
            && screen.files.is_empty()
            && (is_stuck || tiles::has_tiles(&screen.text))
            && let Some(emoji) = self.emoji.usable().await
            && let Some(body) =
                Text::drawn(&screen.text, &emoji, &commands).map(|text| payload::message(screen, &text, form, envelope))
        {
            match self.rest.call(route, Some(&body)).await {
                Ok(answer) => {
                    self.emoji.accepted();
                    return Ok(Sent { answer, layout: Layout::ComponentsV2 });
                }
                // One server's rules are no reason to stop drawing boards elsewhere.
                Err(error) if error.is_automod() => debug!("a drawn message is sent in the plain form: {error}"),
                Err(error) if error.is_invalid_body() => self.emoji.refused(&error),
                // The message may have been sent despite the 500. A second try is harmless only if it is repeatable or
                // private.
                Err(error @ RestError::Internal) if route.is_repeatable() || form == Form::Private => {
                    self.emoji.refused(&error)
                }
                Err(error) => return Err(error),
            }
        }

        if is_stuck {
            return Err(RestError::StuckInComponents);
        }

        let body = payload::message(screen, &Text::plain(&screen.text, &commands), form, envelope);
        let mut outcome = self.rest.call(route, Some(&body)).await;
        if outcome.as_ref().is_err_and(RestError::is_automod)
            && let Some(bare) = automod::without_words(screen)
        {
            info!("the server's AutoMod blocked a message, which is sent without its words");
            let body = payload::message(&bare, &Text::plain(&bare.text, &commands), form, envelope);
            outcome = Box::pin(self.rest.call(route, Some(&body))).await;
        }

        match outcome {
            Ok(answer) => Ok(Sent { answer, layout: Layout::Content }),
            // The message may be in Components V2 without the bot knowing, so a new one is tried. If the cause is
            // different, that one is refused too.
            Err(error) if matches!(form, Form::Edit(_)) && error.is_invalid_body() => Err(RestError::StuckInComponents),
            Err(error) => Err(error),
        }
    }
}
