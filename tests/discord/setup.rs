//! `menagerie setup`, and the other ways in which a token reaches the bot.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use menagerie_harness::{Board, World, assert_has};
use menagerie_standin::TOKEN;
use serde_json::json;

use crate::BINARY;

fn tokenless() -> World {
    let mut world = World::new(BINARY);
    world.bot.env_remove("DISCORD_TOKEN");
    world
}

/// Runs a command with `input`. Returns whether it succeeded, and all that it printed.
fn run(mut command: Command, input: &str) -> (bool, String) {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let ended = child.wait_with_output().unwrap();
    (ended.status.success(), String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned())
}

#[tokio::test]
async fn a_piped_token_is_saved_privately_and_nothing_changes_at_discord() {
    let mut world = tokenless();
    let dotenv = world.bot.folder().join(".env");
    fs::write(&dotenv, "# mine\nDISCORD_TOKEN=old\nDATABASE_URL=a.db\n").unwrap();
    let (succeeded, said) = run(world.bot.command(&["setup"]), &format!("{TOKEN}\r\n"));
    assert!(succeeded && !said.contains(TOKEN) && !said.contains("Note:"), "{said}");
    assert_has(&said, "https://discord.com/oauth2/authorize?client_id=");
    assert_eq!(fs::read_to_string(&dotenv).unwrap(), format!("# mine\nDISCORD_TOKEN={TOKEN}\nDATABASE_URL=a.db\n"));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&dotenv.metadata().unwrap()) & 0o777, 0o600);
    assert_eq!(world.discord.profile(), json!({}));

    world.start().await;
    assert_has(&world.bot.output(), concat!("Menagerie ", env!("CARGO_PKG_VERSION")));
    world.bot.env("DISCORD_TOKEN", "stale");
    assert_has(&run(world.bot.command(&["setup"]), TOKEN).1, "DISCORD_TOKEN is set too");
}

#[tokio::test]
async fn a_wrong_token_gets_advice_and_writes_nothing() {
    let world = tokenless();
    for (typed, advice) in [("wrong", "does not accept"), ("80351110224678912", "application id"), ("\n", "is empty")] {
        let (succeeded, said) = run(world.bot.command(&["setup"]), typed);
        assert!(!succeeded);
        assert_has(&said, advice);
    }
    assert_eq!(fs::read_dir(world.bot.folder()).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
fn wait_until_typing_is_hidden(terminal: &str) {
    let modes = || Command::new("stty").args(["-F", terminal]).output().unwrap().stdout;
    let is_hidden = |_| String::from_utf8_lossy(&modes()).split_whitespace().any(|mode| mode == "-echo");
    assert!((0..10_000).any(is_hidden), "the token would be shown");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn ctrl_c_at_the_prompt_turns_the_echo_back_on() {
    use std::io::{BufRead, BufReader, read_to_string};

    let mut world = tokenless();
    world.bot.wrapper(&["/bin/sh", "-c", r#"exec script -qec "trap : INT; tty; '$0' $1; stty -a" /dev/null"#]);
    let mut child = world.bot.command(&["setup"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap());
    let mut terminal = String::new();
    screen.read_line(&mut terminal).unwrap();
    wait_until_typing_is_hidden(terminal.trim());

    child.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
    assert_has(&read_to_string(screen).unwrap(), " echo ");
    child.wait().unwrap();
    assert!(!world.bot.folder().join(".env").exists());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn in_a_terminal_it_sets_what_is_missing_and_agreed_to() {
    use std::io::Read;

    let mut world = tokenless();
    // A new application's Add App button leaves the bot out.
    world.discord.configure(|config| config.install_scopes = &["applications.commands"]);
    // util-linux's `script` gives the command a terminal, and `tty` prints its name.
    world.bot.wrapper(&["/bin/sh", "-c", r#"exec script -qec "tty; '$0' $1" /dev/null"#]);
    let converse = |answers: &[(&str, &str)]| {
        let mut child = world.bot.command(&["setup"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut keys, mut screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut shown = Vec::new();
        for (question, answer) in answers {
            let mut byte = [0];
            while !(shown.ends_with(b"Enter: ") || shown.ends_with(b"[Y/n] ")) {
                screen.read_exact(&mut byte).unwrap();
                shown.extend(byte);
            }
            let asked = String::from_utf8(std::mem::take(&mut shown)).unwrap();
            assert_has(&asked, question);
            assert!(!asked.contains(TOKEN));
            // Turning the echo off discards what has been typed, so the token waits for that.
            if let Some(terminal) = asked.lines().next().filter(|line| line.starts_with("/dev/")) {
                wait_until_typing_is_hidden(terminal);
            }
            writeln!(keys, "{answer}").unwrap();
        }
        drop(keys);
        screen.read_to_end(&mut shown).unwrap();
        assert!(child.wait().unwrap().success());
        assert!(!String::from_utf8_lossy(&shown).contains("[Y/n]"));
    };

    converse(&[("token", TOKEN), ("Add App", ""), ("description", "n"), ("picture", "y")]);
    let profile = world.discord.profile();
    assert_eq!(profile["install_params"]["scopes"], json!(["applications.commands", "bot"]));
    assert!(profile["integration_types_config"]["1"].is_object() && profile["description"].is_null());
    assert!(profile["avatar"].is_string() && profile["avatar"] == profile["icon"]);

    converse(&[("token", TOKEN), ("description", "yes")]);
    assert_has(world.discord.profile()["description"].as_str().unwrap(), "/help");
}

#[tokio::test]
async fn a_token_file_starts_the_bot() {
    let mut world = tokenless();
    fs::write(world.bot.folder().join("secret"), format!("{TOKEN}\n")).unwrap();
    world.bot.env("DISCORD_TOKEN_FILE", "secret");
    world.start().await;
    assert!(world.ann.run("/hare start").await.table().is_some());
}
