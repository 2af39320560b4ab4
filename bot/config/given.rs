//! A setting's name, and its text as it was written.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Name {
    DiscordToken,
    DiscordTokenFile,
    DatabaseUrl,
    DiscordApiUrl,
    MetricsAddr,
    BoardLook,
    BackupEvery,
    BackupKeep,
    BackupDir,
    RustLog,
}

/// The names that other programs give to the same settings.
const OTHER_NAMES: [(&str, Name); 8] = [
    ("BOT_TOKEN", Name::DiscordToken),
    ("DISCORD_BOT_TOKEN", Name::DiscordToken),
    ("DATABASE_PATH", Name::DatabaseUrl),
    ("METRICS_ADDRESS", Name::MetricsAddr),
    ("METRICS_PORT", Name::MetricsAddr),
    ("BACKUP_INTERVAL", Name::BackupEvery),
    ("BACKUP_FOLDER", Name::BackupDir),
    ("BACKUP_PATH", Name::BackupDir),
];

impl Name {
    /// Returns the setting that `written` was probably meant to be, given that no setting has that name.
    pub fn resembling(written: &str) -> Option<Self> {
        const MOST_SLIPS: usize = 2;
        let written = written.to_uppercase();
        let other = OTHER_NAMES.iter().find(|(other, _)| *other == written).map(|&(_, name)| name);
        let is_close = |name: &Self| strsim::damerau_levenshtein(&name.to_string(), &written) <= MOST_SLIPS;
        other.or_else(|| Self::VARIANTS.iter().copied().find(is_close))
    }
}

/// Where a setting is given. A later source outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    EnvFile,
    Environment,
    Flag,
}

/// A setting's text, and where it was given.
pub struct Given {
    pub source: Source,
    /// The setting's location, worded to begin an error message, such as `DATABASE_URL on line 3 of .env`.
    pub place: String,
    /// The value, or the rest of an error message that says why it cannot be read.
    pub text: Result<String, &'static str>,
}
