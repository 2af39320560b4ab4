//! `/leaderboard` and `/profile`.

use std::time::Duration;

use super::model::{ALL_TIME, Leaderboard};
use super::queries;
use super::view::chart::{Chart, chart};
use super::view::leaderboard::{self, PAGE, Page};
use super::view::profile::{self, Profile};
use crate::base::ids::MemberId;
use crate::base::kind::Kind;
use crate::base::reply::{Reply, Suggestion};
use crate::base::request::{AccountKind, Permission, Value};
use crate::base::words::{Language, key, say};
use crate::features::watch::commands::now_playing;
use crate::features::{crowd, moderation, tournament};
use crate::handler::options::{GAME, MEMBER};
use crate::handler::spec::Handler::ReadsFirst;
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Arg, Command, Cx, Outcome, refusal};
use crate::store::model::{Job, Server};
use crate::ui::actions::LEADERBOARD;
use crate::ui::buttons::Tap;
use crate::ui::text;
use crate::ui::way_forward::Way;

const RECENT_GAMES: u32 = 5;
const RIVALS: u32 = 3;
const CHARTED_GAMES: u32 = 200;

const SEASON: Arg<String> = Arg::text("season");

pub fn routes() -> Routes {
    Routes {
        commands: vec![
            Command::new("leaderboard", ReadsFirst(run!(leaderboard)))
                .with([GAME.optional(), SEASON.optional().suggesting(run!(suggest_seasons))]),
            Command::new("profile", ReadsFirst(run!(show_profile))).with([MEMBER.optional()]),
        ],
        buttons: vec![tap!(LEADERBOARD, ReadsFirst, |cx, tap| turn_page(cx, tap).await)],
    }
}

/// Returns each season with its name: the current season, then all time, then the past seasons.
fn seasons(cx: &Cx, server: &Server) -> Vec<(i64, String)> {
    let language = cx.language();
    let current = (server.season, say!(language, "season-current", season = server.season));
    let past = (1..server.season).rev().map(|season| (season, say!(language, "season", season)));
    [current, (ALL_TIME, say!(language, "all-time"))].into_iter().chain(past).collect()
}

fn season_value(season: i64) -> String {
    if season == ALL_TIME { "all".to_owned() } else { season.to_string() }
}

async fn suggest_seasons(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let (server, typed) = (cx.server().await?, cx.typed(SEASON).to_lowercase());
    let fitting = seasons(cx, &server).into_iter().filter(|(_, name)| name.contains(&typed));
    Ok(fitting.map(|(season, label)| Suggestion { label, value: Value::Text(season_value(season)) }).collect())
}

fn chosen_season(cx: &Cx, server: &Server) -> Outcome<i64> {
    let Some(typed) = cx.get(SEASON) else { return Ok(server.season) };
    let tidy = typed.trim().to_lowercase();
    let found = seasons(cx, server).into_iter().find(|(season, name)| tidy == season_value(*season) || tidy == *name);
    let current = |&kind: &Kind| {
        Way::Tap(LEADERBOARD.on(server.season, 0).button_for(kind, say!(cx.language(), key!("{kind}-name"))))
    };
    let unknown = || {
        refusal!(cx, "season-unknown", typed = text::escaped(&typed, 20), last = server.season)
            .offering(cx, Kind::ALL.iter().map(current))
    };
    found.map(|(season, _)| season).ok_or_else(unknown)
}

async fn leaderboard(cx: &mut Cx) -> Outcome {
    let server = cx.server().await?;
    let season = chosen_season(cx, &server)?;
    let leaderboard = |kind: Kind| Leaderboard { server: cx.request.server, kind, season };
    let leaderboards: Vec<Leaderboard> =
        cx.get(GAME).map_or(Kind::ALL.to_vec(), |kind| vec![kind]).into_iter().map(leaderboard).collect();
    let mut pages = Vec::new();
    for leaderboard in leaderboards {
        pages.push(page(cx, &server, leaderboard, 0, server.language).await?);
    }
    Ok(Reply::Public(leaderboard::leaderboards(&pages, server.language)))
}

