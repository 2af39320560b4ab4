//! Tournaments in threads, inside Discord's rate limits.

use menagerie_harness::{Board, By, MINUTE, Table, World, assert_has, assert_private, eventually};
use menagerie_standin::{Channel, Config, Member, Message, Permission};

use crate::world;

async fn start(players: &[Member], options: &str) -> Message {
    let signup = players[0].run(&format!("/tournament create {options}")).await;
    for player in &players[1..] {
        player.tap(&signup, "Join").await;
    }
    players[0].tap(&signup, "Start").await
}

/// Waits until `count` games are under way, each in a thread that has notified its players.
async fn tables(world: &World, players: &[Member], count: usize) -> Vec<Table> {
    let under_way = || -> Vec<Table> {
        let table = |thread: Channel| {
            let board = thread.messages().into_iter().find(|it| it.mover().is_some())?;
            let called = players.iter().filter(|player| board.pinged.contains(&player.id()));
            Some(Table::of(&board, &called.map(|player| player.at(&thread)).collect::<Vec<_>>()))
        };
        world.channel.threads().into_iter().filter_map(table).collect()
    };
    eventually("the round's tables", async || under_way().len() == count).await;
    under_way()
}

#[tokio::test]
async fn sixteen_play_a_knockout_across_restarts_without_one_rate_limit() {
    let mut world = world().await;
    world.discord.configure(|config| config.channel_rate = Config::default().channel_rate);
    let players = world.members(16);
    let standings = start(&players, "game:beast pace:live").await;
    for (round, games) in [(1, 8), (2, 4), (3, 2), (4, 1)] {
        let tables = tables(&world, &players, games).await;
        let heading = format!("Round {round} of 4 · {games} game");
        world.channel.wait_for(|message| message.id == standings.id && message.content.contains(&heading)).await;
        for table in &tables {
            assert_eq!(table.players.len(), 2);
            table.step(By::Buttons).await;
            table.step(By::Buttons).await;
        }
        world.settle().await;
        // A new process cannot know what the last one spent, so the limits' five seconds must pass.
        world.bot.kill();
        tokio::time::sleep(Config::default().channel_rate.per).await;
        world.start().await;
        for table in &tables {
            table.step(By::Buttons).await;
            table.resign(&table.players[1]).await;
            table.wait_for(Board::is_final).await;
        }
    }
    let call = world.channel.wait_for(|message| !message.pinged.is_empty()).await;
    assert_eq!(call.pinged, [players[0].id()]);
    world.settle().await;
    assert_has(&world.channel.message(standings.id).unwrap().content, "Player 1 wins the tournament");
    assert_eq!((world.channel.messages().len(), world.channel.threads().len()), (2, 15));
    assert_eq!(world.discord.counters().rate_limited, 0);
    assert_has(&players[0].run("/leaderboard game:beast").await.content, "Player 1: rank 1 of 16");
}

#[tokio::test]
async fn a_kill_as_a_round_ends_a_deleted_thread_and_no_shows_never_stall_a_swiss() {
    let mut world = world().await;
    let players = world.members(5);
    let standings = start(&players, "game:beast format:swiss pace:live").await;
    let first = tables(&world, &players, 2).await;
    first[0].step(By::Buttons).await;
    first[0].channel.delete();
    let moved = tables(&world, &players, 2).await.pop().unwrap();
    assert_eq!((moved.id, moved.board().number()), (first[0].id, Some(1)));

    for table in [&moved, &first[1]] {
        table.resign(&table.players[1]).await;
    }
    world.restart().await;
    world.channel.wait_for(|message| message.content.contains("Round 2 of 3")).await;
    for _ in 0..2 {
        world.settle().await;
        world.skip(2 * MINUTE).await;
    }
    let over = world.channel.wait_for(|message| message.content.contains("wins the tournament")).await;
    assert_eq!(over.id, standings.id);
    assert_has(&over.content, "withdrew");
}

#[tokio::test]
async fn heats_are_raced_in_the_channel_when_threads_are_not_allowed() {
    let world = world().await;
    world.channel.deny(Permission::CreatePublicThreads);
    let players = world.members(3);
    assert_has(&start(&players, "game:hare").await.content, "Create Public Threads");
    let heat = world.channel.wait_for(|message| message.mover().is_some()).await;
    assert_eq!(heat.pinged.len(), 3);
    let heat = Table::of(&heat, &players);
    heat.step(By::Buttons).await;
    heat.resign(&players[0]).await;
    heat.resign(&players[1]).await;
    world.channel.wait_for(|message| message.content.contains("The final is under way")).await;

    let question = players[0].run("/tournament cancel").await;
    assert_private(&players[0].tap(&question, "Call it off").await, "called off");
    world.channel.wait_for(|message| message.content.contains("This game is void")).await;
}
