//! What the bot does about each gateway event.

use std::sync::Arc;

use tracing::warn;
use twilight_gateway::ShardId;

use super::answer::answer;
use super::bot::Bot;
use super::incoming::Incoming;
use super::metrics::Count;
use super::sync::lock;
use super::wire::{self, Channel, Event, Ready, Server, Unreadable};
use crate::app::PlaceEvent;
use crate::ids::{ChannelId, MemberId, ServerId};
use crate::store;

/// Acts on a frame. Events about places are taken in order, and each interaction gets a task of its own.
pub async fn dispatch(bot: &Arc<Bot>, shard: ShardId, frame: &str) {
    if let Err(unreadable) = act_on(bot, shard, frame).await {
        bot.metrics.count(Count::UnreadableEvents);
        warn!("{unreadable}");
        if let Some(header) = wire::parse_header(frame) {
            begin_answer(bot, Incoming::unreadable(header));
        }
    }
}

async fn act_on(bot: &Arc<Bot>, shard: ShardId, frame: &str) -> Result<(), Unreadable> {
    let Some(event) = wire::parse(frame)? else { return Ok(()) };
    match event {
        Event::Interaction(interaction) => {
            let own_id = bot.identity.get().map_or(MemberId(0), |identity| identity.user);
            let read = Incoming::read(*interaction, own_id, &lock(&bot.categories));
            if let Some(incoming) = read.map_err(Unreadable::interaction_without)? {
                begin_answer(bot, incoming);
            }
        }
        Event::Ready(ready) => {
            if let Err(error) = notice_ready(bot, shard, &ready).await {
                warn!("the list of servers could not be checked: {error}");
            }
        }
        // An outage, which the server's next creation ends.
        Event::ServerCreated(server) | Event::ServerDeleted(server) if server.unavailable == Some(true) => {
            bot.courier.report(PlaceEvent::ServerMissing(ServerId(server.id.into())));
        }
        Event::ServerCreated(server) => notice_server(bot, &server),
        Event::ServerDeleted(server) => {
            lock(&bot.categories).forget(ServerId(server.id.into()));
            bot.courier.report(PlaceEvent::ServerGone(ServerId(server.id.into())));
        }
        Event::ChannelUpdated(channel) => {
            if let Some(server) = channel.guild_id {
                notice_category(bot, ServerId(server.into()), &channel);
            }
        }
        Event::ThreadUpdated(thread) => notice_lock(bot, &thread),
        Event::ChannelDeleted(channel) => bot.courier.report(PlaceEvent::ChannelGone(ChannelId(channel.id.into()))),
    }
    Ok(())
}

fn begin_answer(bot: &Arc<Bot>, incoming: Incoming) {
    let owned = bot.clone();
    bot.in_flight.spawn(async move { owned.app.supervisor().guard("answer", answer(&owned, incoming)).await });
}

fn notice_server(bot: &Bot, server: &Server) {
    let id = ServerId(server.id.into());
    bot.courier.report(PlaceEvent::ServerPresent(id));
    lock(&bot.categories).forget(id);
    server.channels.iter().flatten().for_each(|channel| notice_category(bot, id, channel));
    // One of them may have been unlocked while the bot was away.
    server.threads.iter().flatten().for_each(|thread| notice_lock(bot, thread));
}

fn notice_category(bot: &Bot, server: ServerId, channel: &Channel) {
    let category = channel.parent_id.map(|id| ChannelId(id.into()));
    lock(&bot.categories).set(server, ChannelId(channel.id.into()), category);
}

fn notice_lock(bot: &Bot, thread: &Channel) {
    let id = ChannelId(thread.id.into());
    bot.courier.report(if thread.thread_metadata.locked { PlaceEvent::Locked(id) } else { PlaceEvent::Unlocked(id) });
}

/// Nothing tells a bot of the servers that removed it while it was away, but its shard lists the rest.
async fn notice_ready(bot: &Bot, shard: ShardId, ready: &Ready) -> store::Result<()> {
    let mut present: Vec<_> = ready.guilds.iter().map(|server| ServerId(server.id.into())).collect();
    present.sort_unstable();
    let is_ours =
        |server: &ServerId| (server.0.cast_unsigned() >> 22) % u64::from(shard.total()) == u64::from(shard.number());
    let known = bot.app.servers().await?.into_iter().filter(is_ours);
    for missing in known.filter(|server| present.binary_search(server).is_err()) {
        bot.courier.report(PlaceEvent::ServerMissing(missing));
    }
    match bot.identity.get() {
        Some(identity) => bot.app.claim_for(identity.application, &present).await,
        None => Ok(()),
    }
}
