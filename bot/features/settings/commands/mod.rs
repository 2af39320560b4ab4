//! `/settings`, and closing a season. Discord lets admins hand a command to anybody, and a panel can
//! outlast its owner's role, so every handler checks the role again.

mod panel;
mod saving;
mod timezone;

use super::view;
use crate::base::ids::{ChannelId, RoleId};
use crate::base::kind::{Kind, with_game};
use crate::base::request::{NamedRole, Role};
use crate::base::words::Language;
use crate::features::home;
use crate::features::lobby::seating::{all_rule_options, default_rules};
use crate::features::ratings::season;
use crate::features::tournament::champion::{ChosenRole, champion_role, require_still_fit};
use crate::handler::options::{FIRST, PACE};
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Arg, Command, Cx, GameCommands, Outcome};
use crate::store::model::{Server, ServerSettings};
use crate::ui::actions::server::{
    ALLOW_ANYWHERE, CLOSE_SEASON, CONFIRM_CHAMPION, CONFIRM_CLOSE_SEASON, CONFIRM_RESET_SETTINGS, NO_CHAMPION,
    RESET_SETTINGS,
};
use saving::{change_channels, show_overview, store};

const HOME: Arg<ChannelId> = Arg::channel("home");
const ALLOW: Arg<ChannelId> = Arg::channel("allow");
const DISALLOW: Arg<ChannelId> = Arg::channel("disallow");
const THREADS: Arg<bool> = Arg::flag("threads");
const CHAMPION: Arg<NamedRole> = Arg::role("champion");
const NEEDS_MODERATOR: Arg<bool> =
    Arg::choice("tournaments", || vec![("everybody".to_owned(), false), ("moderators".to_owned(), true)]);
/// `None` follows the server's own.
const LANGUAGE: Arg<Option<Language>> = Arg::choice("language", || {
    let each = Language::all().map(|language| (language.code().to_owned(), Some(language)));
    [("server".to_owned(), None)].into_iter().chain(each).collect()
});

pub fn routes() -> Routes {
    let options = [
        HOME.optional().text_channels_only(),
        ALLOW.optional(),
        DISALLOW.optional(),
        THREADS.optional(),
        PACE.optional(),
        NEEDS_MODERATOR.optional(),
        LANGUAGE.optional(),
        timezone::option(),
        CHAMPION.optional(),
    ];
    let command = Command::new("settings", Writes(run!(change))).with(options).with(all_rule_options());
    let mut routes = Routes {
        commands: vec![command.with([FIRST.optional()]).only_for(Role::Admin)],
        buttons: vec![
            tap!(ALLOW_ANYWHERE, Writes, |cx, _| edit(cx, allow_every_channel).await),
            tap!(CONFIRM_CHAMPION, Writes, |cx, tap| confirm_champion(cx, tap.subject).await),
            tap!(NO_CHAMPION, Writes, |cx, _| edit(cx, |settings| settings.champion = None).await),
            tap!(RESET_SETTINGS, ReadsFirst, |cx, _| ask_reset(cx).await),
            tap!(CONFIRM_RESET_SETTINGS, Writes, |cx, _| reset(cx).await),
            tap!(CLOSE_SEASON, ReadsFirst, |cx, tap| season::ask_close(cx, tap.subject).await),
            tap!(CONFIRM_CLOSE_SEASON, Writes, |cx, tap| season::close(cx, tap.subject).await),
        ],
    };
    routes.buttons.extend(panel::buttons());
    routes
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
    change_channels(cx, &mut settings, cx.get(ALLOW), cx.get(DISALLOW))?;
    settings.threads = cx.get(THREADS).unwrap_or(settings.threads);
    settings.pace = cx.get(PACE).or(settings.pace);
    settings.first = cx.get(FIRST).or(settings.first);
    settings.tournaments_need_moderator = cx.get(NEEDS_MODERATOR).unwrap_or(settings.tournaments_need_moderator);
    if let Some(language) = cx.get(LANGUAGE) {
        settings.language = language.map(|language| language.code().to_owned());
    }
    settings.timezone = timezone::chosen(cx)?.or(settings.timezone);
    let home_notice = match cx.get(HOME) {
        Some(channel) => Some(home::commands::choose_home(cx, channel).await?),
        None => None,
    };
    match champion_role(cx, CHAMPION)? {
        None => save(cx, settings, home_notice).await,
        Some(ChosenRole::Fit { id, notice }) => {
            save(cx, ServerSettings { champion: Some(id), ..settings }, Some(notice)).await
        }
        Some(ChosenRole::Unconfirmed(question)) => {
            // The command's other options take effect whatever the answer is.
            store(cx, settings).await?;
            Ok(cx.private(question))
        }
    }
}

async fn confirm_champion(cx: &mut Cx, role: RoleId) -> Outcome {
    cx.require(Role::Admin)?;
    require_still_fit(cx, role)?;
    edit(cx, |settings| settings.champion = Some(role)).await
}

fn allow_every_channel(settings: &mut ServerSettings) {
    settings.channels.clear();
    settings.lost_last_channel = false;
}

async fn edit(cx: &mut Cx, change: impl FnOnce(&mut ServerSettings)) -> Outcome {
    let mut settings = cx.server().await?.settings;
    change(&mut settings);
    save(cx, settings, None).await
}

/// Stores the settings and shows them, under an optional `notice` about the change.
async fn save(cx: &mut Cx, settings: ServerSettings, notice: Option<String>) -> Outcome {
    store(cx, settings).await?;
    show_overview(cx, notice).await
}

async fn reset(cx: &mut Cx) -> Outcome {
    store(cx, ServerSettings::default()).await?;
    home::queries::turn_off(&mut cx.tx.db, cx.request.server).await?;
    show_overview(cx, None).await
}

async fn ask_reset(cx: &mut Cx) -> Outcome {
    cx.require(Role::Admin)?;
    Ok(cx.private(view::confirm_reset(cx.language())))
}
