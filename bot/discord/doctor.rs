//! `menagerie doctor`: finds what would stop the bot, without starting it.

use std::sync::Arc;

use serenity::all::BotGateway;

use super::gateway::Connector;
use super::identity::{Application, explain};
use super::rest::{Rest, Route};
use crate::settings::Settings;
use crate::store;

/// The variables that REST requests obey, unless `DISCORD_API_URL` is set.
const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];

/// Checks the database, the token and the gateway, and prints the invite link. One fault does not hide the other.
pub async fn doctor(settings: &Settings) -> anyhow::Result<()> {
    let api = settings.api_url.as_ref().map_or_else(|| "discord.com".into(), |url| url.origin().ascii_serialization());
    let metrics = settings.metrics.map_or_else(|| "off".into(), |address| format!("on {address}"));
    println!("ok      Settings: Discord is at {api}, and metrics are {metrics}.");
    let mut sound = verdict("Database", database(settings).await).is_some();
    match verdict("Token", token(settings).await) {
        Some(address) => sound &= verdict("Gateway", gateway(settings, &address).await).is_some(),
        None => sound = false,
    }
    warn_of_proxy(settings);
    anyhow::ensure!(sound, "The bot cannot run until what failed above is put right.");
    Ok(())
}

/// Prints what a check found, and hands on what it learned if it passed.
fn verdict<T>(subject: &str, finding: anyhow::Result<(String, T)>) -> Option<T> {
    match &finding {
        Ok((text, _)) => println!("ok      {subject}: {text}"),
        Err(error) => println!("FAILED  {subject}: {error:#}"),
    }
    finding.ok().map(|(_, learned)| learned)
}

async fn database(settings: &Settings) -> anyhow::Result<(String, ())> {
    let path = settings.database.display();
    let text = match store::inspect(&settings.database).await.map_err(|error| anyhow::anyhow!("{error}"))? {
        Some(summary) => format!("{path}: {summary}"),
        None => format!("{path} does not exist yet, and the first start will create it."),
    };
    Ok((text, ()))
}

/// Learns the gateway's address.
async fn token(settings: &Settings) -> anyhow::Result<(String, String)> {
    let rest = Rest::new(settings.api_url.as_ref(), settings.require_token()?, Arc::default())?;
    let failed = |failure| explain("check its token", &failure);
    let application: Application =
        rest.call(Route::Application, None).await.and_then(|it| it.parse()).map_err(failed)?;
    application.check()?;
    let gateway: BotGateway = rest.call(Route::Gateway, None).await.and_then(|it| it.parse()).map_err(failed)?;
    let limit = gateway.session_start_limit;
    let text = format!(
        "it belongs to {}, which has {} of the day's {} identifies left.\nInvite the bot to a server: {}",
        application.name,
        limit.remaining,
        limit.total,
        application.invite()
    );
    Ok((text, gateway.url))
}

async fn gateway(settings: &Settings, address: &str) -> anyhow::Result<(String, ())> {
    match Connector::new(settings.require_token()?).knock(address).await {
        Ok(()) => Ok((format!("{address} answers."), ())),
        Err(why) => anyhow::bail!(
            "{address} cannot be reached ({why}), so no command would arrive: allow outgoing WebSocket connections to it."
        ),
    }
}

/// The value is not shown, because it may hold a password.
fn warn_of_proxy(settings: &Settings) {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let Some(name) = PROXY_VARIABLES.into_iter().find(is_set) else { return };
    let rest = if settings.api_url.is_some() { "Nor do requests to DISCORD_API_URL" } else { "Only REST requests do" };
    println!(
        "note    Proxy: {name} is set, but the gateway's socket does not use it, and must connect directly. {rest}."
    );
}
