//! The log of moderators' recent actions, which admins read under `/settings`.

use super::model::{Action, Target};
use super::{queries, view};
use crate::base::reply::Screen;
use crate::base::request::Role;
use crate::features::access;
use crate::handler::{Cx, Outcome};

/// Records what the caller has done as a moderator. The line in the process log names no member.
pub async fn record(cx: &mut Cx, action: Action, target: Target) -> Outcome<()> {
    cx.tx.log_after_commit(move || tracing::info!(%action, "a moderator acted"));
    let (server, moderator, now) = (cx.request.server, cx.caller(), cx.tx.now.wall);
    Ok(queries::add_action(&mut cx.tx.db, server, moderator, action, target, now).await?)
}

/// Adds the latest action to the settings screen, with a button for the others. It adds nothing if there are no
/// actions.
pub async fn with_summary(cx: &mut Cx, settings: Screen) -> Outcome<Screen> {
    Ok(match queries::actions(&mut cx.tx.db, cx.request.server).await?.first() {
        Some(latest) => view::with_latest_action(settings, latest, cx.language()),
        None => settings,
    })
}

pub(super) async fn show(cx: &mut Cx, page: usize) -> Outcome {
    cx.require(Role::Admin)?;
    let actions = queries::actions(&mut cx.tx.db, cx.request.server).await?;
    let banned = access::queries::banned(&mut cx.tx.db, cx.request.server).await?;
    Ok(cx.private(view::history(&actions, &banned, page, cx.language())))
}
