//! `/settings`, and closing a season. Discord lets admins hand a command to anybody, and a panel can
//! outlast its owner's role, so every handler checks the role again.

mod timezone;

use super::view;
use crate::base::ids::{ChannelId, RoleId};
use crate::base::kind::{Kind, with_game};
use crate::base::request::{NamedRole, Role};
use crate::base::words::Language;
use crate::features::lobby::seating::{all_rule_options, default_rules};
use crate::features::lobby::seating::{check_threads, store_server};
use crate::features::moderation;
use crate::features::ratings::season;
use crate::features::tournament::champion::{ChosenRole, champion_role, pass_champion_role, require_still_fit};
use crate::handler::options::{FIRST, PACE};
use crate::handler::spec::Handler::Writes;
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Arg, Command, Cx, GameCommands, Outcome, refusal};
use crate::store::model::{Server, ServerSettings};
use crate::ui::actions::server::{
    ALLOW_ANYWHERE, CLOSE_SEASON, CONFIRM_CHAMPION, CONFIRM_CLOSE_SEASON, CONFIRM_RESET_SETTINGS, NO_CHAMPION,
    RESET_SETTINGS,
};

/// As many as a refusal can list.
const MOST_CHANNELS: usize = 25;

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
    Routes {
        commands: vec![command.with([FIRST.optional()]).only_for(Role::Admin)],
        buttons: vec![
            tap!(ALLOW_ANYWHERE, Writes, |cx, _| edit(cx, allow_every_channel).await),
            tap!(CONFIRM_CHAMPION, Writes, |cx, tap| confirm_champion(cx, tap.subject).await),
            tap!(NO_CHAMPION, Writes, |cx, _| edit(cx, |settings| settings.champion = None).await),
            tap!(RESET_SETTINGS, Reads, |cx, _| ask_reset(cx).await),
            tap!(CONFIRM_RESET_SETTINGS, Writes, |cx, _| save(cx, ServerSettings::default(), None).await),
            tap!(CLOSE_SEASON, Reads, |cx, tap| season::ask_close(cx, tap.subject).await),
            tap!(CONFIRM_CLOSE_SEASON, Writes, |cx, tap| season::close(cx, tap.subject).await),
        ],
    }
}

fn change_channels(cx: &Cx, channels: &mut Vec<ChannelId>) -> Outcome<()> {
    let allowed = cx.get(ALLOW).filter(|channel| !channels.contains(channel));
    channels.extend(allowed);
    if let Some(channel) = cx.get(DISALLOW) {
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
    settings.lost_last_channel &= settings.channels.is_empty();
    settings.threads = cx.get(THREADS).unwrap_or(settings.threads);
    settings.pace = cx.get(PACE).or(settings.pace);
    settings.first = cx.get(FIRST).or(settings.first);
    settings.tournaments_need_moderator = cx.get(NEEDS_MODERATOR).unwrap_or(settings.tournaments_need_moderator);
    if let Some(language) = cx.get(LANGUAGE) {
        settings.language = language.map(|language| language.code().to_owned());
    }
    settings.timezone = timezone::chosen(cx)?.or(settings.timezone);
    match champion_role(cx, CHAMPION)? {
        None => save(cx, settings, None).await,
        Some(ChosenRole::Fit { id, notice }) => {
            save(cx, ServerSettings { champion: Some(id), ..settings }, Some(notice)).await
        }
        Some(ChosenRole::Unconfirmed(question)) => {
            // The command's other options take effect whatever the answer is.
            save(cx, settings, None).await?;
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

/// Stores the settings and shows them, under a `notice` of what the change needs.
async fn save(cx: &mut Cx, mut settings: ServerSettings, notice: Option<String>) -> Outcome {
    cx.require(Role::Admin)?;
    check_threads(cx, &mut settings);
    store_server(cx).await?;
    let old = cx.server().await?.settings;
    timezone::spare_streaks(cx, &old.zone(), &settings.zone()).await?;
    cx.tx.db.set_settings(cx.request.server, &settings).await?;
    if settings.champion != old.champion {
        pass_champion_role(&mut cx.tx, cx.request.server, &[]).await?;
    }
    let server = cx.server().await?;
    let excluded = moderation::queries::excluded(&mut cx.tx.db, cx.request.server).await?;
    let screen = view::settings(&server, &excluded, notice, cx.tx.config().default_pace, cx.tx.now.wall, cx.language());
    let screen = moderation::history::with_summary(cx, screen).await?;
    Ok(cx.private(screen))
}

async fn ask_reset(cx: &mut Cx) -> Outcome {
    cx.require(Role::Admin)?;
    Ok(cx.private(view::confirm_reset(cx.language())))
}
