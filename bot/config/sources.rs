//! Finds each setting in the source that has the highest priority.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use reqwest::Url;
use strum::VariantArray;

use super::checked::Settings;
use super::flags::Flags;
use super::given::{Given, Name, Source};
use super::token::Token;
use super::{env_file, values};
use crate::app::backups::BackupSchedule;
use crate::base::input;
use crate::base::time::DAY;
use crate::ui::tiles::Look;

const DEFAULT_DATABASE: &str = "menagerie.db";
const DEFAULT_BACKUPS_KEPT: usize = 7;
pub const DEFAULT_LOG: &str = "warn,menagerie=info";

/// The settings as they were written. Each is checked only when it is asked for, so that a command
/// never fails over one that it does not use.
pub struct Sources {
    given: BTreeMap<Name, Given>,
    /// The location of each name that resembles a setting's, with that setting.
    misspellings: Vec<(String, Name)>,
    /// The error from reading `.env`, if the file exists but cannot be read.
    unreadable: Option<String>,
}

impl Sources {
    pub fn gather(flags: &Flags) -> Self {
        let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        let environment = std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect();
        Self::merge(flags, &environment, env_file::read().map_err(|error| error.to_string()))
    }

    pub(super) fn merge(flags: &Flags, environment: &BTreeMap<String, String>, file: Result<String, String>) -> Self {
        let mut given = file.as_deref().map(env_file::parse).unwrap_or_default();
        for &name in Name::VARIANTS {
            let (flag, flagged) = flags.get(name);
            // Windows ignores the case of a variable's name.
            let is_named = |variable: &str| {
                variable == name.to_string() || cfg!(windows) && variable.to_uppercase() == name.to_string()
            };
            if let Some(text) = flagged {
                given.insert(name, Given { source: Source::Flag, place: flag.to_owned(), text: Ok(text.clone()) });
            } else if let Some((_, text)) = environment.iter().find(|(variable, _)| is_named(variable)) {
                let text = Ok(from_environment(name, text));
                given.insert(name, Given { source: Source::Environment, place: name.to_string(), text });
            }
        }

        let mut misspellings = file.as_deref().map(env_file::misspellings).unwrap_or_default();
        // Docker and systemd pass the lines of their own files on as variables, so those can be misspelt too.
        for variable in environment.keys() {
            let meant = Name::resembling(variable).filter(|name| name.to_string() != *variable);
            misspellings.extend(meant.map(|name| (variable.clone(), name)));
        }
        Self { given, misspellings, unreadable: file.err() }
    }

