//! The settings once they have been read and checked.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::token::Token;
use crate::app::backups::BackupSchedule;
use crate::ui::tiles::Look;

/// The settings of the Discord bot.
#[derive(Clone, Debug)]
pub struct Settings {
    pub token: Option<Token>,
    pub database: PathBuf,
    /// The REST origin to use instead of Discord's.
    pub api_url: Option<reqwest::Url>,
    /// Where to serve health and metrics.
    pub metrics: Option<SocketAddr>,
    /// The look that boards use where they can.
    pub look: Look,
    pub backups: Option<BackupSchedule>,
    /// How long the copies that an upgrade or a restore leaves beside the database are kept.
    pub copies_last: Duration,
    pub log: String,
}

impl Settings {
    /// Returns the token, or an error that says how to get one.
    pub fn require_token(&self) -> Result<&Token> {
        self.token.as_ref().ok_or_else(|| {
            // Notepad adds `.txt` to the name, and Explorer hides it.
            if Path::new(".env.txt").is_file() {
                return anyhow!("DISCORD_TOKEN is not set, but there is a file named .env.txt here: rename it to .env");
            }
            anyhow!(
                "DISCORD_TOKEN is not set: make an application at https://discord.com/developers/applications, \
                 press Reset Token on its Bot page, and run `menagerie setup` to save the token in .env"
            )
        })
    }
}
