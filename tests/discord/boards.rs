//! One live board for each game, and the line that notifies the next player.

use std::time::Duration;

use menagerie_harness::{Board, By, MINUTE, Table, World, assert_has, assert_private};
use menagerie_standin::{Fault, Message, ResponseKind, Route};

use crate::world;

/// The public messages that are no boards.
async fn lines(world: &World) -> Vec<Message> {
    world.settle().await;
    world.channel.messages().into_iter().filter(|message| message.table().is_none()).collect()
}

#[tokio::test]
async fn a_typed_move_replaces_the_board_and_notifies_with_it_all_by_token() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let fresh = table.step(By::Commands).await;
    assert_eq!(fresh.pinged, [world.bob.id()]);
    world.settle().await;
    assert_eq!(world.channel.messages(), [fresh]);

    let again = world.ann.run("/beast board").await;
    assert!(again.pinged.is_empty(), "asking for the board must not pester the mover");
    world.settle().await;
    assert_eq!(world.channel.messages(), [again]);
    assert_eq!(world.discord.counters().calls_to(Route::DeleteMessage), 0);
}

#[tokio::test]
async fn a_tap_updates_in_place_and_one_line_calls_whoever_has_looked_away() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let board = table.board();
    assert_eq!(table.send(By::Buttons).response().await.kind, ResponseKind::Update);
    let [line] = &lines(&world).await[..] else { panic!("not one line") };
    assert_eq!(line.pinged, [world.bob.id()]);
    assert_has(&line.content, &format!("/channels/{}/{}/{}", world.channel.server().id(), board.channel, board.id));

    table.step(By::Buttons).await;
    assert_eq!(lines(&world).await, [], "Ann has only just moved");

    for next in [world.bob.id(), world.ann.id()] {
        world.skip(3 * MINUTE).await;
        table.step(By::Buttons).await;
        let pinged: Vec<_> = lines(&world).await.into_iter().map(|line| line.pinged).collect();
        assert_eq!(pinged, [[next]]);
    }
    assert_eq!(table.boards().iter().map(|board| board.id).collect::<Vec<_>>(), [board.id]);
    assert_eq!(world.discord.counters().calls_to(Route::SendMessage), 0);
}

#[tokio::test]
async fn after_a_tap_on_a_private_question_the_board_follows() {
    let world = world().await;
    let table = Table::race(&world.members(2), "").await;
    table.play("a2", By::Commands).await;
    let board = table.play("a4", By::Commands).await;
    let question = table.mover().run("/hare move steps:5").await;
    assert_private(&question, "Which one?");
    assert_private(&table.mover().tap(&question, "Runner B").await, "Played.");
    assert_eq!(table.wait_for(|board| board.number() == Some(3)).await.id, board.id);
}

#[tokio::test]
async fn a_stale_tap_makes_no_move_and_is_shown_the_board_as_it_is() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let old = table.board();
    table.play("a1", By::Buttons).await;
    let refusal = world.bob.tap(&old, "b2").await;
    assert_private(&refusal, "The game has moved on");
    assert_has(&refusal.content, "Ann flipped a1");

    let last = table.board();
    table.resign(&world.ann).await;
    let refusal = world.bob.tap(&last, "b2").await;
    assert_private(&refusal, "That game is over");
    assert_has(&refusal.content, "Bob wins");
    assert_eq!(table.entries(&world).await.len(), 2);
}

#[tokio::test]
async fn a_deleted_board_is_posted_again() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "pace:live").await;
    let deleted = table.board();
    world.channel.delete_message(&deleted);
    let posted = world.ann.tap(&deleted, "a1").await;
    assert!(!posted.private && posted.number() == Some(1), "{posted}");

    world.channel.delete_message(&posted);
    assert_eq!(world.bob.run("/beast board").await.number(), Some(1));

    world.channel.delete_message(&table.board());
    world.skip(5 * MINUTE).await;
    assert_has(&table.board().content, "ran out of time");
}

#[tokio::test]
async fn a_board_too_old_to_edit_is_replaced() {
    let as_limit = Fault::RateLimitWithCode { wait: Duration::from_secs(1800), code: 30046 };
    for fault in [Fault::Error { status: 400, code: 30046 }, as_limit] {
        let mut world = world().await;
        let table = Table::duel(&world.ann, &world.bob, "pace:live").await;
        let old = table.board();
        world.settle().await;
        world.restart().await;
        world.discord.inject(Route::EditMessage, fault, 1);
        world.skip(5 * MINUTE).await;
        let [board] = &table.boards()[..] else { panic!("not one board") };
        assert!(board.id != old.id && board.is_final());
    }
}

#[tokio::test]
async fn each_member_keeps_one_private_message_for_a_game() {
    let world = world().await;
    let table = Table::race(&world.members(2), "rules:classic-strategic").await;
    let mut opened = Vec::new();
    for mv in ["a2", "a5", "a2", "a3"] {
        let (mover, before) = (table.mover().clone(), table.board());
        let menus = mover.tap(&before, "Move").await;
        assert_eq!(mover.select(&menus, mv).await.id, menus.id);
        table.wait_for(|board| board.number() > before.number()).await;
        opened.push(menus.id);
    }
    world.settle().await;
    let remain: Vec<_> = opened.iter().map(|&id| world.channel.message(id).is_some()).collect();
    assert_eq!(remain, [false, false, true, true]);
}

#[tokio::test]
async fn a_button_that_is_no_longer_understood_brings_the_current_message() {
    let world = world().await;
    let lobby = world.ann.run("/beast open").await;
    let table = lobby.table().unwrap();
    for id in [format!("join:{table}:0:"), format!("retired:{table}:0:")] {
        let current = world.bob.tap_raw(&lobby, &id).await;
        assert_eq!((current.id, &current.content, &current.rows), (lobby.id, &lobby.content, &lobby.rows));
    }

    let signup = world.ann.run("/tournament create game:beast").await;
    let current = world.bob.tap_raw(&signup, "tournament-retired:1:0:").await;
    assert_eq!((current.id, &current.content), (signup.id, &signup.content));

    let elsewhere = world.channel.server().channel("elsewhere").member("Cat");
    let other = elsewhere.run("/hare start").await;
    assert!(
        elsewhere.tap_raw(&other, &format!("retired:{table}:0:")).await.private,
        "another channel's board is shown"
    );
}
