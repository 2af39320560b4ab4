//! Bugs and damage cost one game or one answer, and no more.

use super::*;
use crate::base::kind::Kind;
use crate::base::words::say;

/// Whoever is to move in a duel between the two.
async fn mover(players: [&Person; 2]) -> &Person {
    let table = players[0].table(Kind::Beast).await;
    players.into_iter().find(|player| table.awaits(player.id())).unwrap()
}

#[tokio::test]
async fn a_panic_in_one_time_out_sets_that_game_aside_and_the_others_go_on() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let boards = [duel(&ann, &bob, " pace:live").await, duel(&cat, &dan, " pace:live").await];
    world.app().await.supervisor().inject_panic("time-out");
    world.pass(5 * MINUTE).await;
    let over = async || [world.table(&boards[0]).await, world.table(&boards[1]).await].map(|it| it.stage.is_over());
    assert_eq!((over().await, world.app().await.supervisor().panics()), ([false, true], 1));
    world.pass(HOUR).await;
    assert_eq!(over().await, [true, true]);
}

#[tokio::test]
async fn a_computer_that_panics_thinks_again_later_and_others_think_meanwhile() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    world.app().await.supervisor().inject_panic("computer");
    let mut boards = Vec::new();
    for player in [&ann, &bob] {
        boards.push(player.run("/beast computer first:opponent").await);
        world.changes().await;
    }
    let moves = async || [world.table(&boards[0]).await, world.table(&boards[1]).await].map(|it| it.moves.len());
    assert_eq!(moves().await, [0, 1]);
    world.pass(MINUTE).await;
    world.changes().await;
    assert_eq!(moves().await, [1, 1]);
}

#[tokio::test]
async fn a_panic_in_a_request_costs_that_answer_alone() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    duel(&ann, &bob, "").await;
    let mover = mover([&ann, &bob]).await;
    world.app().await.supervisor().inject_panic("request");
    assert_eq!(mover.run("/beast flip square:a1").await.private(), say!(ann.language, "fault-bug"));
    mover.run("/beast flip square:a1").await.board();
}

#[tokio::test]
async fn a_change_whose_board_cannot_be_drawn_is_not_made() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    ann.run("/hare start").await;
    world.tamper("UPDATE games SET rules = '7'").await;
    world.restart(MINUTE).await;
    let before = world.dump().await;
    assert_eq!(bob.run("/hare join").await.private(), say!(bob.language, "fault-bug"));
    assert_eq!(world.dump().await, before);
}

#[tokio::test]
async fn a_move_whose_commit_fails_is_forgotten_by_the_cache_too() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    let mover = mover([&ann, &bob]).await;
    world.tamper("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'no room'); END").await;
    let request = mover.request(mover.command("/beast flip square:a1"));
    assert_eq!(mover.send(request.clone()).await.private(), say!(ann.language, "fault-storage"));
    world.tamper("DROP TRIGGER full").await;
    mover.send(request).await.board();
    assert_eq!(world.table(&board).await.moves.len(), 1);
    world.assert_cache_is_true().await;
}
