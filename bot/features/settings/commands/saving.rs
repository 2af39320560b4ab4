//! What the options and the menus of `/settings` share: storing the settings, and reading them back.

use std::time::Duration;

use super::timezone;
use crate::base::ids::ChannelId;
use crate::base::request::Role;
use crate::base::time::DAY;
use crate::features::lobby::seating::{check_threads, store_server};
use crate::features::settings::queries;
use crate::features::settings::view::{self, Status};
use crate::features::tournament::champion::pass_champion_role;
use crate::features::{home, moderation};
use crate::handler::{Cx, Outcome, refusal};
use crate::store::model::ServerSettings;

/// The most channels that an admin may allow games in. A refusal lists them all, and must fit in one message.
const MOST_CHANNELS: usize = 25;

const ACTIVITY_PERIOD: Duration = DAY.saturating_mul(30);

/// Adds one channel to those in which games may start, and takes another off the list.
pub(super) fn change_channels(
    cx: &Cx,
    settings: &mut ServerSettings,
    allow: Option<ChannelId>,
    disallow: Option<ChannelId>,
) -> Outcome<()> {
    let channels = &mut settings.channels;
    let allowed = allow.filter(|channel| !channels.contains(channel));
    channels.extend(allowed);
    if let Some(channel) = disallow {
        let listed = channels.iter().position(|&listed| listed == channel);
        channels.remove(listed.ok_or_else(|| refusal!(cx, "settings-not-listed", channel = format!("<#{channel}>")))?);
    }
    if channels.len() > MOST_CHANNELS {
        return Err(refusal!(cx, "settings-too-many-channels", most = MOST_CHANNELS));
    }
    settings.lost_last_channel &= channels.is_empty();
    Ok(())
}

/// Stores the settings, with all that follows from a change to them.
pub(super) async fn store(cx: &mut Cx, mut settings: ServerSettings) -> Outcome<()> {
    cx.require(Role::Admin)?;
    check_threads(cx, &mut settings);
    store_server(cx).await?;
    let old = cx.server().await?.settings;
    timezone::preserve_streaks(cx, &old.zone(), &settings.zone()).await?;
    cx.tx.db.set_settings(cx.request.server, &settings).await?;
    if settings.champion != old.champion {
        pass_champion_role(&mut cx.tx, cx.request.server, &[]).await?;
    }
    Ok(())
}

pub(super) async fn status(cx: &mut Cx) -> Outcome<Status> {
    cx.require(Role::Admin)?;
    let (home, lost_home) = home::queries::channels(&mut cx.tx.db, cx.request.server).await?;
    let server = cx.server().await?;
    let is_home_barred = home.is_some_and(|home| !cx.allows(&server.settings, home));
    Ok(Status {
        server,
        is_home_barred,
        home,
        lost_home,
        default_pace: cx.tx.config().default_pace,
        now: cx.tx.now.wall,
    })
}

/// Shows every setting, under an optional `notice` about the last change.
pub(super) async fn show_overview(cx: &mut Cx, notice: Option<String>) -> Outcome {
    let status = status(cx).await?;
    let server = cx.request.server;
    let activity = queries::activity(&mut cx.tx.db, server, status.now - ACTIVITY_PERIOD).await?;
    let excluded = moderation::queries::excluded(&mut cx.tx.db, server).await?;
    let screen = view::overview(&status, activity, &excluded, notice, cx.language());
    let screen = moderation::history::with_summary(cx, screen).await?;
    Ok(cx.private(screen))
}
