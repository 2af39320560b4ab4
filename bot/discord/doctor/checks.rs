//! The doctor's checks, in order. After a failure, every check that is still possible is made.

use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use jiff::SignedDuration;
use serenity::all::BotGateway;

use super::channel;
use super::report::Report;
use crate::app::backups::BackupSchedule;
use crate::base::ids::ChannelId;
use crate::config::Settings;
use crate::discord::application::check_owner;
use crate::discord::gateway::Connector;
use crate::discord::identity::{Application, explain};
use crate::discord::rest::{Rest, Route};
use crate::store;

/// The variables that REST requests obey, unless `DISCORD_API_URL` is set.
const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];

/// Checks the database, the token and the gateway, prints the invite link, and tries the screens in `channel`.
pub async fn doctor(settings: &Settings, channel: Option<ChannelId>) -> anyhow::Result<()> {
    let mut report = Report::default();
    let api = settings.api_url.as_ref().map_or_else(|| "discord.com".into(), |url| url.origin().ascii_serialization());
    let metrics = settings.metrics.map_or_else(|| "off".into(), |address| format!("on {address}"));
    report.ok("Settings", format_args!("Discord is at {api}, and metrics are {metrics}."));

    let owner = check_database(&mut report, settings).await;
    if let Some(schedule) = &settings.backups {
        check_backups(&mut report, schedule);
    }

    let signed_in = check_token(&report, settings, owner).await;
    let signed_in = report.check("Token", signed_in);
    if let Some(SignedIn { gateway: address, .. }) = &signed_in {
        check_gateway(&mut report, settings, address).await?;
    }
    check_proxy(&report, settings);

    let can_run = report.failures() == 0;
    if let Some((channel, SignedIn { rest, application, .. })) = channel.zip(signed_in) {
        channel::try_screens(&mut report, &rest, application, channel, settings.look).await?;
    }

    ensure!(can_run, "The bot cannot run until what failed above is put right.");
    ensure!(report.failures() == 0, "The bot can run, but not all of it works in that channel: see what failed above.");
    Ok(())
}

/// Checks the database, and returns the id of the application that it belongs to.
async fn check_database(report: &mut Report, settings: &Settings) -> Option<u64> {
    let path = settings.database.display();
    let inspected = store::inspect(&settings.database).await;
    let Some(summary) = report.check("Database", inspected.map_err(Into::into))? else {
        report.ok("Database", format_args!("{path} does not exist yet, and the first start will create it."));
        return None;
    };
    report.ok("Database", format_args!("{path}: {summary}"));
    summary.application
}

fn check_backups(report: &mut Report, schedule: &BackupSchedule) {
    let folder = schedule.folder.display();
    let every = SignedDuration::try_from(schedule.every).unwrap_or_default();
    let writable = store::try_creating_in(&schedule.folder);
    if report
        .check("Backups", writable.with_context(|| format!("check BACKUP_DIR, as {folder} cannot be written")))
        .is_some()
    {
        report.ok("Backups", format_args!("one every {every:#} in {folder}, of which {} are kept.", schedule.keep));
    }
}

struct SignedIn {
    rest: Rest,
    application: u64,
    gateway: String,
}

async fn check_token(report: &Report, settings: &Settings, owner: Option<u64>) -> anyhow::Result<SignedIn> {
    let rest = Rest::new(settings.api_url.as_ref(), settings.require_token()?, Arc::default())?;
    let application = Application::fetch(&rest).await?;
    application.check()?;
    check_owner(&settings.database, owner, &application)?;

    let gateway = rest.call(Route::Gateway, None).await.and_then(|answer| answer.parse::<BotGateway>());
    let BotGateway { url, session_start_limit: limit, .. } =
        gateway.map_err(|error| explain("find the gateway", &error))?;

    let name = &application.name;
    let left = limit.remaining;
    let total = limit.total;
    let invite = application.invite();
    let finding = format!("it belongs to {name}, which has {left} of the day's {total} identifies left.");
    let for_users = application.user_install_line();
    report.ok("Token", format_args!("{finding}\nInvite the bot to a server: {invite}\n{for_users}"));
    if application.installs_without_bot() {
        report.warn(
            "Install",
            "Add App on the bot's profile adds its commands without the bot, so no game can start in such a server. On \
             the application's Installation page, add the scope `bot` under Guild Install.",
        );
    }

    Ok(SignedIn { rest, application: application.id.get(), gateway: url })
}

async fn check_gateway(report: &mut Report, settings: &Settings, address: &str) -> anyhow::Result<()> {
    let reached = Connector::new(settings.require_token()?).check_reachable(address).await.map_err(|why| {
        anyhow!("{address} cannot be reached ({why}), so no command would arrive: allow outgoing WebSocket connections to it.")
    });
    if report.check("Gateway", reached).is_some() {
        report.ok("Gateway", format_args!("{address} answers."));
    }
    Ok(())
}

/// Notes that a proxy variable is set. Its value is not shown, because it may hold a password.
fn check_proxy(report: &Report, settings: &Settings) {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let Some(name) = PROXY_VARIABLES.into_iter().find(is_set) else { return };
    let rest = if settings.api_url.is_some() { "Nor do requests to DISCORD_API_URL" } else { "Only REST requests do" };
    report.note("Proxy", format_args!("{name} is set, but the gateway's socket does not use it. {rest}."));
}
