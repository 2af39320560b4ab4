//! Games with computer players.

use menagerie_harness::{Board, By, Table, World, assert_has, assert_private};
use menagerie_standin::{Route, Server};

use crate::world;

async fn duel(world: &World, level: &str) -> Table {
    let board = world.ann.run(&format!("/beast computer level:{level} first:challenger")).await;
    Table::of(&board, std::slice::from_ref(&world.ann))
}

#[tokio::test]
async fn a_duel_against_the_computer_gives_hints_and_is_unrated() {
    let world = world().await;
    let table = duel(&world, "easy").await;
    let hint = world.ann.run("/beast hint").await;
    assert_private(&hint, "💡");
    assert_private(&world.ann.tap(&hint, "Play it").await, "Played.");
    assert_has(&table.play_out(&world, By::Buttons).await.content, "unrated");
    world.verify(&table.record().await);
    assert_has(&world.ann.run("/leaderboard game:beast").await.content, "Nobody has finished a rated game");
}

#[tokio::test]
async fn a_restart_in_mid_thought_loses_nothing() {
    let mut world = world().await;
    let table = duel(&world, "hard").await;
    for round in 1..=3 {
        assert_has(&table.step(By::Buttons).await.content, "is thinking");
        world.restart().await;
        table.wait_for(|board| board.number() == Some(2 * round)).await;
        assert_eq!(table.entries(&world).await.len(), 2 * round);
    }
}

#[tokio::test]
async fn several_computer_moves_come_as_one_update_and_end_when_no_member_is_left() {
    let world = world().await;
    let mut lobby = world.ann.run("/hare start").await;
    for _ in 0..3 {
        lobby = world.ann.select(&lobby, "easy").await;
    }
    let table = Table::of(&world.ann.tap(&lobby, "Begin").await, std::slice::from_ref(&world.ann));
    world.settle().await;
    let before = table.board();
    let own = table.play(before.moves().iter().rfind(|mv| mv.starts_with('a')).unwrap(), By::Buttons).await;
    world.settle().await;
    let after = table.board();
    assert_eq!((after.edits, after.mover()), (own.edits + 1, Some(world.ann.id())));
    assert!(after.number() >= own.number().map(|number| number + 2), "{after}");
    assert!(after.content.lines().filter(|line| line.starts_with("-# ") && line.contains('🤖')).count() >= 2);

    table.resign(&world.ann).await;
    assert_has(&table.wait_for(Board::is_final).await.content, "Only computers were left");
}

#[tokio::test]
async fn a_computers_move_is_shown_after_the_token_has_expired() {
    let world = world().await;
    let table = duel(&world, "easy").await;
    world.settle().await;
    world.discord.inject(Route::EditReply, menagerie_standin::Fault::Error { status: 401, code: 50027 }, 1);
    let own = table.step(By::Buttons).await;
    assert_eq!(table.wait_for(|board| board.number() == Some(2)).await.id, own.id);
    assert_eq!(world.discord.counters().calls_to(Route::EditMessage), 1);
}

#[tokio::test]
async fn fifty_computers_thinking_at_once_all_move() {
    let world = world().await;
    let server: Server = world.channel.server();
    let starts: Vec<_> = (0..50)
        .map(|_| world.ann.at(&server.channel("more")))
        .map(|ann| (ann.run("/beast computer level:hard first:opponent"), ann))
        .collect();
    for (start, ann) in starts {
        start.await;
        ann.channel().wait_for(|board| board.number() == Some(1) && board.mover() == Some(ann.id())).await;
    }
}