    /// Returns a warning for each name that seems to be a misspelling of a setting that is not set.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let ignored = self.misspellings.iter().filter(|&&(_, name)| self.filled(name).is_none());
        ignored.map(|(place, name)| format!("{place} is no setting, and is ignored: did you mean {name}?"))
    }

    /// Returns a setting as it was written, unless it is absent or empty.
    fn filled(&self, name: Name) -> Option<&Given> {
        self.given.get(&name).filter(|given| given.text.as_deref().map(str::trim) != Ok(""))
    }

    /// Parses a setting, or returns `None` if it is absent or empty. An error from `parse` is appended to the setting's
    /// location.
    fn get<T>(&self, name: Name, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>> {
        let Some(Given { place, text, .. }) = self.given.get(&name) else {
            return self.unreadable.as_ref().map_or(Ok(None), |why| Err(anyhow!("{why}"))).context("cannot read .env");
        };
        match text.as_deref().map(str::trim) {
            Err(why) => bail!("{place} {why}"),
            Ok("") => Ok(None),
            Ok(text) if text.contains('\u{fffd}') => {
                bail!("{place} has characters that cannot be read: save it as UTF-8")
            }
            Ok(text) => parse(text).map(Some).map_err(|why| anyhow!("{place} {why}")),
        }
    }

    /// Returns whether a token was given, even an invalid one.
    pub fn has_token(&self) -> bool {
        !matches!(self.token(), Ok(None))
    }

    /// Returns the token, from whichever of `DISCORD_TOKEN` and `DISCORD_TOKEN_FILE` is set in the source with the
    /// higher priority.
    fn token(&self) -> Result<Option<Token>> {
        let source = |name| self.filled(name).map(|given| given.source);
        match source(Name::DiscordTokenFile).cmp(&source(Name::DiscordToken)) {
            Ordering::Greater => self.get(Name::DiscordTokenFile, token_in_file),
            Ordering::Equal if source(Name::DiscordToken).is_some() => {
                bail!("both DISCORD_TOKEN and DISCORD_TOKEN_FILE are set: remove one of them")
            }
            _ => self.get(Name::DiscordToken, Token::parse),
        }
    }

    /// Returns the location of a setting that would keep the bot from using `saved`, the token in `.env`.
    pub fn overriding_setting(&self, saved: &Token) -> Option<&str> {
        if self.token().is_ok_and(|token| token.as_ref() == Some(saved)) {
            return None;
        }
        let outranking = self.given.get(&Name::DiscordToken).filter(|given| given.source > Source::EnvFile);
        outranking.or(self.filled(Name::DiscordTokenFile)).map(|given| given.place.as_str())
    }

    pub fn api_url(&self) -> Result<Option<Url>> {
        self.get(Name::DiscordApiUrl, values::api_url)
    }

    pub fn metrics(&self) -> Result<Option<SocketAddr>> {
        self.get(Name::MetricsAddr, values::address)
    }

    pub fn database(&self) -> Result<PathBuf> {
        Ok(self.get(Name::DatabaseUrl, values::database)?.unwrap_or_else(|| DEFAULT_DATABASE.into()))
    }

    /// Returns the log filter, if one is given and can be read.
    pub fn log(&self) -> Option<String> {
        self.get(Name::RustLog, |text| Ok(text.to_owned())).ok().flatten()
    }

    pub fn settings(&self) -> Result<Settings> {
        let token = self.token()?;
        let database = self.database()?;
        let every = self.get(Name::BackupEvery, values::interval)?.unwrap_or(Some(DAY));
        let keep = self.get(Name::BackupKeep, values::count)?.unwrap_or(DEFAULT_BACKUPS_KEPT);
        let folder = self.get(Name::BackupDir, values::path)?.unwrap_or_else(|| database.with_file_name("backups"));
        Ok(Settings {
            token,
            api_url: self.api_url()?,
            metrics: self.metrics()?,
            look: self.get(Name::BoardLook, values::look)?.unwrap_or(Look::Drawn),
            backups: every.map(|every| BackupSchedule { database: database.clone(), folder, every, keep }),
            copies_last: every.unwrap_or(DAY).saturating_mul(keep.try_into().unwrap_or(u32::MAX)),
            database,
            log: self.log().unwrap_or_else(|| DEFAULT_LOG.to_owned()),
        })
    }
}

/// Reads the token from a file. The error does not quote the path, which may be a token that was put in the wrong
/// setting.
fn token_in_file(path: &str) -> Result<Token, String> {
    let text = input::read_file(&values::path(path)?, 1);
    let text = text.map_err(|error| format!("names a file that cannot be read: {error}"))?;
    Token::pasted(&text).map_err(|why| format!("names a file whose text {why}"))
}

/// Returns a variable's value without the quotes and comments that Docker's `--env-file`, systemd and cmd's `set` leave
/// in it.
fn from_environment(name: Name, text: &str) -> String {
    let whole = env_file::unquoted(text.trim());
    let exists = |path: Result<PathBuf, String>| path.is_ok_and(|path| path.exists());
    // A `#` can be part of a path. It is kept if no space follows it, as in `table #1.db`, or if that path exists.
    let is_meant_whole = match name {
        Name::DatabaseUrl => !text.contains("# ") || exists(values::database(whole)),
        Name::BackupDir | Name::DiscordTokenFile => !text.contains("# ") || exists(values::path(whole)),
        _ => false,
    };
    env_file::value(text).ok().filter(|_| !is_meant_whole).unwrap_or_else(|| whole.to_owned())
}
