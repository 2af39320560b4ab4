//! What the bot does about each gateway event.

use std::collections::HashSet;

use serenity::all::{self as dc, Event, Interaction};
use tracing::{Instrument, debug, error_span, field, warn};

use super::Bot;
use super::exchange::Exchange;
use super::incoming::{self, Incoming, Origin};
use super::lock;
use super::metrics::Count;
use super::rest::{Failure, Key};
use crate::app::PlaceEvent;
use crate::ids::{ChannelId, ServerId};
use crate::reply::Reply;
use crate::request::{Input, Request};
use crate::words::{key, say};

impl Bot {
    pub(super) async fn hear(&self, event: Event) {
        let _busy = self.work.token();
        self.app.clock().heard(std::time::Duration::ZERO);
        match event {
            Event::InteractionCreate(event) => self.interact(event.interaction).await,
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => match incoming::mend(event.value) {
                Some(interaction) => Box::pin(self.interact(interaction)).await,
                None => warn!("Discord sent an interaction that could not be read"),
            },
            Event::Ready(event) => self.notice_removals(&event.ready).await,
            Event::GuildCreate(event) => {
                self.courier.report(PlaceEvent::ServerPresent(ServerId(event.guild.id.into())));
                // One of them may have been unlocked while the bot was away.
                event.guild.threads.iter().for_each(|thread| self.notice_lock(thread));
            }
            // An unavailable server is in an outage, and will be back.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.courier.report(PlaceEvent::ServerGone(ServerId(event.guild.id.into())));
            }
            Event::ChannelDelete(event) => {
                self.courier.report(PlaceEvent::ChannelGone(ChannelId(event.channel.id.into())))
            }
            Event::ThreadDelete(event) => {
                self.courier.report(PlaceEvent::ChannelGone(ChannelId(event.thread.id.into())))
            }
            Event::ThreadUpdate(event) => self.notice_lock(&event.thread),
            _ => {}
        }
    }

    fn notice_lock(&self, thread: &dc::GuildChannel) {
        let id = ChannelId(thread.id.into());
        let locked = thread.thread_metadata.is_some_and(|metadata| metadata.locked);
        self.courier.report(if locked { PlaceEvent::Locked(id) } else { PlaceEvent::Unlocked(id) });
    }

    /// Nothing tells a bot of the servers that removed it while it was away, but its shard lists the rest.
    async fn notice_removals(&self, ready: &dc::Ready) {
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
        let present: HashSet<_> = ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect();
        match self.app.servers().await {
            Ok(known) => known
                .into_iter()
                .filter(|server| (server.0.cast_unsigned() >> 22) % u64::from(shards) == u64::from(shard))
                .filter(|server| !present.contains(server))
                .for_each(|server| self.courier.report(PlaceEvent::ServerGone(server))),
            Err(error) => warn!("the list of servers could not be read: {error}"),
        }
    }

    async fn interact(&self, interaction: Interaction) {
        let Some(Incoming { id, origin, language, request }) = incoming::read(&interaction, self.user()) else {
            return;
        };
        if !lock(&self.guard).is_new(id) {
            return self.metrics.count(Count::Redelivered);
        }
        let key = Key::new(interaction.application_id().get(), interaction.token(), self.time.now());
        drop(interaction);
        self.metrics.count(match origin {
            Origin::Command => Count::Commands,
            Origin::Tap(_) | Origin::PrivateTap => Count::Taps,
            Origin::Typing(_) => Count::Suggestions,
        });
        let mut exchange = Exchange::new(&self.rest, &self.metrics, id, key, origin, language);
        let Some(request) = request else {
            return logged(Box::pin(refuse(&mut exchange, key!("discord-servers-only")))).await;
        };
        self.answer(&mut exchange, request).await;
    }

    async fn answer(&self, exchange: &mut Exchange<'_>, request: Request) {
        let (server, channel, member) = (request.server, request.channel, request.caller.id);
        // At the highest level, so that no filter parts a warning from its place.
        let span = error_span!("answer", %server, %channel, game = field::Empty);
        if !lock(&self.guard).admits(member, self.time.now()) {
            self.metrics.count(Count::Flooded);
            return logged(Box::pin(refuse(exchange, key!("discord-flood")))).instrument(span).await;
        }
        if let Origin::Typing(focused) = exchange.origin.clone() {
            let suggestions = exchange.in_time(Box::pin(self.app.suggest(request, &focused))).await;
            return logged(Box::pin(exchange.suggest(&suggestions))).instrument(span).await;
        }
        // Options and button ids stay out of the log: either may be a player's secret choice.
        match &request.input {
            Input::Command { path, .. } => debug!(parent: &span, %member, "/{path}"),
            Input::Tap { .. } => debug!(parent: &span, %member, "tap"),
        }
        let reply = exchange.in_time(self.app.handle(request)).await;
        logged(Box::pin(self.show(exchange, channel, reply))).instrument(span).await;
    }

    async fn show(&self, exchange: &mut Exchange<'_>, channel: ChannelId, reply: Reply) -> Result<(), Failure> {
        match reply {
            Reply::Board(board) => self.courier.answer(exchange, channel, *board).await,
            Reply::Update(screen) if exchange.origin != Origin::Command => exchange.update(&screen).await.map(drop),
            Reply::Private(screen) | Reply::Update(screen) => exchange.private(&screen).await,
            Reply::Public(screen) => exchange.public(&screen).await.map(drop),
            Reply::Repeat => {
                self.metrics.count(Count::Redelivered);
                exchange.withdraw().await
            }
        }
    }
}

async fn refuse(exchange: &mut Exchange<'_>, why: crate::words::Key) -> Result<(), Failure> {
    match exchange.origin {
        Origin::Typing(_) => exchange.suggest(&[]).await,
        _ => exchange.tell(say!(exchange.language, why)).await,
    }
}

async fn logged(answer: impl Future<Output = Result<(), Failure>>) {
    if let Err(failure) = answer.await {
        warn!("an answer was not delivered: {failure}");
    }
}
