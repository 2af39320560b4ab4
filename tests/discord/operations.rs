//! What an operator does: settings, health and metrics.

use std::fs;

use menagerie_harness::{Board, By, Table, World, assert_has};
use menagerie_standin::{Bot, Fault, Route, TOKEN};

use crate::{BINARY, world};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[tokio::test]
async fn a_dotenv_as_people_really_save_it_starts_the_bot() {
    let example = include_str!("../../.env.example").replace("\nDISCORD_TOKEN=", &format!("\nDISCORD_TOKEN={TOKEN}"));
    let spaced = format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL=my games/not yet/bot.db\n");
    for (file, database) in [
        (example.into_bytes(), "menagerie.db"),
        (format!("\u{feff}DISCORD_TOKEN={TOKEN}\r\nDATABASE_URL=\r\nRUST_LOG=\r\n").into_bytes(), "menagerie.db"),
        (utf16(&format!("DISCORD_TOKEN={TOKEN}\r\nDATABASE_URL=sqlite://a.db\r\n")), "a.db"),
        (format!("export DISCORD_TOKEN = \"Bot {TOKEN}\"\nexport DATABASE_URL='b.db' # mine").into_bytes(), "b.db"),
        (spaced.into_bytes(), "my games/not yet/bot.db"),
    ] {
        let mut world = World::new(BINARY);
        fs::write(world.bot.folder().join(".env"), file).unwrap();
        world.bot.env_remove("DISCORD_TOKEN");
        world.start().await;
        assert!(world.ann.run("/hare start").await.table().is_some());
        assert!(world.bot.folder().join(database).is_file());
    }
}

#[tokio::test]
async fn a_client_secret_pasted_as_the_token_is_named_and_never_sent() {
    let mut world = World::new(BINARY);
    world.bot.env("DISCORD_TOKEN", "made-up_client_secret_0123456789").spawn();
    assert_has(&world.last_words().await, "client secret");
    assert!(world.discord.requests().is_empty());
}

/// The stand-in's proxy plays `discord.com` itself, and connects nowhere.
#[tokio::test]
async fn the_configuration_that_users_run_plays_and_retries_and_has_no_test_clock() {
    let mut world = World::new(BINARY);
    world.bot = Bot::via_proxy(&world.discord, BINARY);
    world.bot.env("METRICS_ADDR", "127.0.0.1:0");
    world.defer_on_time();
    world.start().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    table.step(By::Buttons).await;

    world.discord.expire_tokens();
    world.discord.inject(Route::DeleteMessage, Fault::RateLimit(std::time::Duration::from_millis(100)), 1);
    let board = table.step(By::Commands).await;
    world.channel.wait_until(|messages| messages == [board.clone()]).await;
    assert!(world.discord.faults_spent());
    assert_eq!(world.get("/test/settle").await.0, 404);
}

#[tokio::test]
async fn health_and_metrics_tell_what_the_bot_is_doing() {
    let world = world().await;
    assert_eq!(world.get("/health").await, (200, "ok\n".into()));
    Table::duel(&world.ann, &world.bob, "").await.step(By::Buttons).await;
    world.settle().await;
    for (name, value) in
        [("commands_total", 2), ("taps_total", 1), ("open_games", 1), ("first_response_seconds_count", 3)]
    {
        assert_eq!(world.metric(name).await, value, "{name}");
    }
}

#[tokio::test]
async fn no_address_is_served_unless_one_is_asked_for() {
    let mut world = World::new(BINARY);
    world.bot.env_remove("METRICS_ADDR").start().await;
    world.bot.wait_for_output("Invite").await;
    assert!(!world.bot.output().contains("Health and metrics"));
}

#[tokio::test]
async fn the_health_command_succeeds_only_while_the_bot_is_healthy() {
    let mut world = world().await;
    let output = world.bot.output();
    let address = output.lines().find_map(|line| line.strip_prefix("Health and metrics: http://")).unwrap();
    assert_eq!(world.cli(&["health", "--metrics", address]), (true, "ok\n".to_owned()));
    world.bot.kill();
    let (is_healthy, why) = world.cli(&["health", "--metrics", address]);
    assert!(!is_healthy && why.contains("no bot answers"), "{why}");
}

#[tokio::test]
async fn each_log_line_names_its_subject_once() {
    let mut world = World::new(BINARY);
    world.bot.env("RUST_LOG", "menagerie=debug");
    world.start().await;
    let resigned = Table::duel(&world.ann, &world.bob, "").await;
    resigned.resign(&resigned.players[0]).await;
    Table::duel(&world.ann, &world.bob, "pace:live").await.step(By::Buttons).await;
    world.skip(menagerie_harness::HOUR).await;

    let log = world.bot.output();
    assert_eq!(log.lines().filter(|line| line.contains("table closed") && line.contains("game=")).count(), 2, "{log}");
    for line in log.lines() {
        assert!(["server=", "channel=", "game="].iter().all(|subject| line.matches(subject).count() <= 1), "{line}");
    }
    assert!(world.metric("commit_seconds_count").await > 0 && world.metric("writer_turn_seconds_count").await > 0);
}

#[tokio::test]
async fn the_log_does_not_report_an_ending_that_could_not_be_stored() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let question = world.ann.run("/beast resign").await;
    let sql = "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'no room'); END";
    world.database().await.run(sql).await;
    assert_has(&world.ann.tap(&question, "Resign").await.content, "Your game is safe");

    world.database().await.run("DROP TRIGGER full").await;
    table.resign(&world.ann).await;
    world.settle().await;
    assert_eq!(world.bot.output().matches("table closed").count(), 1);
}
