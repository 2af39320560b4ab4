//! `menagerie setup`: asks for a token, checks and saves it, and prints the invite link.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, anyhow, bail};
use console::Term;

use crate::base::input::{Line, script_lines};
use crate::config::{Flags, Sources, Token, save_token};
use crate::discord::{Profile, ProfilePart};
use crate::terminal::printable;

const LONGEST_ANSWER: usize = 4096;

const WHERE_TO_GET_A_TOKEN: &str = "\
The bot needs a token from Discord:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
";

pub async fn run(flags: &Flags) -> Result<()> {
    let api_url = Sources::gather(flags).api_url()?;
    let is_interactive = io::stdin().is_terminal();
    let mut out = io::stdout();

    #[cfg(unix)]
    if is_interactive {
        exit_on_ctrl_c()?;
    }
    writeln!(out, "{WHERE_TO_GET_A_TOKEN}")?;
    let token = read_token(is_interactive)?;
    let profile = Profile::fetch(api_url.as_ref(), &token).await?;
    save_token(&token).context("the token is good, but .env cannot be written")?;
    writeln!(out, "The token belongs to {}, and is saved in .env.", printable(profile.name()))?;
    if let Some(place) = Sources::gather(flags).overriding_setting(&token) {
        writeln!(out, "Note: {place} is set too. Remove it, so that the bot uses the saved token.")?;
    }
    if let Err(obstacle) = profile.check() {
        writeln!(out, "Note: {obstacle}")?;
    }

    if is_interactive {
        offer_to_complete(&profile).await?;
    }
    writeln!(out, "\nInvite the bot to a server: {}", profile.invite())?;
    Ok(writeln!(out, "Then start it by running `menagerie` in this folder.")?)
}

/// Ends the process on Ctrl-C, with the terminal's echo on. The token's prompt turns the echo off, and not every shell
/// turns it back on. In a container, where this is the first process, an uncaught Ctrl-C would do nothing.
#[cfg(unix)]
fn exit_on_ctrl_c() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    /// The exit status with which shells report a Ctrl-C.
    const INTERRUPTED: i32 = 130;

    let mut interrupt = signal(SignalKind::interrupt())?;
    tokio::spawn(async move {
        interrupt.recv().await;
        let _ = std::process::Command::new("stty").arg("echo").status();
        let _ = writeln!(io::stderr());
        std::process::exit(INTERRUPTED);
    });
    Ok(())
}

fn read_token(is_interactive: bool) -> Result<Token> {
    let typed = if is_interactive {
        let screen = [Term::stderr(), Term::stdout()].into_iter().find(Term::is_term);
        let screen = screen.context("the token cannot be asked for while all output is redirected")?;
        screen.write_str("Paste the token, which is not shown, and press Enter: ")?;
        screen.read_secure_line()?
    } else {
        let is_blank = |line: &io::Result<Line>| matches!(line, Ok(Line::Text(text)) if text.trim().is_empty());
        match script_lines(io::stdin(), LONGEST_ANSWER).find(|line| !is_blank(line)).transpose()? {
            Some(Line::Text(text)) => text,
            Some(Line::Garbled | Line::TooLong) => bail!("standard input holds no token, so nothing was written"),
            None => String::new(),
        }
    };
    Token::pasted(&typed).map_err(|why| anyhow!("what you gave {why}"))
}

/// Offers to set each part of its profile that the application lacks. The bot runs without any of them, so a refusal from
/// Discord is only reported.
async fn offer_to_complete(profile: &Profile) -> Result<()> {
    for part in profile.missing_parts() {
        let question = match part {
            ProfilePart::InstallSettings => {
                "Make the Add App button on the bot's profile invite it with the right permissions?"
            }
            ProfilePart::Description => "The bot has no description. Give it one that says how to play?",
            ProfilePart::Picture => "The bot has no picture. Give it the hare from its own board?",
        };
        if confirm(question)? {
            match profile.set(part).await {
                Ok(()) => writeln!(io::stdout(), "Done.")?,
                Err(error) => writeln!(io::stdout(), "{error} You can set it in the developer portal instead.")?,
            }
        }
    }
    Ok(())
}

/// Asks until the answer is yes or no. An empty line is yes, and the end of input is no.
fn confirm(question: &str) -> io::Result<bool> {
    loop {
        write!(io::stdout(), "{question} [Y/n] ")?;
        io::stdout().flush()?;
        let Some(answer) = io::stdin().lines().next().transpose()? else { return Ok(false) };
        match answer.trim().to_lowercase().as_str() {
            "" | "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => {}
        }
    }
}
