//! The process helper, with a shell script for a binary.

use std::{os::unix::process::ExitStatusExt, time::Duration};

use menagerie_standin::{Bot, Discord};

use crate::puppet::*;

/// The shell reads `serve` as the name of a script.
fn scripted(discord: &Discord, script: &str) -> Bot {
    let bot = Bot::new(discord, "/bin/sh");
    std::fs::write(bot.folder().join("serve"), script).unwrap();
    bot
}

#[tokio::test]
async fn the_process_gets_a_clean_environment_and_signals() {
    let discord = Discord::start();
    let mut bot = scripted(&discord, r#"echo "[$CARGO$EXTRA$WRAPPED]" >&2; exec sleep 600"#);
    bot.env("EXTRA", "a").wrapper(&["/bin/sh", "-c", r#"WRAPPED=b exec "$0" "$@""#]).spawn();
    bot.wait_for_output("]").await;
    assert_eq!(bot.terminate().await.signal(), Some(15));
    assert_eq!(bot.output(), "[ab]\n");
}

#[tokio::test]
#[should_panic(expected = "the bot ended before it was ready")]
async fn a_failed_start_fails_the_test() {
    scripted(&Discord::start(), "exit 3").start().await;
}

#[tokio::test]
async fn a_killed_bot_owes_no_response() {
    let (puppet, _socket) = Puppet::online().await;
    let mut bot = scripted(&puppet.discord, "exec sleep 600");
    bot.start().await;
    let help = puppet.ann.run("/help");
    bot.kill();
    puppet.discord.configure(|config| config.response_deadline = Duration::ZERO);
    assert!(help.try_response().await.is_none());
    assert_eq!(puppet.broken(), []);
}
