//! The handlers that close a season.

use super::model::{Leaderboard, PODIUM};
use super::queries;
use super::view;
use super::view::leaderboard::PAGE;
use crate::base::ids::ChannelId;
use crate::base::kind::Kind;
use crate::base::place::Place;
use crate::base::reply::Reply;
use crate::base::request::Role;
use crate::handler::{Cx, Outcome, refusal};
use crate::store::model::{Job, Server};
use crate::ui::way_forward::Way;

/// Returns the server. Refuses unless the caller is an admin and `season` is the current season.
async fn in_season(cx: &mut Cx, season: i64) -> Outcome<Server> {
    cx.require(Role::Admin)?;
    let server = cx.server().await?;
    if server.season == season {
        Ok(server)
    } else {
        Err(refusal!(cx, "season-already-closed").offering(cx, [Way::ServerSettings]))
    }
}

/// Returns the channel in which each game was played most during a season, or this channel if there is none.
async fn venues(cx: &mut Cx, season: i64) -> Outcome<Vec<ChannelId>> {
    let mut channels = Vec::new();
    for &kind in Kind::ALL {
        let busiest =
            queries::busiest_channel(&mut cx.tx.db, Leaderboard { server: cx.request.server, kind, season }).await?;
        channels.extend(busiest.filter(|channel| !channels.contains(channel)));
    }
    Ok(if channels.is_empty() { vec![cx.request.channel] } else { channels })
}

pub async fn ask_close(cx: &mut Cx, season: i64) -> Outcome {
    in_season(cx, season).await?;
    let running = queries::running_rated(&mut cx.tx.db, cx.request.server, view::season::MOST_RUNNING + 1).await?;
    let (running, venues) = (cx.all_linked(&running).await?, venues(cx, season).await?);
    Ok(cx.private(view::season::confirm_closing(season, &running, &venues, cx.language())))
}

pub async fn close(cx: &mut Cx, season: i64) -> Outcome {
    let language = in_season(cx, season).await?.language;
    let (server, mut podiums) = (cx.request.server, Vec::new());
    for &kind in Kind::ALL {
        if cx.tx.db.job_cursor(Job::Rerate(server, kind)).await?.is_some() {
            return Err(refusal!(cx, "season-rerating").offering(cx, [Way::ServerSettings]));
        }
        let mut podium = queries::standings(&mut cx.tx.db, Leaderboard { server, kind, season }, 0, PAGE).await?;
        podium.retain(|standing| standing.rank <= PODIUM);
        podiums.push((kind, podium));
    }
    if podiums.iter().all(|(_, podium)| podium.is_empty()) {
        return Err(refusal!(cx, "season-empty", season).offering(cx, [Way::ServerSettings]));
    }
    cx.tx.db.close_season(server).await?;
    let (venues, here) = (venues(cx, season).await?, cx.request.channel);
    let announcement = view::season::podiums(season, &podiums, language);
    for &channel in venues.iter().filter(|&&channel| channel != here) {
        cx.tx.post(Place::in_server(server, channel), announcement.clone()).await?;
    }
    if venues.contains(&here) {
        return Ok(Reply::Public(announcement));
    }
    Ok(cx.private(view::season::announced(season, &podiums, &venues, cx.language())))
}
