//! Settings: from flags, else the environment, else a `.env` in the working folder.

mod env_file;
#[cfg(test)]
mod tests;
mod token;
mod values;

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use strum::VariantArray;

pub use token::Token;

use crate::tiles::Look;

const ENV_FILE: &str = ".env";
const DEFAULT_DATABASE: &str = "menagerie.db";
pub const DEFAULT_LOG: &str = "warn,menagerie=info";

/// Everything that the Discord bot is told.
#[derive(Clone, Debug)]
pub struct Settings {
    pub token: Option<Token>,
    pub database: PathBuf,
    /// The REST origin to use instead of Discord's.
    pub api_url: Option<reqwest::Url>,
    /// Where to serve health and metrics.
    pub metrics: Option<SocketAddr>,
    /// The best look that boards may have.
    pub look: Look,
    pub log: String,
}

impl Settings {
    /// The token, or an error that says how to get one.
    pub fn require_token(&self) -> Result<&Token> {
        self.token.as_ref().ok_or_else(|| {
            // Notepad adds the ending, and Explorer hides it.
            if Path::new(".env.txt").is_file() {
                return anyhow!("DISCORD_TOKEN is not set, but there is a file named .env.txt here: rename it to .env");
            }
            anyhow!(
                "DISCORD_TOKEN is not set: make an application at https://discord.com/developers/applications, \
                 press Reset Token on its Bot page, and save DISCORD_TOKEN=<the token> in a file named .env"
            )
        })
    }
}

/// The settings as flags. Each outranks the variable of the same meaning.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Settings (flags, else the environment, else .env)")]
pub struct Flags {
    /// The bot's token. Other users of this machine can see a flag, so prefer the variable [DISCORD_TOKEN]
    #[arg(long, global = true, allow_hyphen_values = true)]
    token: Option<String>,
    /// The bot's database: a path, or sqlite://PATH [DATABASE_URL, default: menagerie.db]
    #[arg(long, global = true, alias = "database-url", value_name = "PATH")]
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
    /// The log filter [RUST_LOG, default: warn,menagerie=info]
    #[arg(long, global = true, value_name = "FILTER")]
    log: Option<String>,
}

impl Flags {
    /// The database, if the command line itself names one.
    pub fn database(&self) -> Result<Option<PathBuf>> {
        self.database
            .as_deref()
            .map(|text| values::database(text).map_err(|why| anyhow!("--database {why}")))
            .transpose()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
enum Name {
    DiscordToken,
    DatabaseUrl,
    DiscordApiUrl,
    MetricsAddr,
    BoardLook,
    RustLog,
}

/// A setting's text, and where it stands.
struct Given {
    /// The subject of a sentence about it: `DATABASE_URL on line 3 of .env`.
    place: String,
    /// The value, or the rest of a sentence about why there is none.
    text: Result<String, &'static str>,
}

/// The settings as they were written. Each is checked only when it is asked for, so that a command
/// never fails over one that it does not use.
pub struct Sources {
    given: BTreeMap<Name, Given>,
    /// Why `.env` exists and yet cannot be read.
    unreadable: Option<String>,
}

impl Sources {
    pub fn gather(flags: &Flags) -> Self {
        let file = match crate::encoding::read_file(Path::new(ENV_FILE), 1) {
            Ok(text) => Ok(text),
            // A folder of that name is somebody's Python environment.
            Err(error) if error.kind() == ErrorKind::NotFound || Path::new(ENV_FILE).is_dir() => Ok(String::new()),
            Err(error) => Err(error.to_string()),
        };
        Self::merge(flags, |name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()), file)
    }

    fn merge(flags: &Flags, environment: impl Fn(&str) -> Option<String>, file: Result<String, String>) -> Self {
        let mut given = file.as_deref().map(env_file::parse).unwrap_or_default();
        for &name in Name::VARIANTS {
            let (flag, flagged) = match name {
                Name::DiscordToken => ("--token", &flags.token),
                Name::DatabaseUrl => ("--database", &flags.database),
                Name::DiscordApiUrl => ("--api-url", &flags.api_url),
                Name::MetricsAddr => ("--metrics", &flags.metrics),
                Name::BoardLook => ("--board-look", &flags.board_look),
                Name::RustLog => ("--log", &flags.log),
            };
            if let Some(text) = flagged {
                given.insert(name, Given { place: flag.to_owned(), text: Ok(text.clone()) });
            } else if let Some(text) = environment(&name.to_string()) {
                // Docker's --env-file and cmd's `set` leave the quotes on.
                let text = Ok(env_file::unquoted(text.trim()).to_owned());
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

    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings {
            token: self.get(Name::DiscordToken, Token::parse)?,
            database: self.database()?,
            api_url: self.get(Name::DiscordApiUrl, values::api_url)?,
            metrics: self.get(Name::MetricsAddr, values::address)?,
            look: self.get(Name::BoardLook, values::look)?.unwrap_or(Look::Drawn),
            log: self.log().unwrap_or_else(|| DEFAULT_LOG.to_owned()),
        })
    }
}
