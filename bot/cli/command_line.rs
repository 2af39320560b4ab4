//! The program's subcommands, and the code that runs one and reports its failure.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::{arena, engine, logging, setup, verify};
use crate::base::ids::ChannelId;
use crate::config::{DEFAULT_LOG, Flags, Sources};
use crate::store;
use crate::terminal::{self, printable};

/// Hare and Tortoise and Beast chess, on Discord or in a terminal.
///
/// With no command, Menagerie serves Discord if DISCORD_TOKEN is set, and plays in the terminal if it is not.
#[derive(clap::Parser)]
#[command(name = "menagerie", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Ask for the bot's token, check it, save it in .env and print the invite link
    Setup,
    /// Run the Discord bot
    Serve,
    /// Play in this terminal; no token is needed
    Play {
        /// Who sits at the keyboard first [default: your login name]
        #[arg(long = "as", value_name = "NAME")]
        player: Option<String>,
    },
    /// Answer game records on standard input, one JSON object a line
    Engine,
    /// Replay a record and check its luck against the published commitment
    Verify {
        /// A file from /hare record or /beast record
        file: PathBuf,
    },
    /// Check the settings, the database, the token and the gateway, and print the invite link
    Doctor {
        /// Also try every kind of screen in this channel, and then delete them: its id, or a link to it
        #[arg(long, value_name = "ID", value_parser = channel_id)]
        channel: Option<ChannelId>,
    },
    /// Hand the database to the Discord application whose token is set
    ChangeApplication,
    /// Write a consistent copy of the database, also while the bot runs
    Backup {
        /// Where to write it; an existing file is refused
        file: PathBuf,
    },
    /// Replace the database with a backup, while the bot is stopped
    Restore {
        /// The backup, which is left as it is
        file: PathBuf,
    },
    /// Ask the running bot at METRICS_ADDR whether it is healthy
    Health,
    /// Play computer players against each other
    Arena(arena::Arena),
}

impl Cli {
    /// Runs the command. A failure is printed as one sentence on standard error.
    pub fn run(self) -> ExitCode {
        match self.dispatch() {
            Ok(()) => ExitCode::SUCCESS,
            // A closed pipe is not a failure: the reader, such as `head`, has all that it wants.
            Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
            Err(error) => {
                let _ = writeln!(io::stderr(), "error: {}", printable(&sentence(&error)));
                ExitCode::FAILURE
            }
        }
    }

    fn dispatch(self) -> Result<()> {
        let sources = Sources::gather(&self.flags);
        if matches!(
            self.command,
            None | Some(Command::Serve | Command::Doctor { .. } | Command::Backup { .. } | Command::Restore { .. })
        ) {
            for warning in sources.warnings() {
                let _ = writeln!(io::stderr(), "warning: {}", printable(&warning));
            }
        }

        let start_logs = |default| logging::start(sources.log().as_deref(), default);
        let play = |player, tokenless| {
            start_logs("error");
            block_on(terminal::play(terminal::PlayOptions { database: self.flags.database()?, player, tokenless }))
        };

        match self.command {
            None if !sources.has_token() => play(None, true),
            Some(Command::Play { player }) => play(player, false),
            None | Some(Command::Serve) => {
                let settings = sources.settings()?;
                logging::start(Some(&settings.log), DEFAULT_LOG);
                block_on(crate::discord::serve(&settings))
            }
            Some(Command::Doctor { channel }) => {
                start_logs("error");
                block_on(crate::discord::doctor(&sources.settings()?, channel))
            }
            Some(Command::ChangeApplication) => {
                start_logs(DEFAULT_LOG);
                block_on(crate::discord::change_application(&sources.settings()?))
            }
            Some(Command::Backup { file }) => block_on(backup(&sources.database()?, &file)),
            Some(Command::Restore { file }) => block_on(restore(&sources.database()?, &file)),
            Some(Command::Setup) => block_on(setup::run(&self.flags)),
            Some(Command::Health) => {
                let address =
                    sources.metrics()?.context("METRICS_ADDR is not set, so the bot serves no health to ask for")?;
                block_on(crate::discord::check_health(address))?;
                Ok(writeln!(io::stdout(), "ok")?)
            }
            Some(Command::Engine) => Ok(engine::run(io::stdin().lock(), io::stdout().lock())?),
            Some(Command::Verify { file }) => verify::run(&file),
            Some(Command::Arena(arena)) => arena.run(),
        }
    }
}

/// Parses a channel from its id, a mention, or a link to the channel or to a message in it.
fn channel_id(text: &str) -> Result<ChannelId, &'static str> {
    let id = match text.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => text.trim().trim_matches(['<', '#', '>']),
    };
    id.trim().parse().map_err(|_| "right-click the channel in Discord, choose Copy Link, and paste that here")
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Joins an error and its causes into one sentence, skipping any cause that the text already quotes.
fn sentence(error: &anyhow::Error) -> String {
    error
        .chain()
        .skip(1)
        .map(ToString::to_string)
        .fold(error.to_string(), |said, cause| if said.contains(&cause) { said } else { format!("{said}: {cause}") })
}

fn block_on(work: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new().context("cannot start threads")?;
    let outcome = runtime.block_on(work);
    // Dropping the runtime would wait for a stuck name lookup or an abandoned search.
    runtime.shutdown_background();
    outcome
}

async fn backup(database: &Path, file: &Path) -> Result<()> {
    store::backup(database, file).await?;
    Ok(writeln!(io::stdout(), "Copied {} to {}.", database.display(), file.display())?)
}

async fn restore(database: &Path, file: &Path) -> Result<()> {
    let replaced = store::restore(database, file).await?;
    let mut out = io::stdout();
    writeln!(out, "Restored {} from {}.", database.display(), file.display())?;
    if let Some(replaced) = replaced {
        writeln!(out, "The database that it replaced is kept as {}, and expires like a backup.", replaced.display())?;
    }
    Ok(writeln!(out, "Start the bot. The games that were running in the backup go on unrated.")?)
}