/// Shows another page of a leaderboard in private, so that the public one stays as its caller asked for it.
async fn turn_page(cx: &mut Cx, tap: Tap<i64, Kind>) -> Outcome {
    let (server, leaderboard) =
        (cx.server().await?, Leaderboard { server: cx.request.server, kind: tap.argument, season: tap.subject });
    let language = cx.language();
    let page = page(cx, &server, leaderboard, tap.number, language).await?;
    Ok(cx.private(leaderboard::leaderboards(&[page], language)))
}

async fn page(
    cx: &mut Cx,
    server: &Server,
    leaderboard: Leaderboard,
    number: usize,
    language: Language,
) -> Outcome<Page> {
    let (caller, db) = (&cx.request.caller, &mut cx.tx.db);
    let members = queries::leaderboard_size(db, leaderboard).await?;
    let number = number.min(((members - 1).max(0) / PAGE) as usize);
    let crowd_scores = crowd::queries::crowd_scores(db, leaderboard.server).await?;
    Ok(Page {
        leaderboard,
        current_season: server.season,
        number,
        members,
        standings: queries::standings(db, leaderboard, number as i64 * PAGE, PAGE).await?,
        caller: caller.name.clone(),
        own: queries::standing(db, leaderboard, caller.id).await?,
        is_excluded: moderation::queries::is_excluded(db, leaderboard.server, caller.id).await?,
        postscript: crowd::view::scoreboard(leaderboard.kind, &crowd_scores, language),
        is_rerating: db.job_cursor(Job::Rerate(leaderboard.server, leaderboard.kind)).await?.is_some(),
    })
}

async fn show_profile(cx: &mut Cx) -> Outcome {
    let member = cx.get(MEMBER).unwrap_or_else(|| cx.request.caller.clone());
    if member.account_kind != AccountKind::Person {
        return Err(refusal!(cx, "profile-bot"));
    }
    let share = cx.permit()?;
    let _turn = share.long_read().await;
    let (language, caller, server) = (cx.server().await?.language, cx.caller(), cx.request.server);
    let playing = now_playing(cx, member.id).await?;
    let chart = rating_chart(cx, member.id, language).await?;
    let db = &mut cx.tx.db;
    let mut games = Vec::new();
    for &kind in Kind::ALL {
        let standing = queries::standing(db, Leaderboard { server, kind, season: ALL_TIME }, member.id).await?;
        games.push((kind, standing, queries::history(db, member.id, server, kind).await?));
    }
    let profile = Profile {
        member: member.id,
        name: member.name,
        is_excluded: moderation::queries::is_excluded(db, server, member.id).await?,
        games,
        rivals: queries::rivals(db, member.id, server, caller, RIVALS).await?,
        achievements: queries::achievements(db, member.id, server).await?,
        podiums: queries::podiums(db, member.id, server).await?,
        tournaments_won: tournament::queries::tournaments_won(db, member.id, server).await?,
        recent: queries::past_games(db, member.id, server, None, RECENT_GAMES).await?,
        chart,
        playing,
    };
    Ok(Reply::Public(profile::profile(&profile, language)))
}

/// Charts each game in which a member has more than one rated result, unless they are excluded from the standings.
async fn rating_chart(cx: &mut Cx, member: MemberId, language: Language) -> Outcome<Option<Chart>> {
    let (server, db) = (cx.request.server, &mut cx.tx.db);
    let may_attach = !cx.request.missing_permissions.contains(&Permission::AttachFiles);
    if !may_attach || moderation::queries::is_excluded(db, server, member).await? {
        return Ok(None);
    }
    let mut curves = Vec::new();
    for &kind in Kind::ALL {
        let curve = queries::rating_curve(db, member, server, kind, CHARTED_GAMES).await?;
        curves.extend(curve.filter(|curve| curve.points.len() > 2));
    }
    if curves.is_empty() {
        return Ok(None);
    }
    Ok(cx.tx.think(Duration::ZERO, move |_| chart(&curves, language)).await?)
}
