//! Runs `doctor --channel`, which posts every kind of screen in a channel and then deletes them.
//!
//! The bot falls back to the plain look when a drawn screen is refused. This check does not, so that each refusal is
//! reported.

use anyhow::Context;
use tokio::time::sleep;

use super::report::Report;
use super::samples::{Sample, samples};
use crate::base::delivery::Posted;
use crate::base::ids::{ChannelId, MessageId};
use crate::base::reply::Screen;
use crate::discord::emoji::EmojiSet;
use crate::discord::identity::Identified;
use crate::discord::payload::{self, CommandIds, Envelope, Form, Layout, Text};
use crate::discord::rest::{Body, ResponseBody, Rest, RestError, Route, code};
use crate::discord::signals::on_signal;
use crate::discord::{registration, threads};
use crate::ui::tiles::{self, Look};

struct ChannelCheck<'a> {
    report: &'a mut Report,
    rest: &'a Rest,
    /// The messages to delete afterwards.
    posted: Vec<Posted>,
    thread: Option<ChannelId>,
}

pub async fn try_screens(
    report: &mut Report,
    rest: &Rest,
    application: u64,
    channel: ChannelId,
    look: Look,
) -> anyhow::Result<()> {
    let samples = samples().await.context("The sample screens could not be made")?;
    let stop = on_signal().context("Signals cannot be caught")?;

    let mut check = ChannelCheck { report, rest, posted: Vec::new(), thread: None };
    if stop.run_until_cancelled(check.run(application, channel, look, &samples)).await.is_none() {
        check.report.fail("Channel", "the trial was interrupted.");
    }
    check.clean_up().await;
    Ok(())
}

