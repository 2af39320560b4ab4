//! `cargo xtask` writes the files that are made from the bot's own output.
//!
//! Each task plays the real binary against the stand-in for Discord, as the tests in `tests/discord` do.

mod controls;
mod fixture;
mod pictures;

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use serde_json::Value;

/// Writes the files that are made from the bot's own output. Run it in the repository's root.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Task,
    /// The menagerie binary to run [default: one built from this checkout]
    #[arg(long, global = true, value_name = "FILE")]
    binary: Option<String>,
}

#[derive(Subcommand)]
enum Task {
    /// Draw the README's pictures into docs/images
    Pictures {
        /// Chromium or Chrome, as a path or a name on PATH
        #[arg(long, default_value = "chromium")]
        browser: String,
    },
    /// Add a database in the current format to tests/fixtures
    Fixture,
}

#[tokio::main]
async fn main() -> Result<()> {
    let cli = Cli::parse();
    ensure!(Path::new("xtask/Cargo.toml").exists(), "run this in the repository's root");
    let binary = cli.binary.map_or_else(build_the_bot, Ok)?;
    match cli.task {
        Task::Pictures { browser } => pictures::write(&binary, &browser, Path::new("docs/images")).await,
        Task::Fixture => fixture::write(&binary, Path::new("tests/fixtures")).await,
    }
}

/// Builds the bot, and returns the path of its binary.
fn build_the_bot() -> Result<String> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--bin", "menagerie", "--message-format", "json-render-diagnostics"]);
    let built = cargo.stderr(Stdio::inherit()).output().context("cargo cannot be run")?;
    ensure!(built.status.success(), "the bot does not build");

    let mut messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>().flatten();
    messages.find_map(|message| Some(message["executable"].as_str()?.to_owned())).context("cargo built no binary")
}
