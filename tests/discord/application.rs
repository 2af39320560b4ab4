//! A database belongs to one application, and another's token cannot harm its games.

use menagerie_harness::{Board, By, Table, World, assert_has};
use menagerie_standin::{BOT_ID, Route};

use crate::{BINARY, world};

const OTHER: u64 = BOT_ID + 1;

async fn stopped_with_a_duel() -> (World, Table) {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.settle().await;
    world.bot.kill();
    (world, table)
}

#[tokio::test]
async fn another_applications_token_is_refused_before_anything_is_done_with_it() {
    let (mut world, table) = stopped_with_a_duel().await;
    world.discord.configure(|config| config.application = OTHER);
    world.bot.spawn();
    let said = world.last_words().await;
    assert_has(&said, &format!("belong to application {BOT_ID}, but DISCORD_TOKEN is that of another"));
    assert_has(&said, "menagerie change-application");
    let (sound, findings) = world.cli(&["doctor"]);
    assert!(!sound);
    assert_has(&findings, &format!("FAILED  Token: {said}"));
    let counters = world.discord.counters();
    assert_eq!((counters.identifies, counters.calls_to(Route::RegisterCommands)), (1, 1));

    world.discord.configure(|config| config.application = BOT_ID);
    world.start().await;
    table.step(By::Buttons).await;
}

#[tokio::test]
async fn the_application_is_changed_on_purpose_and_open_boards_are_posted_afresh() {
    let (mut world, table) = stopped_with_a_duel().await;
    let old = table.board();
    assert_has(&world.cli(&["change-application"]).1, "already");
    world.discord.configure(|config| config.application = OTHER);
    assert_has(&world.cli(&["change-application"]).1, &format!("client_id={OTHER}"));
    world.start().await;
    assert_eq!(table.wait_for(|board| board.id != old.id).await.rows, old.rows);
    assert_eq!(table.step(By::Buttons).await.number(), Some(1));
    assert_has(&world.cli(&["change-application"]).1, "already in use");
}

#[tokio::test]
async fn games_from_before_the_database_knew_its_application_go_to_the_one_that_is_in_their_server() {
    let (mut world, _) = stopped_with_a_duel().await;
    let mut database = world.database().await;
    database.run("DELETE FROM application").await;

    let mut stranger = World::new(BINARY);
    stranger.channel.server().delete_silently();
    stranger.discord.configure(|config| config.application = OTHER);
    stranger.bot.env("DATABASE_URL", world.database_path());
    stranger.start().await;
    stranger.bot.kill();
    assert_eq!(database.number("SELECT count(*) FROM application").await, 0);

    world.start().await;
    assert_eq!(database.number("SELECT discord_id FROM application").await, BOT_ID.cast_signed());
}
