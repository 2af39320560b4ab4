//! Channels, threads and servers that vanish, close or withhold a permission.

use menagerie_harness::{Board, By, DAY, HOUR, MINUTE, Table, World, assert_has, assert_private};
use menagerie_standin::{Channel, Member, Permission};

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
    let channel = world.channel.server().channel("doomed");
    let thread = channel.thread("doomed with it");
    for place in [&channel, &thread] {
        duel_in(&world, place, "").await;
    }
    world.bot.kill();
    channel.delete_silently();
    world.start().await;
    world.catch_up().await;
    world.skip(20 * HOUR).await;
    world.skip(MINUTE).await;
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
    world.skip(DAY * 5 / 2).await;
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
    world.skip(4 * MINUTE).await;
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

/// Lets a daily game's reminder fall due where it cannot be delivered, and then far more than its turn.
async fn assert_clock_stands_still(world: &mut World, table: &Table) {
    world.discord.expire_tokens();
    for hours in [20, 1, 72] {
        world.skip(hours * HOUR).await;
    }
    assert_eq!(table.entries(world).await.len(), 2, "somebody lost on time");
}

async fn assert_reminded_and_then_timed_out(world: &mut World, table: &Table, (mover, before): (&Member, usize)) {
    world.skip(HOUR).await;
    world.settle().await;
    assert!(mover.pings() > before && !table.board().is_final());
    for _ in 0..2 {
        world.skip(DAY).await;
    }
    assert!(table.board().is_final());
}

#[tokio::test]
async fn while_a_board_or_its_ping_cannot_be_delivered_its_clock_stands_still() {
    for (permission, restarts) in [(Permission::ViewChannel, false), (Permission::SendMessages, true)] {
        let mut world = world().await;
        let table = duel_in(&world, &world.channel, "").await;
        world.channel.deny(permission);
        assert_clock_stands_still(&mut world, &table).await;
        let (server, channel) = (world.channel.server().id(), world.channel.id());
        assert_has(&world.bot.output(), &format!("game={} server={server} channel={channel}", table.id));
        let (mover, before) = (table.mover().clone(), table.mover().pings());
        if restarts {
            world.bot.kill();
            world.channel.allow(permission);
            world.start().await;
        } else {
            world.channel.allow(permission);
        }
        assert_reminded_and_then_timed_out(&mut world, &table, (&mover, before)).await;
    }
}

#[tokio::test]
async fn in_a_private_thread_that_the_bot_is_not_in_nobody_loses_on_time() {
    let mut world = world().await;
    let thread = world.channel.private_thread("ours");
    let table = duel_in(&world, &thread, "").await;
    assert_clock_stands_still(&mut world, &table).await;
    let (mover, before) = (table.mover().clone(), table.mover().pings());
    thread.add_bot();
    assert_reminded_and_then_timed_out(&mut world, &table, (&mover, before)).await;
}

#[tokio::test]
async fn a_slow_games_reminder_reopens_its_archived_thread() {
    let mut world = world().await;
    let thread = world.channel.thread("duel");
    let table = duel_in(&world, &thread, "pace:slow").await;
    let pings = table.mover().pings();
    world.skip(DAY).await;
    world.discord.expire_tokens();
    thread.archive();
    world.skip(DAY + 20 * HOUR).await;
    assert!(!thread.is_archived() && table.mover().pings() == pings + 1);
    table.step(By::Commands).await;
}

#[tokio::test]
async fn the_bots_own_threads_live_for_a_week_also_in_an_announcement_channel() {
    let world = world().await;
    world.channel.member("Admin").with_permission(Permission::ManageServer).run("/settings threads:true").await;
    for channel in [world.channel.clone(), world.channel.server().announcements("news")] {
        channel.member("Cat").run("/beast computer").await;
        world.discord.wait_until("a thread", || !channel.threads().is_empty()).await;
        let thread = channel.threads().remove(0);
        thread.wait_for(|message| message.table().is_some()).await;
        assert_eq!(thread.life(), 7 * 24 * 60);
    }
}
