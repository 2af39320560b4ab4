//! What a deleted channel takes with it: its threads' games, and its place among the allowed channels.

use menagerie_harness::{Board, By, Table, World, assert_has, assert_private};
use menagerie_standin::{Channel, Permission};

use crate::world;

async fn duel_in(world: &World, channel: &Channel) -> Table {
    let table = Table::duel(&world.ann.at(channel), &world.bob.at(channel), "").await;
    table.step(By::Commands).await;
    table.step(By::Commands).await;
    world.settle().await;
    table
}

#[tokio::test]
async fn the_games_in_the_threads_of_a_deleted_channel_end_unrated_at_once() {
    let world = world().await;
    let doomed = world.channel.server().channel("doomed");
    let (archived, spared) = (doomed.thread("archived"), world.channel.thread("spared"));
    for thread in [&doomed.thread("active"), &doomed.private_thread("private"), &archived] {
        duel_in(&world, thread).await;
    }
    let table = duel_in(&world, &spared).await;
    archived.archive();
    spared.archive();

    doomed.delete();
    world.catch_up().await;
    let mut database = world.database().await;
    assert_eq!(database.number("SELECT count(*) FROM games WHERE void AND NOT open").await, 3);
    assert_eq!(database.number("SELECT count(*) FROM ratings").await, 0);
    table.step(By::Buttons).await;
}

#[tokio::test]
async fn a_deleted_channel_leaves_the_allowed_list_and_the_last_one_opens_no_other() {
    let mut world = world().await;
    let admin = world.ann.clone().with_permission(Permission::ManageServer);
    let [first, last] = ["first", "last"].map(|name| world.channel.server().channel(name));
    for channel in [&first, &last] {
        admin.run(&format!("/settings allow:{channel}")).await;
    }

    first.delete();
    world.catch_up().await;
    assert_private(&world.bob.run("/beast open").await, &format!("start in {last}."));

    world.bot.kill();
    last.delete_silently();
    world.start().await;
    world.catch_up().await;
    assert_private(&world.bob.run("/beast open").await, "was deleted");
    let settings = admin.run("/settings pace:slow").await;
    assert_has(&settings.content, "the last allowed channel was deleted");

    admin.tap_raw(&settings, "settings-anywhere:0:0:").await;
    assert!(world.bob.run("/beast open").await.table().is_some());
}

#[tokio::test]
async fn allowing_another_channel_after_the_last_was_deleted_lets_games_start_there() {
    let world = world().await;
    let admin = world.ann.clone().with_permission(Permission::ManageServer);
    let [doomed, lounge] = ["doomed", "lounge"].map(|name| world.channel.server().channel(name));
    admin.run(&format!("/settings allow:{doomed}")).await;
    doomed.delete();
    world.catch_up().await;

    admin.run(&format!("/settings allow:{lounge}")).await;
    assert_private(&world.bob.run("/beast open").await, &lounge.to_string());
    assert!(world.bob.at(&lounge).run("/beast open").await.table().is_some());
}
