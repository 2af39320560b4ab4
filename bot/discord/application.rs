//! A database belongs to one Discord application. With another application's token, the bot would find none of its
//! servers.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow};

use super::identity::Application;
use super::rest::Rest;
use crate::config::Settings;
use crate::store::Store;

/// Fails if `database` belongs to an application other than `application`.
pub fn check_owner(database: &Path, owner: Option<u64>, application: &Application) -> anyhow::Result<()> {
    let Some(owner) = owner.filter(|&owner| owner != application.id.get()) else { return Ok(()) };
    Err(anyhow!(
        "The games in {} belong to application {owner}, but DISCORD_TOKEN is that of another application, {} ({}): use \
         the right token, name another file with --database, or run `menagerie change-application` to move them on purpose.",
        database.display(),
        application.name,
        application.id
    ))
}

/// Runs `menagerie change-application`, which hands the database to the application whose token is set.
pub async fn change_application(settings: &Settings) -> anyhow::Result<()> {
    let path = settings.database.display();
    anyhow::ensure!(settings.database.exists(), "{path} does not exist; check DATABASE_URL and the working folder.");

    let rest = Rest::new(settings.api_url.as_ref(), settings.require_token()?, Arc::default())?;
    let application = Application::fetch(&rest).await?;

    let store = Store::open(&settings.database).await?;
    let changed = store.hand_over(application.id.get()).await;
    store.close().await;

    let name = &application.name;
    if changed.with_context(|| format!("{path} could not be written"))? {
        println!(
            "{path} now belongs to {name}. Before starting it, invite it to each server: {}",
            application.invite()
        );
    } else {
        println!("{path} belongs to {name} already.");
    }
    Ok(())
}