impl ChannelCheck<'_> {
    async fn run(&mut self, application: u64, channel: ChannelId, look: Look, samples: &[Sample]) {
        if !self.may_post(channel).await {
            return;
        }

        let emoji = if look == Look::Drawn { self.emoji(application).await } else { None };
        let commands = CommandIds::of(&registration::known_ids(self.rest, application).await);

        let mut has_converted = false;
        for Sample { name, screen } in samples {
            let plain = Text::plain(&screen.text, &commands);
            let posted = self.post_and_edit(&format!("{name}, plain"), channel, screen, &plain).await;

            // As in a real game, a screen with a file or without a board has only the plain look.
            let Some(emoji) = emoji.as_ref().filter(|_| tiles::has_tiles(&screen.text) && screen.files.is_empty())
            else {
                continue;
            };
            let Some(drawn) = Text::drawn(&screen.text, emoji, &commands) else {
                self.report.note(name, "it is too long to be drawn, so it is always plain.");
                continue;
            };
            self.post_and_edit(&format!("{name}, drawn"), channel, screen, &drawn).await;

            // This is what happens to a board that was posted before the emoji were uploaded. One trial is enough.
            if let Some(posted) = posted.filter(|_| !std::mem::replace(&mut has_converted, true)) {
                self.edit(&format!("{name}, from plain to drawn"), posted, screen, &drawn, Layout::Content).await;
            }
        }

        let opened = retry_limited(async || threads::open(self.rest, channel, "Menagerie's doctor").await).await;
        self.thread = self.report.request("Thread", "opening it, which takes Create Public Threads", opened);
        if let Some((thread, Sample { screen, .. })) = self.thread.zip(samples.first()) {
            self.post_and_edit("Thread", thread, screen, &Text::plain(&screen.text, &commands)).await;
        }
    }

    /// Posts a first notice, so that an unusable channel is reported once and not for every screen.
    async fn may_post(&mut self, channel: ChannelId) -> bool {
        let text =
            "Menagerie's doctor is trying each kind of screen here, and will delete them all in a minute or two.";
        let notice = Screen { text: text.to_owned(), ..Screen::default() };
        let posted = self.post(channel, &notice, &Text::Plain(text.into())).await;
        let advice = match posted.as_ref().err().and_then(RestError::code) {
            Some(code::UNKNOWN_CHANNEL) => "there is no such channel: right-click one, and choose Copy Link.",
            Some(code::NO_ACCESS) => "the bot cannot see it: invite the bot to its server, and allow it View Channel.",
            Some(code::NO_PERMISSION) => "the bot may not write there: allow it Send Messages.",
            _ => return self.report.request("Channel", "posting", posted).is_some(),
        };
        self.report.fail("Channel", advice);
        false
    }

    async fn emoji(&mut self, application: u64) -> Option<EmojiSet> {
        let mut emoji = self.list_emoji(application).await?;
        if emoji.missing() > 0 {
            self.report
                .note("Emoji", format_args!("uploading {}, which Discord's limits can make slow.", emoji.missing()));
        }

        while let Err(error) = emoji.upload_missing(self.rest, application).await {
            // A bot that has just been started is uploading them too, and a name can be taken only once.
            let missing = emoji.missing();
            emoji = self.list_emoji(application).await?;
            if emoji.missing() >= missing {
                return self.report.request("Emoji", "uploading one", Err(error));
            }
        }

        self.report.ok("Emoji", "all are uploaded.");
        Some(emoji)
    }

    async fn list_emoji(&mut self, application: u64) -> Option<EmojiSet> {
        let listed = retry_limited(async || EmojiSet::fetch(self.rest, application).await).await;
        self.report.request("Emoji", "listing them", listed)
    }

    async fn post(&mut self, channel: ChannelId, screen: &Screen, text: &Text<'_>) -> Result<Posted, RestError> {
        // The nonce keeps a retried request from leaving a second message behind.
        let nonce = rand::random::<u64>().to_string();
        let body = payload::message(screen, text, Form::Public, Envelope::Nonce(&nonce));
        let sent: Identified = self.call(Route::Send(channel), Some(&body)).await?.parse()?;
        let posted = Posted { channel, message: MessageId(sent.id.into()) };
        self.posted.push(posted);
        Ok(posted)
    }

    async fn post_and_edit(
        &mut self,
        subject: &str,
        channel: ChannelId,
        screen: &Screen,
        text: &Text<'_>,
    ) -> Option<Posted> {
        let posted = self.post(channel, screen, text).await;
        let task = if screen.files.is_empty() { "posting it" } else { "posting it, which takes Attach Files" };
        let posted = self.report.request(subject, task, posted)?;
        let layout = if matches!(text, Text::Drawn(_)) { Layout::ComponentsV2 } else { Layout::Content };
        self.edit(subject, posted, screen, text, layout).await;
        Some(posted)
    }

    async fn edit(&mut self, subject: &str, posted: Posted, screen: &Screen, text: &Text<'_>, layout: Layout) {
        let body = payload::message(screen, text, Form::Edit(Some(layout)), Envelope::None);
        let edited = self.call(Route::Edit(posted), Some(&body)).await;
        if self.report.request(subject, "editing it", edited).is_some() {
            self.report.ok(subject, "posted and edited.");
        }
    }

    async fn clean_up(&mut self) {
        let failures = self.report.failures();
        let count = self.posted.len();
        for posted in std::mem::take(&mut self.posted) {
            let deleted = self.call(Route::Delete(posted), None).await;
            if !deleted.as_ref().is_err_and(|error| error.code() == Some(code::UNKNOWN_MESSAGE)) {
                self.report.request("Clearing up", "deleting a message", deleted);
            }
        }

        if let Some(thread) = self.thread {
            let archived = retry_limited(async || threads::archive(self.rest, thread).await).await;
            self.report.request("Clearing up", "archiving the thread", archived);
        }

        if count > 0 && self.report.failures() == failures {
            let thread = if self.thread.is_some() { ", and the thread is archived" } else { "" };
            self.report.ok("Clearing up", format_args!("{count} messages are deleted{thread}."));
        }
    }

    async fn call(&self, route: Route<'_>, body: Option<&Body<'_>>) -> Result<ResponseBody, RestError> {
        retry_limited(async || self.rest.call(route, body).await).await
    }
}

/// Repeats `request` for as long as it is rate limited, which is expected with so many messages in one channel.
async fn retry_limited<T>(request: impl AsyncFn() -> Result<T, RestError>) -> Result<T, RestError> {
    loop {
        match request().await {
            Err(RestError::Limited { wait, .. }) => sleep(wait).await,
            outcome => return outcome,
        }
    }
}
