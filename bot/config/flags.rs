//! The settings on the command line.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::given::Name;
use super::values;

/// The settings as flags. Each outranks the variable of the same meaning.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Settings (flags, else the environment, else .env)")]
pub struct Flags {
    /// The bot's token. Other users of this machine can see a flag, so prefer the variable [DISCORD_TOKEN]
    #[arg(long, global = true, allow_hyphen_values = true)]
    pub(super) token: Option<String>,
    /// A file that holds the bot's token [DISCORD_TOKEN_FILE]
    #[arg(long, global = true, value_name = "PATH")]
    token_file: Option<String>,
    /// The bot's database: a path, or sqlite://PATH [DATABASE_URL, default: menagerie.db]
    #[arg(long, global = true, value_name = "PATH")]
    database: Option<String>,
    /// A REST origin to use instead of Discord's [DISCORD_API_URL]
    #[arg(long, global = true, value_name = "URL")]
    api_url: Option<String>,
    /// Serve health and metrics here, such as 127.0.0.1:9100 [METRICS_ADDR]
    #[arg(long, global = true, value_name = "ADDRESS")]
    metrics: Option<String>,
    /// drawn: boards use the bot's own emoji; plain: stock emoji [BOARD_LOOK, default: drawn]
    #[arg(long, global = true, value_name = "LOOK")]
    board_look: Option<String>,
    /// Back the database up this often, such as 6h or never [BACKUP_EVERY, default: daily]
    #[arg(long, global = true, value_name = "INTERVAL")]
    backup_every: Option<String>,
    /// How many scheduled backups to keep [BACKUP_KEEP, default: 7]
    #[arg(long, global = true, value_name = "COUNT")]
    backup_keep: Option<String>,
    /// The folder for scheduled backups [BACKUP_DIR, default: backups, beside the database]
    #[arg(long, global = true, value_name = "PATH")]
    backup_dir: Option<String>,
    /// The log filter [RUST_LOG, default: warn,menagerie=info]
    #[arg(long, global = true, value_name = "FILTER")]
    log: Option<String>,
}

impl Flags {
    /// Returns a setting's flag and the value that was given for it.
    pub(super) fn get(&self, name: Name) -> (&'static str, &Option<String>) {
        match name {
            Name::DiscordToken => ("--token", &self.token),
            Name::DiscordTokenFile => ("--token-file", &self.token_file),
            Name::DatabaseUrl => ("--database", &self.database),
            Name::DiscordApiUrl => ("--api-url", &self.api_url),
            Name::MetricsAddr => ("--metrics", &self.metrics),
            Name::BoardLook => ("--board-look", &self.board_look),
            Name::BackupEvery => ("--backup-every", &self.backup_every),
            Name::BackupKeep => ("--backup-keep", &self.backup_keep),
            Name::BackupDir => ("--backup-dir", &self.backup_dir),
            Name::RustLog => ("--log", &self.log),
        }
    }

    /// Returns the database, if the command line itself names one.
    pub fn database(&self) -> Result<Option<PathBuf>> {
        self.database
            .as_deref()
            .map(|text| values::database(text).map_err(|why| anyhow!("--database {why}")))
            .transpose()
    }
}
