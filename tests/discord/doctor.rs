//! `menagerie doctor`, with and without a channel.

use menagerie_harness::{World, assert_has};
use menagerie_standin::{Bot, Fault, Permission, Rate, Route, TOKEN};

use crate::BINARY;

#[tokio::test]
async fn doctor_checks_everything_changes_nothing_and_runs_beside_the_bot() {
    let mut world = World::new(BINARY);
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(sound && !world.database_path().exists(), "{findings}");
    assert_has(&findings, "https://discord.com/oauth2/authorize?client_id=");
    assert_eq!((world.discord.counters().identifies, world.discord.commands().len()), (0, 0));

    world.start().await;
    world.ann.run("/hare start").await;
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(sound && !findings.contains(TOKEN), "{findings}");
    assert_has(&findings, "1 of them open");

    let (sound, findings) = world.cli(&["doctor", "--database", "menagerie.db/under a file.db"]);
    assert!(!sound, "{findings}");

    world.bot.env("DISCORD_TOKEN", TOKEN.replace("only", "also"));
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(!sound);
    assert_has(&findings, "FAILED  Token: Discord does not accept");
    assert_has(&findings, "ok      Database");
}

#[tokio::test]
async fn doctor_opens_the_gateway_and_says_that_it_takes_no_proxy() {
    let mut world = World::new(BINARY);
    world.bot = Bot::via_proxy(&world.discord, BINARY);
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(sound && !findings.contains(world.discord.proxy_url()), "{findings}");
    assert_has(&findings, "ok      Gateway: ws://127.0.0.1");
    assert_has(&findings, "HTTPS_PROXY is set, but the gateway's socket does not use it");

    world.discord.gateway().refuse_for(std::time::Duration::from_secs(600));
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(!sound);
    assert_has(&findings, "ok      Token");
    assert_has(&findings, "FAILED  Gateway");
}

/// A bot in the default look. The limit on a channel is short, but the doctor does meet it.
fn world_for_a_trial() -> World {
    let mut world = World::new(BINARY);
    world.discord.configure(|config| config.channel_rate = Rate::new(20, std::time::Duration::from_secs(2)));
    world.bot.env_remove("BOARD_LOOK");
    world
}

fn assert_cleared_up(world: &World) {
    let [thread] = &world.channel.threads()[..] else { panic!("not one thread") };
    assert!(thread.is_archived() && thread.messages().is_empty() && world.channel.messages().is_empty());
}

#[tokio::test]
async fn doctor_tries_every_screen_in_both_looks_and_leaves_nothing_behind() {
    let world = world_for_a_trial();
    let link = format!("https://discord.com/channels/{}/{}", world.channel.server().id(), world.channel.id());
    let (sound, findings) = world.cli(&["doctor", "--channel", &link]);
    assert!(sound, "{findings}");
    for tried in ["Emoji", "Race, plain", "Race, drawn", "Duel, drawn", "Review with a picture, plain", "Thread"] {
        assert_has(&findings, &format!("ok      {tried}:"));
    }
    assert_has(&findings, "from plain to drawn: posted and edited");
    assert_cleared_up(&world);
    assert!(!world.discord.emoji().is_empty() && !world.database_path().exists());
    let counters = world.discord.counters();
    assert_eq!(counters.calls_to(Route::SendMessage), counters.calls_to(Route::DeleteMessage));
}

#[tokio::test]
async fn doctor_names_each_screen_and_field_that_is_refused_and_goes_on() {
    let world = world_for_a_trial();
    world.discord.configure(|config| config.refuses_components_v2 = true);
    world.discord.inject(Route::EditMessage, Fault::InvalidField("components.0.label"), 1);
    world.channel.deny(Permission::AttachFiles);
    let (sound, findings) = world.cli(&["doctor", "--channel", &world.channel.id().to_string()]);
    assert!(!sound);
    for said in [
        "FAILED  Help, plain: Discord refused editing it (status 400, code 50035)",
        "\n          components.0.label: Not a valid value.",
        "FAILED  Race, drawn: Discord refused posting it",
        "FAILED  Record file, plain: Discord refused posting it, which takes Attach Files (status 403, code 50013)",
        "ok      Duel, plain",
        "error: The bot can run, but",
    ] {
        assert_has(&findings, said);
    }
    assert_cleared_up(&world);
}

#[tokio::test]
async fn doctor_runs_beside_a_bot_that_is_still_uploading_its_emoji() {
    let mut world = world_for_a_trial();
    world.discord.inject(Route::UploadEmoji, Fault::DelayAfter(std::time::Duration::from_millis(40)), 200);
    world.start().await;
    let (sound, findings) = world.cli(&["doctor", "--channel", &world.channel.id().to_string()]);
    assert!(sound, "{findings}");
}

#[tokio::test]
async fn doctor_says_once_why_it_cannot_use_a_channel() {
    let world = world_for_a_trial();
    world.channel.deny(Permission::SendMessages);
    for (channel, said) in [("12345", "no such channel"), (&world.channel.to_string(), "allow it Send Messages")] {
        let (sound, findings) = world.cli(&["doctor", "--channel", channel]);
        assert!(!sound && findings.matches("FAILED").count() == 1, "{findings}");
        assert_has(&findings, said);
    }
    assert_has(&world.cli(&["doctor", "--channel", "#games"]).1, "Copy Link");
}
