//! A setting's name, and its text as it was written.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Name {
    DiscordToken,
    DatabaseUrl,
    DiscordApiUrl,
    MetricsAddr,
    BoardLook,
    BackupEvery,
    BackupKeep,
    BackupDir,
    RustLog,
}

/// A setting's text, and where it stands.
pub struct Given {
    /// The subject of a sentence about it: `DATABASE_URL on line 3 of .env`.
    pub place: String,
    /// The value, or the rest of a sentence about why there is none.
    pub text: Result<String, &'static str>,
}
