//! The `menagerie play` front end, which offers the bot's commands, boards and buttons at a prompt.

mod board;
mod choices;
mod complete;
mod files;
mod keyboard;
mod line;
mod options;
mod players;
mod race;
mod session;
mod spelling;
#[cfg(test)]
mod tests;
mod text;

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::app::App;
use crate::base::words::Language;
use crate::runtime::options::AppOptions;
use crate::store::Store;
use crate::table::Pace;
use keyboard::Keyboard;
use players::{Players, SERVER};
use session::Session;
pub use text::printable;

const DATABASE: &str = "menagerie-play.db";

/// The command-line options of `menagerie play`.
pub struct PlayOptions {
    pub database: Option<PathBuf>,
    pub player: Option<String>,
    /// Whether the terminal runs only because no Discord token is set.
    pub tokenless: bool,
}

pub async fn play(options: PlayOptions) -> Result<()> {
    let language = sys_locale::get_locale().map_or_else(Language::default, |tag| Language::closest(&tag));
    let database = options.database.unwrap_or_else(|| DATABASE.into());
    let (app, changes) = App::start(
        Store::open(&database).await?,
        AppOptions { waits_for_delivery: false, ..AppOptions::new(Pace::None) },
    )
    .await?;
    app.clock().set_online(true);

    let outcome = async {
        let players = Players::new(language, options.player.as_deref(), app.members(SERVER).await?)
            .map_err(|why| anyhow!(why))?;
        let keyboard = Keyboard::open(app.clone(), database.with_added_extension("history"))?;
        Session::new(app.clone(), changes, players, keyboard).run(options.tokenless, &database).await
    };
    let outcome = outcome.await;

    app.close().await;
    outcome
}
