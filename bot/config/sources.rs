//! Finding each setting, in the order in which its sources count.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use strum::VariantArray;

use super::checked::Settings;
use super::flags::Flags;
use super::given::{Given, Name};
use super::token::Token;
use super::{env_file, values};
use crate::app::backups::BackupSchedule;
use crate::ui::tiles::Look;

const ENV_FILE: &str = ".env";
const DEFAULT_DATABASE: &str = "menagerie.db";
const DEFAULT_BACKUPS_KEPT: usize = 7;
pub const DEFAULT_LOG: &str = "warn,menagerie=info";

/// The settings as they were written. Each is checked only when it is asked for, so that a command
/// never fails over one that it does not use.
pub struct Sources {
    given: BTreeMap<Name, Given>,
    /// Why `.env` exists and yet cannot be read.
    unreadable: Option<String>,
}

impl Sources {
    pub fn gather(flags: &Flags) -> Self {
        let file = match crate::config::encoding::read_file(Path::new(ENV_FILE), 1) {
            Ok(text) => Ok(text),
            // A folder of that name is somebody's Python environment.
            Err(error) if error.kind() == ErrorKind::NotFound || Path::new(ENV_FILE).is_dir() => Ok(String::new()),
            Err(error) => Err(error.to_string()),
        };
        Self::merge(flags, |name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()), file)
    }

    pub(super) fn merge(
        flags: &Flags,
        environment: impl Fn(&str) -> Option<String>,
        file: Result<String, String>,
    ) -> Self {
        let mut given = file.as_deref().map(env_file::parse).unwrap_or_default();
        for &name in Name::VARIANTS {
            let (flag, flagged) = flags.get(name);
            if let Some(text) = flagged {
                given.insert(name, Given { place: flag.to_owned(), text: Ok(text.clone()) });
            } else if let Some(text) = environment(&name.to_string()) {
                let text = Ok(from_environment(name, &text));
                given.insert(name, Given { place: name.to_string(), text });
            }
        }
        Self { given, unreadable: file.err() }
    }

    /// A setting, unless it is absent or empty. `parse` fails with the rest of a sentence about it.
    fn get<T>(&self, name: Name, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>> {
        let Some(Given { place, text }) = self.given.get(&name) else {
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

    /// Whether somebody has tried to give a token, well or badly.
    pub fn mention_a_token(&self) -> bool {
        !matches!(self.get(Name::DiscordToken, |_| Ok(())), Ok(None))
    }

    pub fn database(&self) -> Result<PathBuf> {
        Ok(self.get(Name::DatabaseUrl, values::database)?.unwrap_or_else(|| DEFAULT_DATABASE.into()))
    }

    /// The log filter, if one is given and can be read.
    pub fn log(&self) -> Option<String> {
        self.get(Name::RustLog, |text| Ok(text.to_owned())).ok().flatten()
    }

    fn backups(&self) -> Result<Option<BackupSchedule>> {
        let (keep, folder) = (self.get(Name::BackupKeep, values::count)?, self.get(Name::BackupDir, values::folder)?);
        let Some(every) = self.get(Name::BackupEvery, values::interval)?.flatten() else { return Ok(None) };
        let database = self.database()?;
        let folder = folder.unwrap_or_else(|| database.with_file_name("backups"));
        Ok(Some(BackupSchedule { database, folder, every, keep: keep.unwrap_or(DEFAULT_BACKUPS_KEPT) }))
    }

    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings {
            token: self.get(Name::DiscordToken, Token::parse)?,
            database: self.database()?,
            api_url: self.get(Name::DiscordApiUrl, values::api_url)?,
            metrics: self.get(Name::MetricsAddr, values::address)?,
            look: self.get(Name::BoardLook, values::look)?.unwrap_or(Look::Drawn),
            backups: self.backups()?,
            log: self.log().unwrap_or_else(|| DEFAULT_LOG.to_owned()),
        })
    }
}

/// A variable's value. Docker's `--env-file`, systemd and cmd's `set` hand on quotes and comments as part of it.
fn from_environment(name: Name, text: &str) -> String {
    let whole = env_file::unquoted(text.trim());
    let exists = |path: Result<PathBuf, String>| path.is_ok_and(|path| path.exists());
    // A path may really hold a `#`: `table #1.db` does, and so does any that is there already.
    let is_meant_whole = match name {
        Name::DatabaseUrl => !text.contains("# ") || exists(values::database(whole)),
        Name::BackupDir => !text.contains("# ") || exists(values::folder(whole)),
        _ => false,
    };
    env_file::value(text).ok().filter(|_| !is_meant_whole).unwrap_or_else(|| whole.to_owned())
}
