//! The process is killed, or asked to stop.

use std::time::Duration;

use menagerie_harness::{Board, By, Table, World, assert_has};
use menagerie_standin::{Fault, Route};

use crate::{BINARY, world};

#[tokio::test]
async fn thirty_restarts_in_a_row_one_after_every_move_and_old_buttons_work() {
    let mut world = world().await;
    let table = Table::race(&world.members(3), "pace:live").await;
    for moves in 1..=30 {
        world.restart().await;
        assert_eq!(table.step(By::Buttons).await.number(), Some(moves));
    }
    assert_eq!(world.discord.counters().identifies, 31);
    assert!(!world.bot.output().contains("identifies are left"), "it held back");
}

#[tokio::test]
async fn killed_at_any_moment_it_keeps_every_shown_move_and_brings_boards_up_to_date() {
    let mut world = world().await;
    let mut tables = Vec::new();
    for _ in 0..6 {
        let channel = world.channel.server().channel("more");
        tables.push(Table::duel(&world.ann.at(&channel), &world.bob.at(&channel), "").await);
    }
    for round in 0..14 {
        world.settle().await;
        let sent: Vec<_> = tables.iter().map(|table| table.send(By::Buttons)).collect();
        // From before the first is read, through each stage of storing and showing, to after the last.
        match round % 7 {
            6 => drop(sent[round / 7 * 5].response().await),
            stage => tokio::time::sleep(Duration::from_micros(700 << stage)).await,
        }
        world.bot.kill();
        let shown: Vec<_> = tables.iter().map(|table| table.board().number()).collect();
        world.start().await;
        world.settle().await;
        for (table, shown) in tables.iter().zip(shown) {
            let stored = Some(table.entries(&world).await.len());
            assert!(stored >= shown, "a move that was shown is lost");
            assert_eq!(table.board().number(), stored);
        }
        let half_stored =
            "SELECT count(*) FROM games WHERE to_move <> (SELECT count(*) % 2 FROM moves WHERE game = id)";
        assert_eq!(world.database().await.number(half_stored).await, 0);
    }
}

#[tokio::test]
async fn a_move_that_was_stored_but_never_shown_appears_at_the_next_start() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.settle().await;
    world.discord.inject(Route::Callback, Fault::DelayBefore(Duration::from_secs(600)), 1);
    table.send(By::Commands);
    world.discord.wait_until("the answer to be on its way", || world.discord.faults_spent()).await;
    let pings = world.bob.pings();
    world.restart().await;
    world.settle().await;
    assert_eq!((table.board().number(), table.boards().len(), world.bob.pings()), (Some(1), 1, pings + 1));
}

#[tokio::test]
async fn a_board_that_a_crash_left_unrecorded_becomes_the_live_one_when_tapped() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.settle().await;
    // Discord shows the fresh board, and the bot dies before it learns which message that is.
    world.discord.inject(Route::Callback, Fault::DelayAfter(Duration::from_secs(600)), 1);
    let fresh = table.send(By::Commands).await;
    world.restart().await;
    world.settle().await;
    assert!(table.boards().iter().all(|board| board.number() == Some(1)));
    world.bob.tap(&fresh, "b2").await;
    world.settle().await;
    assert_eq!(table.boards().iter().map(|board| board.id).collect::<Vec<_>>(), [fresh.id]);
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_and_ctrl_c_finish_what_is_in_flight() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    for (moves, signal) in [(1, "TERM"), (2, "INT")] {
        world.settle().await;
        let mut database = world.database().await;
        database.run("BEGIN IMMEDIATE").await;
        let heard = world.metric("commands_total").await;
        table.send(By::Commands);
        menagerie_harness::eventually("the move to arrive", async || world.metric("commands_total").await > heard)
            .await;
        world.bot.signal(signal);
        world.discord.wait_until("the gateway to close", || !world.discord.gateway().is_connected()).await;
        database.run("ROLLBACK").await;
        assert!(world.bot.wait_for_exit().await.success());
        assert_eq!(table.boards().iter().map(Board::number).collect::<Vec<_>>(), [Some(moves)]);

        let edits = world.discord.counters().calls_to(Route::EditMessage);
        world.start().await;
        world.settle().await;
        assert_eq!(world.discord.counters().calls_to(Route::EditMessage), edits, "work was left over");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_crash_loop_does_not_use_up_the_days_identifies() {
    let mut world = World::new(BINARY);
    world.discord.configure(|config| config.identifies_left = 40);
    world.bot.spawn();
    world.bot.wait_for_output("before connecting").await;
    assert_has(&world.bot.output(), "only 40 of the day's identifies are left");
    assert!(world.bot.terminate().await.success());
    assert_eq!(world.discord.counters().identifies, 0);
}
