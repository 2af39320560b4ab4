//! `menagerie doctor`: finds what would stop the bot, without starting it.

use std::sync::Arc;

use serenity::all::BotGateway;

use super::identity::{Application, explain};
use super::rest::{Rest, Route};
use crate::settings::Settings;
use crate::store;

/// Checks the database and the token, and prints the invite link. One fault does not hide the other.
pub async fn doctor(settings: &Settings) -> anyhow::Result<()> {
    let api = settings.api_url.as_ref().map_or_else(|| "discord.com".into(), |url| url.origin().ascii_serialization());
    let metrics = settings.metrics.map_or_else(|| "off".into(), |address| format!("on {address}"));
    println!("ok      Settings: Discord is at {api}, and metrics are {metrics}.");
    let sound = [verdict("Database", database(settings).await), verdict("Token", token(settings).await)];
    anyhow::ensure!(sound == [true; 2], "The bot cannot run until what failed above is put right.");
    Ok(())
}

fn verdict(subject: &str, finding: anyhow::Result<String>) -> bool {
    match &finding {
        Ok(text) => println!("ok      {subject}: {text}"),
        Err(error) => println!("FAILED  {subject}: {error:#}"),
    }
    finding.is_ok()
}

async fn database(settings: &Settings) -> anyhow::Result<String> {
    let path = settings.database.display();
    Ok(match store::inspect(&settings.database).await.map_err(|error| anyhow::anyhow!("{error}"))? {
        Some(summary) => format!("{path}: {summary}"),
        None => format!("{path} does not exist yet, and the first start will create it."),
    })
}

async fn token(settings: &Settings) -> anyhow::Result<String> {
    let rest = Rest::new(settings.api_url.as_ref(), settings.require_token()?, Arc::default())?;
    let failed = |failure| explain("check its token", &failure);
    let application: Application =
        rest.call(Route::Application, None).await.and_then(|it| it.parse()).map_err(failed)?;
    application.check()?;
    let gateway: BotGateway = rest.call(Route::Gateway, None).await.and_then(|it| it.parse()).map_err(failed)?;
    let limit = gateway.session_start_limit;
    Ok(format!(
        "it belongs to {}, which has {} of the day's {} identifies left.\nInvite the bot to a server: {}",
        application.name,
        limit.remaining,
        limit.total,
        application.invite()
    ))
}
