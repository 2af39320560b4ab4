//! Interactions that come at once, twice, or when the answer is slow.

use menagerie_harness::{Board, By, MINUTE, Table, assert_has, assert_private, eventually};
use menagerie_standin::{Config, ResponseKind};

use crate::{world, world_that_defers};

#[tokio::test]
async fn of_two_identical_taps_one_moves_and_the_other_is_told_why_not() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    for moves in 1..=8 {
        let (board, mover) = (table.board(), table.mover());
        let [one, other] = [(); 2].map(|()| mover.tap_raw(&board, &board.id_for(&board.moves()[0])));
        let mut replies = [one.await, other.await];
        replies.sort_by_key(|reply| reply.private);
        assert_eq!((replies[0].private, replies[0].number()), (false, Some(moves)));
        assert_private(&replies[1], "The game has moved on");
    }
    assert_eq!(table.entries(&world).await.len(), 8);
}

#[tokio::test]
async fn of_two_joins_for_the_sixth_seat_one_gets_it() {
    let world = world().await;
    let players = world.members(7);
    let lobby = players[0].run("/hare start").await;
    for player in &players[1..5] {
        player.tap(&lobby, "Join").await;
    }
    let (tapped, typed) = (players[5].tap(&lobby, "Join"), players[6].run("/hare join"));
    let mut replies = [tapped.await, typed.await];
    replies.sort_by_key(|reply| reply.private);
    assert_has(&replies[0].content, "6 of 6");
    assert_private(&replies[1], "All 6 seats are taken");
}

#[tokio::test]
async fn of_a_move_and_its_time_out_one_takes_effect() {
    let mut world = world().await;
    for _ in 0..6 {
        let table = Table::duel(&world.channel.member("Cat"), &world.channel.member("Dan"), "pace:live").await;
        world.skip(MINUTE).await;
        let tap = table.send(By::Buttons);
        world.skip(MINUTE).await;
        let reply = tap.await;
        world.settle().await;
        let [entry] = &table.entries(&world).await[..] else { panic!("not one entry") };
        assert_eq!(reply.private, entry.contains("timeout"), "{entry}\n{reply}");
        assert_eq!(table.board().is_final(), reply.private);
    }
}

#[tokio::test]
async fn a_redelivery_takes_no_effect_on_the_same_players_next_turn_or_after_a_restart() {
    let mut world = world().await;
    let table = Table::race(&world.members(2), "").await;
    let (first, second) =
        (table.mover().clone(), table.players.iter().find(|it| it.id() != table.mover().id()).unwrap());
    let refused = second.run("/hare move steps:1 runner:a");
    assert_private(&refused.reply().await, "turn");
    let moved = first.run("/hare move steps:2 runner:a");
    moved.redeliver();
    moved.reply().await;

    // Either would be a legal move at the moment when it comes again.
    for (again, mv) in [(&refused, "a4"), (&moved, "b5")] {
        let before = table.entries(&world).await;
        for restart in [false, true] {
            if restart {
                world.restart().await;
            }
            again.redeliver();
            world.catch_up().await;
            assert!(world.metric("redelivered_total").await > 0);
            assert_eq!(table.entries(&world).await, before);
        }
        table.play(mv, By::Commands).await;
    }
    assert_eq!((moved.repeats(), refused.repeats()), (0, 0));
}

/// A busy machine can only add to a delay. So one acknowledgement in time shows that the bot defers early enough.
#[tokio::test]
async fn a_slow_answer_is_deferred_within_discords_three_seconds() {
    let world = world_that_defers().await;
    let mut database = world.database().await;

    eventually("a deferral within the deadline", async || {
        database.run("BEGIN IMMEDIATE").await;
        let command = world.ann.run("/hare take");
        let response = command.response().await;
        database.run("ROLLBACK").await;
        command.await;

        response.kind == ResponseKind::DeferredMessage && response.latency < Config::default().response_deadline
    })
    .await;
}

#[tokio::test]
async fn when_the_disk_is_slow_each_interaction_is_acknowledged_and_its_answer_follows() {
    let world = world_that_defers().await;
    let (tapped, typed) = (Table::duel(&world.ann, &world.bob, "").await, Table::race(&world.members(2), "").await);
    let cat = world.channel.member("Cat");
    let mut database = world.database().await;
    database.run("BEGIN IMMEDIATE").await;
    let (tap, command, refused) = (tapped.send(By::Buttons), typed.send(By::Commands), cat.run("/hare take"));
    assert_eq!(tap.response().await.kind, ResponseKind::DeferredUpdate);
    assert_eq!(command.response().await.kind, ResponseKind::DeferredMessage);
    assert_eq!(refused.response().await.kind, ResponseKind::DeferredMessage);
    assert_eq!((tapped.board().number(), typed.board().number()), (Some(0), Some(0)), "shown before it was stored");

    database.run("ROLLBACK").await;
    assert_eq!(tap.await.number(), Some(1));
    assert_private(&command.reply().await, "Done.");
    let board = command.follow_up(0).await;
    assert_eq!((board.private, board.number(), board.pinged.len()), (false, Some(1), 1));
    assert_private(&refused.await, "You aren't playing");
    world.settle().await;
    assert_eq!(typed.boards(), [board]);
}
