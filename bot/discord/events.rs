//! Handles each gateway event.

use std::sync::Arc;

use serenity::all::{ChannelType, GuildId};
use tracing::warn;
use twilight_gateway::ShardId;

use super::answer::serve_interaction;
use super::bot::Bot;
use super::deletions;
use super::directory::ServerDirectory;
use super::incoming::Incoming;
use super::metrics::Count;
use super::wire::{self, Channel, Event, Interaction, Ready, Server, Unreadable};
use crate::app::PlaceEvent;
use crate::base::directory::Directory;
use crate::base::ids::{ChannelId, RoleId, ServerId};
use crate::base::words::Language;
use crate::store;

/// Acts on one frame from the gateway. Events about places are handled in order, and each interaction gets its own
/// task.
pub async fn dispatch(bot: &Arc<Bot>, shard: ShardId, frame: &str) {
    if let Err(unreadable) = handle_frame(bot, shard, frame).await {
        bot.metrics.count(Count::UnreadableEvents);
        warn!("{unreadable}");
        if let Some(header) = wire::parse_header(frame) {
            begin_answer(bot, Incoming::unreadable(header));
        }
    }
}

async fn handle_frame(bot: &Arc<Bot>, shard: ShardId, frame: &str) -> Result<(), Unreadable> {
    let Some(event) = wire::parse(frame)? else { return Ok(()) };
    match event {
        Event::Interaction(interaction) => {
            cache_thread(bot, &interaction);
            let read = Incoming::read(*interaction, bot.user(), &bot.directories);
            if let Some(incoming) = read.map_err(Unreadable::interaction_without)? {
                begin_answer(bot, incoming);
            }
        }
        Event::Ready(ready) => {
            if let Err(error) = on_ready(bot, shard, &ready).await {
                warn!("the list of servers could not be checked: {error}");
            }
        }
        // The server is in an outage. Discord sends `GUILD_CREATE` again when that is over.
        Event::ServerCreated(server) | Event::ServerDeleted(server) if server.unavailable == Some(true) => {
            bot.courier.report(PlaceEvent::ServerMissing(ServerId(server.id.into())));
        }
        Event::ServerCreated(server) => on_server_created(bot, &server),
        Event::ServerDeleted(server) => {
            bot.directories.forget(ServerId(server.id.into()));
            bot.courier.report(PlaceEvent::ServerGone(ServerId(server.id.into())));
        }
        Event::ServerUpdated(server) => update_directory(bot, server.id, |directory| directory.set_server(&server)),
        Event::RoleUpdated(update) => {
            update_directory(bot, update.guild_id, |directory| directory.set_role(&update.role))
        }
        Event::RoleDeleted(gone) => {
            update_directory(bot, gone.guild_id, |it| it.remove_role(RoleId(gone.role_id.into())))
        }
        Event::ChannelUpdated(channel) => {
            update_directory(bot, channel.guild_id, |directory| directory.set_channel(&channel))
        }
        Event::ThreadCreated(thread) => {
            update_directory(bot, thread.guild_id, |directory| directory.set_thread(&thread))
        }
        Event::ThreadUpdated(thread) => {
            update_directory(bot, thread.guild_id, |directory| directory.set_thread(&thread));
            report_lock(bot, &thread);
        }
        Event::ThreadsListed(list) => {
            update_directory(bot, list.guild_id, |directory| {
                list.threads.iter().for_each(|thread| directory.set_thread(thread))
            });
        }
        Event::ChannelDeleted(channel) => {
            let server = channel.guild_id.map(|server| ServerId(server.into()));
            deletions::on_deleted(bot, server, ChannelId(channel.id.into()), channel.is_thread());
        }
    }
    Ok(())
}

fn begin_answer(bot: &Arc<Bot>, incoming: Incoming) {
    let owned = bot.clone();
    bot.in_flight
        .spawn(async move { owned.app.supervisor().guard("answer", serve_interaction(&owned, incoming)).await });
}

fn on_server_created(bot: &Arc<Bot>, server: &Server) {
    let id = ServerId(server.id.into());
    bot.courier.report(PlaceEvent::ServerPresent(id));

    // Discord also sends this event at every connection and after an outage. Those servers were listed earlier, so only
    // an unlisted one is new.
    if let Some(channel) = server.system_channel_id.filter(|_| !bot.directories.lists(id)) {
        let channel = ChannelId(channel.into());
        let language = Language::closest(&server.preferred_locale);
        bot.courier.report(PlaceEvent::ServerJoined { server: id, channel, language });
    }

    bot.directories.replace(ServerDirectory::new(server, bot.user()));
    bot.courier.report(PlaceEvent::PermissionsChanged(id));
    deletions::look_for_missed(bot, id);
    // A thread may have been unlocked while the bot was away.
    server.threads.iter().flatten().for_each(|thread| report_lock(bot, thread));
}

/// Adds an interaction's thread to the directory. A thread that was archived when the session began is not in it yet.
fn cache_thread(bot: &Bot, interaction: &Interaction<'_>) -> Option<()> {
    let channel = interaction.channel.as_ref().filter(|channel| channel.kind == ChannelType::PublicThread)?;
    let thread = ChannelId(channel.id?.into());
    let parent = ChannelId(channel.parent_id?.into());
    let server = ServerId(interaction.guild_id?.into());
    let is_new = bot.directories.of(server)?.parent(thread).is_none();
    is_new.then(|| bot.directories.change(server, |directory| directory.add_public_thread(thread, parent)))
}

/// Changes the directory of the server that an event names.
fn update_directory(bot: &Bot, server: impl Into<Option<GuildId>>, change: impl FnOnce(&mut ServerDirectory)) {
    if let Some(server) = server.into() {
        let server = ServerId(server.into());
        bot.directories.change(server, change);
        bot.courier.report(PlaceEvent::PermissionsChanged(server));
    }
}

fn report_lock(bot: &Bot, thread: &Channel) {
    let id = ChannelId(thread.id.into());
    bot.courier.report(if thread.thread_metadata.locked { PlaceEvent::Locked(id) } else { PlaceEvent::Unlocked(id) });
}

/// Marks the stored servers that a shard's `READY` does not list as missing. Discord sends no event for a server that
/// removed the bot while it was offline.
async fn on_ready(bot: &Bot, shard: ShardId, ready: &Ready) -> store::Result<()> {
    let mut present: Vec<_> = ready.guilds.iter().map(|server| ServerId(server.id.into())).collect();
    present.sort_unstable();
    let is_ours =
        |server: &ServerId| (server.0.cast_unsigned() >> 22) % u64::from(shard.total()) == u64::from(shard.number());
    bot.directories.set_listed(&present, is_ours);

    let known = bot.app.servers().await?.into_iter().filter(is_ours);
    for missing in known.filter(|server| present.binary_search(server).is_err()) {
        bot.courier.report(PlaceEvent::ServerMissing(missing));
    }

    match bot.identity.get() {
        Some(identity) => bot.app.claim_for(identity.application, &present).await,
        None => Ok(()),
    }
}
