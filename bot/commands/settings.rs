//! `/settings`, and closing a season. Discord lets admins hand a command to anybody, and a panel can
//! outlast its owner's role, so every handler checks the role again.

use super::seating::{all_rule_options, default_rules, first_option, pace_option};
use super::spec::Handler::{Reads, Writes};
use super::spec::{Family, run};
use super::{Command, Cx, GameCommands, Opt, Outcome, Takes, refusal};
use crate::games::{Kind, with_game};
use crate::ids::ChannelId;
use crate::reply::Reply;
use crate::request::{Role, Value};
use crate::store::{Ladder, PODIUM, Server, ServerSettings};
use crate::view::settings as view;
use crate::view::standings::PAGE;
use crate::words::Language;

/// As many as a refusal can list.
const MOST_CHANNELS: usize = 25;

/// The choice of language that follows the server's own.
const SERVERS_OWN: &str = "server";

pub(super) fn family() -> Family {
    let options = [
        Opt::new("allow", Takes::Channel),
        Opt::new("disallow", Takes::Channel),
        Opt::new("threads", Takes::Flag),
        pace_option(),
        Opt::choice("tournaments", ["everybody", "moderators"]),
        Opt::choice("language", [SERVERS_OWN].into_iter().chain(Language::all().map(Language::code))),
    ];
    let command = Command::new("settings", Writes(run!(change))).with(options).with(all_rule_options());
    Family {
        commands: vec![command.with([first_option()]).only_for(Role::Admin)],
        buttons: vec![
            (view::ANYWHERE, Writes(run!(anywhere))),
            (view::RESET, Writes(|cx| Box::pin(save(cx, ServerSettings::default())))),
            (view::CLOSE_SEASON, Reads(run!(ask_close_season))),
            (view::CONFIRM_CLOSE_SEASON, Writes(run!(close_season))),
        ],
    }
}

fn channel(cx: &Cx, option: &str) -> Option<ChannelId> {
    if let Some(&Value::Channel(channel)) = cx.option(option) { Some(channel) } else { None }
}

fn change_channels(cx: &Cx, channels: &mut Vec<ChannelId>) -> Outcome<()> {
    let allowed = channel(cx, "allow").filter(|channel| !channels.contains(channel));
    channels.extend(allowed);
    if let Some(channel) = channel(cx, "disallow") {
        let listed = channels.iter().position(|&listed| listed == channel);
        channels.remove(listed.ok_or_else(|| refusal!(cx, "settings-not-listed", channel = format!("<#{channel}>")))?);
    }
    if channels.len() > MOST_CHANNELS {
        return Err(refusal!(cx, "settings-too-many-channels", most = MOST_CHANNELS));
    }
    Ok(())
}

fn change_rules<G: GameCommands>(cx: &Cx, server: &mut Server) {
    if G::rule_options().iter().any(|option| cx.option(option.name).is_some()) {
        let rules = G::chosen_rules(cx, default_rules::<G>(server));
        server.settings.rules.insert(G::NAME.to_owned(), serde_json::json!(rules));
    }
}

async fn change(cx: &mut Cx) -> Outcome {
    let mut server = cx.server().await?;
    Kind::ALL.iter().for_each(|&kind| with_game!(kind, G => change_rules::<G>(cx, &mut server)));
    let mut settings = server.settings;
    change_channels(cx, &mut settings.channels)?;
    settings.threads = cx.flag("threads").unwrap_or(settings.threads);
    settings.pace = cx.choice("pace").or(settings.pace);
    settings.first = cx.choice("first").or(settings.first);
    if let Some(who) = cx.text("tournaments") {
        settings.tournaments_need_moderator = who == "moderators";
    }
    if let Some(code) = cx.text("language") {
        settings.language = (code != SERVERS_OWN).then(|| code.to_owned());
    }
    save(cx, settings).await
}

async fn anywhere(cx: &mut Cx) -> Outcome {
    let settings = cx.server().await?.settings;
    save(cx, ServerSettings { channels: Vec::new(), ..settings }).await
}

async fn save(cx: &mut Cx, mut settings: ServerSettings) -> Outcome {
    cx.require(Role::Admin)?;
    cx.check_threads(&mut settings);
    cx.work.db.add_server(cx.request.server, cx.request.server_language).await?;
    cx.work.db.set_settings(cx.request.server, &settings).await?;
    let server = cx.server().await?;
    Ok(cx.private(view::settings(&server, cx.work.default_pace(), cx.language())))
}

/// The server, if the tapped button's season is the one under way.
async fn in_tapped_season(cx: &mut Cx) -> Outcome<Server> {
    cx.require(Role::Admin)?;
    let server = cx.server().await?;
    if server.season == cx.tap.subject { Ok(server) } else { Err(refusal!(cx, "season-already-closed")) }
}

async fn ask_close_season(cx: &mut Cx) -> Outcome {
    let season = in_tapped_season(cx).await?.season;
    Ok(cx.private(view::confirm_closing(season, cx.language())))
}

async fn close_season(cx: &mut Cx) -> Outcome {
    let Server { season, language, .. } = in_tapped_season(cx).await?;
    let (server, mut podiums) = (cx.request.server, Vec::new());
    for &kind in Kind::ALL {
        let mut podium = cx.work.db.standings(Ladder { server, kind, season }, 0, PAGE).await?;
        podium.retain(|standing| standing.rank <= PODIUM);
        podiums.push((kind, podium));
    }
    if podiums.iter().all(|(_, podium)| podium.is_empty()) {
        return Err(refusal!(cx, "season-empty", season));
    }
    cx.work.db.close_season(server).await?;
    Ok(Reply::Public(view::podiums(season, &podiums, language)))
}
