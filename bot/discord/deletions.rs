//! Finds the deleted channels and threads that Discord sends no event for.
//!
//! There is no event for the threads of a deleted channel, nor for anything deleted while the bot was offline.

use std::sync::Arc;

use tracing::warn;

use super::bot::Bot;
use super::rest::{Route, code};
use crate::app::PlaceEvent;
use crate::base::directory::Directory;
use crate::base::ids::{ChannelId, ServerId};

/// Reports the deletion of a channel or a thread, together with the threads that went with it.
pub fn on_deleted(bot: &Arc<Bot>, server: Option<ServerId>, channel: ChannelId, is_thread: bool) {
    bot.courier.report(PlaceEvent::ChannelGone(channel));
    let Some(server) = server else { return };

    let active_threads = bot.directories.of(server).map(|directory| directory.threads_in(channel)).unwrap_or_default();
    for thread in active_threads {
        bot.courier.report(PlaceEvent::ChannelGone(thread));
    }
    bot.directories.change(server, |directory| directory.remove_channel(channel));
    if !is_thread {
        look_for_missed(bot, server);
    }
}

/// Asks Discord, in the background, about each channel that a server uses and that its directory does not list.
///
/// Such a channel may be deleted, or may be a thread that is archived or private.
pub fn look_for_missed(bot: &Arc<Bot>, server: ServerId) {
    let owned = bot.clone();
    bot.in_flight.spawn(async move { owned.app.supervisor().guard("deletions", check_unlisted(&owned, server)).await });
}

async fn check_unlisted(bot: &Bot, server: ServerId) {
    let _turn = bot.deletion_check.lock().await;
    let in_use = match bot.app.channels_in_use(server).await {
        Ok(in_use) => in_use,
        Err(error) => return warn!(%server, "the server's channels could not be checked: {error}"),
    };

    let Some(directory) = bot.directories.of(server) else { return };

    for channel in in_use.into_iter().filter(|&channel| !directory.knows(channel)) {
        let answer = bot.rest.call(Route::GetChannel(channel), None).await;
        if answer.is_err_and(|error| error.code() == Some(code::UNKNOWN_CHANNEL)) {
            bot.courier.report(PlaceEvent::ChannelGone(channel));
        }
    }
}
