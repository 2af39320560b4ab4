//! Channels, threads and servers that vanish, close or withhold a permission.

use menagerie_harness::{Board, By, DAY, HOUR, MINUTE, Table, World, assert_has, assert_private};
use menagerie_standin::{Channel, Permission};

use crate::world;

/// A rated duel in which both have moved.
async fn duel_in(world: &World, channel: &Channel, options: &str) -> Table {
    let table = Table::duel(&world.ann.at(channel), &world.bob.at(channel), options).await;
    table.step(By::Commands).await;
    table.step(By::Commands).await;
    world.settle().await;
    table
}

async fn assert_ended_unrated_and_left_alone(world: &mut World) {
    let mut database = world.database().await;
    assert_eq!(database.number("SELECT count(*) FROM games WHERE open OR NOT void").await, 0);
    assert_eq!(database.number("SELECT count(*) FROM ratings").await, 0);
    world.restart().await;
    let requests = world.discord.requests().len();
    world.skip(3 * DAY).await;
    assert_eq!(world.discord.requests().len(), requests, "the bot is still trying");
}

#[tokio::test]
async fn the_games_of_a_deleted_channel_thread_or_server_end_unrated() {
    let mut world = world().await;
    let (channel, thread) = (world.channel.server().channel("doomed"), world.channel.thread("doomed"));
    let elsewhere = world.discord.server("Doomed").channel("games");
    for place in [&channel, &thread, &elsewhere] {
        duel_in(&world, place, "").await;
    }
    channel.delete();
    thread.delete();
    elsewhere.server().delete();
    world.catch_up().await;
    assert_ended_unrated_and_left_alone(&mut world).await;
}

#[tokio::test]
async fn a_deletion_that_the_bot_never_heard_of_ends_its_games_unrated_too() {
    let mut world = world().await;
    let (channel, elsewhere) =
        (world.channel.server().channel("doomed"), world.discord.server("Doomed").channel("games"));
    let thread = channel.thread("doomed with it");
    for place in [&channel, &thread, &elsewhere] {
        duel_in(&world, place, "").await;
    }
    world.bot.kill();
    channel.delete_silently();
    elsewhere.server().delete_silently();
    world.start().await;
    world.catch_up().await;
    world.skip(20 * HOUR).await;
    assert_ended_unrated_and_left_alone(&mut world).await;
}

#[tokio::test]
async fn a_servers_outage_ends_nothing() {
    let world = world().await;
    let table = duel_in(&world, &world.channel, "").await;
    world.channel.server().announce_outage();
    world.catch_up().await;
    table.step(By::Buttons).await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened_by_a_tap_or_by_the_clock() {
    let mut world = world().await;
    let thread = world.channel.thread("duel");
    let table = duel_in(&world, &thread, "").await;
    thread.archive();
    table.step(By::Buttons).await;
    world.skip(HOUR).await;
    assert_eq!((thread.is_archived(), table.boards().len()), (false, 1));

    thread.archive();
    world.skip(DAY).await;
    let [end] = &table.boards()[..] else { panic!("not one board") };
    assert!(end.is_final() && !thread.is_archived());
}

#[tokio::test]
async fn a_locked_thread_stops_the_clock() {
    let mut world = world().await;
    let thread = world.channel.thread("duel");
    let table = duel_in(&world, &thread, "pace:live").await;
    thread.lock();
    world.catch_up().await;
    world.skip(DAY).await;
    thread.unlock();
    world.catch_up().await;
    world.skip(MINUTE).await;
    assert!(!table.board().is_final());
    world.skip(MINUTE).await;
    assert!(table.board().is_final());
}

#[tokio::test]
async fn each_missing_permission_is_named_and_leaves_no_half_made_game() {
    let world = world().await;
    let thread = world.channel.thread("thread");
    for (permission, name, place) in [
        (Permission::ViewChannel, "**View Channel**", &world.channel),
        (Permission::SendMessages, "**Send Messages**", &world.channel),
        (Permission::SendMessagesInThreads, "**Send Messages in Threads**", &thread),
    ] {
        world.channel.deny(permission);
        for command in ["/hare start", "/beast computer", &format!("/beast duel opponent:{}", world.bob)] {
            assert_private(&world.ann.at(place).run(command).await, name);
        }
        world.channel.allow(permission);
    }
    assert_eq!(world.metric("open_games").await, 0);

    for spared in [Permission::EmbedLinks, Permission::ReadMessageHistory, Permission::CreatePublicThreads] {
        world.channel.deny(spared);
    }
    world.channel.deny(Permission::AttachFiles);
    duel_in(&world, &world.channel, "").await;
    assert_private(&world.ann.run("/beast record").await, "**Attach Files**");
}

#[tokio::test]
async fn a_board_catches_up_when_a_permission_comes_back() {
    let mut world = world().await;
    let table = duel_in(&world, &world.channel, "").await;
    world.channel.deny(Permission::ViewChannel);
    world.skip(DAY).await;
    assert!(!table.board().is_final());
    let (server, channel) = (world.channel.server().id(), world.channel.id());
    world.bot.wait_for_output("Missing Access").await;
    assert_has(&world.bot.output(), &format!("server={server} channel={channel} game={}", table.id));
    world.channel.allow(Permission::ViewChannel);
    world.skip(MINUTE).await;
    assert!(table.board().is_final());
}
