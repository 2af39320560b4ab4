//! The menus and buttons of the settings panel's pages.

use jiff::tz::TimeZone;

use super::saving::{change_channels, show_overview, status, store};
use crate::base::kind::with_game;
use crate::base::request::Role;
use crate::base::words::Language;
use crate::features::home;
use crate::features::lobby::seating::default_rules;
use crate::features::settings::actions::{
    ALLOW_CHANNEL, DISALLOW_CHANNEL, Group, NO_HOME, SET_DEFAULT_FIRST, SET_DEFAULT_PACE, SET_DEFAULT_RULE, SET_HOME,
    SET_LANGUAGE, SET_ORGANISERS, SET_THREADS, SET_TIMEZONE, SETTINGS_GROUP,
};
use crate::features::settings::pages;
use crate::handler::spec::{Handler, tap};
use crate::handler::{Cx, GameCommands, Outcome};
use crate::store::model::ServerSettings;
use crate::table::First;
use crate::ui::actions::server::SETTINGS_OVERVIEW;

pub(super) fn buttons() -> Vec<(&'static str, Handler)> {
    vec![
        tap!(SETTINGS_OVERVIEW, ReadsFirst, |cx, _| show_overview(cx, None).await),
        tap!(SETTINGS_GROUP, ReadsFirst, |cx, tap| show(cx, tap.argument, None).await),
        tap!(SET_HOME, Writes, |cx, tap| {
            let notice = home::commands::choose_home(cx, tap.argument).await?;
            show(cx, Group::Home, Some(notice)).await
        }),
        tap!(NO_HOME, Writes, |cx, _| {
            cx.require(Role::Admin)?;
            home::queries::turn_off(&mut cx.tx.db, cx.request.server).await?;
            show(cx, Group::Home, None).await
        }),
        tap!(ALLOW_CHANNEL, Writes, |cx, tap| {
            let mut settings = current(cx).await?;
            change_channels(cx, &mut settings, Some(tap.argument), None)?;
            save(cx, Group::Channels, settings).await
        }),
        tap!(DISALLOW_CHANNEL, Writes, |cx, tap| {
            let mut settings = current(cx).await?;
            change_channels(cx, &mut settings, None, Some(tap.argument))?;
            save(cx, Group::Channels, settings).await
        }),
        tap!(SET_THREADS, Writes, |cx, tap| edit(cx, Group::Channels, |it| it.threads = tap.argument).await),
        tap!(SET_DEFAULT_PACE, Writes, |cx, tap| edit(cx, Group::Games, |it| it.pace = Some(tap.argument)).await),
        tap!(SET_DEFAULT_FIRST, Writes, |cx, tap| {
            if !First::FOR_TWO.contains(&tap.argument) {
                return Err(cx.unknown_button());
            }
            edit(cx, Group::Games, |it| it.first = Some(tap.argument)).await
        }),
        tap!(SET_DEFAULT_RULE, Writes, |cx, tap| {
            let (kind, name) = tap.argument;
            with_game!(kind, G => choose_rule::<G>(cx, &name).await)
        }),
        tap!(SET_ORGANISERS, Writes, |cx, tap| {
            edit(cx, Group::Tournaments, |it| it.tournaments_need_moderator = tap.argument).await
        }),
        tap!(SET_LANGUAGE, Writes, |cx, tap| {
            let code = Some(tap.argument).filter(|code| Language::all().any(|language| language.code() == code));
            edit(cx, Group::Language, |it| it.language = code).await
        }),
        tap!(SET_TIMEZONE, Writes, |cx, tap| {
            let zone = TimeZone::get(&tap.argument).ok();
            let name = zone.as_ref().and_then(TimeZone::iana_name).ok_or_else(|| cx.unknown_button())?.to_owned();
            edit(cx, Group::Language, |it| it.timezone = Some(name)).await
        }),
    ]
}

async fn show(cx: &mut Cx, group: Group, notice: Option<String>) -> Outcome {
    let status = status(cx).await?;
    let here = cx.request.parent.is_none().then_some(cx.request.channel);
    Ok(cx.private(pages::page(group, &status, notice, here, cx.language())))
}

/// The settings, for an admin who is about to change them.
async fn current(cx: &mut Cx) -> Outcome<ServerSettings> {
    cx.require(Role::Admin)?;
    Ok(cx.server().await?.settings)
}

async fn save(cx: &mut Cx, group: Group, settings: ServerSettings) -> Outcome {
    store(cx, settings).await?;
    show(cx, group, None).await
}

async fn edit(cx: &mut Cx, group: Group, change: impl FnOnce(&mut ServerSettings)) -> Outcome {
    let mut settings = current(cx).await?;
    change(&mut settings);
    save(cx, group, settings).await
}

/// Applies the rule choice called `name`. If it is no longer offered, it was applied already and nothing changes.
async fn choose_rule<G: GameCommands>(cx: &mut Cx, name: &str) -> Outcome {
    let rules = default_rules::<G>(&cx.server().await?);
    let choice = G::rule_choices(rules, cx.language()).into_iter().find(|choice| choice.name == name);
    let chosen = choice.map(|choice| (G::NAME.to_owned(), serde_json::json!(choice.leads_to)));
    edit(cx, Group::Games, |settings| settings.rules.extend(chosen)).await
}
