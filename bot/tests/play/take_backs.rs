//! Take-backs, confirmed moves, and our own suggestions typed back.

use super::*;
use crate::base::request::{Input, Value};
use crate::table::verify;

async fn entries(world: &World, board: &CheckedReply) -> Vec<String> {
    world.app().await.settle().await;
    world.table(board).await.record().moves
}

#[tokio::test]
async fn a_take_back_needs_those_who_moved_since_and_who_is_next() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let (board, [first, second, third, _]) = race([&ann, &bob, &cat, &dan], " rated:false").await;
    first.run("/hare move steps:2").await;
    second.run("/hare move steps:4").await;
    let asked = first.run("/hare undo").await;
    let half = second.tap(&asked, "Allow").await;
    assert_eq!(entries(&world, &board).await, ["a2", "a4"]);
    let undone = third.run("/hare undo").await;
    snapshot!(asked, half, undone);
    assert_eq!(pinged(&asked).len(), 2);
    assert!(entries(&world, &board).await.is_empty());
    world.assert_cache_is_true().await;
}

#[tokio::test]
async fn a_button_from_the_undone_line_moves_nothing_and_the_record_verifies() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let (board, [first, second]) = race([&ann, &bob], " rated:false").await;
    let old = first.run("/hare move steps:2").await;
    under_more(&first, &board, "Take back").await;
    let asked = world.refreshed(&board).await;
    second.tap(&asked, "Allow").await.board();
    world.restart(MINUTE).await;
    first.run("/hare move steps:5").await.board();
    assert!(second.tap(&old, "a4").await.private().contains("did nothing"));
    first.run("/hare undo").await;
    assert!(second.tap(&asked, "Allow").await.private().contains("no longer open"));
    assert_eq!(entries(&world, &board).await, ["a5"]);

    // To move is to decline.
    assert!(!has_button(&second.run("/hare move steps:4").await, "Allow"));
    play_out(&[&ann, &bob], &board, 2_000, &mut fastrand::Rng::with_seed(1)).await;
    verify(&world.table(&board).await.record()).unwrap();
}

#[tokio::test]
async fn against_the_computer_it_is_done_at_once_and_moves_no_step() {
    let world = World::new().await;
    let [ann] = world.members(["Ann"]);
    ann.run("/hare start rules:strategic").await;
    ann.run("/hare computer level:matched").await;
    let board = ann.run("/hare begin").await;
    let before = entries(&world, &board).await;
    play_out(&[&ann], &board, 1, &mut fastrand::Rng::with_seed(1)).await;
    assert!(entries(&world, &board).await.len() > before.len());
    ann.run("/hare undo").await.board();
    assert_eq!(entries(&world, &board).await, before);
    assert!(world.table(&board).await.assisted);
}

#[tokio::test]
async fn nothing_is_taken_back_in_a_rated_game_or_past_luck() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let (_, [first, _]) = race([&ann, &bob], "").await;
    first.run("/hare move steps:2").await;
    let rated = first.run("/hare undo").await;

    duel(&ann, &bob, " rated:false").await;
    let unmoved = ann.run("/beast undo").await;
    ann.run("/beast flip square:a1").await;
    let flipped = ann.run("/beast undo").await;

    let (_, [first, second]) = race([&ann.at(11), &bob.at(11)], " rated:false").await;
    first.run("/hare move steps:2").await;
    second.run("/hare move steps:1").await;
    assert_eq!(first.run("/hare undo").await.private(), flipped.private());
    snapshot!(rated, unmoved, flipped);
}

#[tokio::test]
async fn a_member_who_wants_it_sees_each_move_before_it_is_played() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    ann.run("/preferences confirm:true").await;
    let board = duel(&ann, &bob, "").await;
    let tapped = ann.tap(&board, "a1").await;
    ann.tap(&tapped, "Never mind").await;
    assert!(entries(&world, &board).await.is_empty());
    ann.tap(&tapped, "Play it").await;
    bob.run("/beast flip square:b1").await.board();
    assert!(ann.tap(&tapped, "Play it").await.text().contains("did nothing"));
    assert_eq!(entries(&world, &board).await.len(), 2);

    let (board, [first, _]) = race([&ann, &bob], "").await;
    first.run("/preferences confirm:true").await;
    let typed = first.run("/hare move steps:7").await;
    assert!(entries(&world, &board).await.is_empty());
    snapshot!(tapped, typed, first.tap(&typed, "Play it").await);
}

#[tokio::test]
async fn the_label_of_every_suggestion_means_its_value() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let with_label = async |player: &Person, line: &str, option: &str| {
        let label = player.suggest(line, option).await.remove(0).label;
        let Input::Command { path, mut options } = player.command(line) else { unreachable!() };
        options
            .iter_mut()
            .filter(|(name, _)| name == option)
            .for_each(|(_, value)| *value = Value::Text(label.clone()));
        player.send(player.request(Input::Command { path, options })).await
    };
    beat(&ann, &bob, 2).await;
    assert!(has_button(&with_label(&ann, "/beast replay game:", "game").await, "Review"));
    assert!(with_label(&ann, "/leaderboard game:beast season:", "season").await.text().contains("Ann"));

    let (_, [first, _]) = race([&ann, &bob], "").await;
    with_label(&first, "/hare move steps:", "steps").await.board();

    let board = duel(&ann, &bob, "").await;
    play_out(&[&ann, &bob], &board, 20, &mut fastrand::Rng::with_seed(1)).await;
    let mover = if world.table(&board).await.awaits(ann.id()) { &ann } else { &bob };
    let from = mover.suggest("/beast move from: to:", "from").await.remove(0);
    let Value::Text(square) = &from.value else { unreachable!() };
    let to = mover.suggest(&format!("/beast move from:{square} to:"), "to").await.remove(0);
    let options = vec![("from".to_owned(), Value::Text(from.label)), ("to".to_owned(), Value::Text(to.label))];
    mover.send(mover.request(Input::Command { path: "beast move".to_owned(), options })).await.board();
}

#[tokio::test]
async fn a_player_who_is_next_again_still_needs_consent() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let (board, [first, second]) = race([&ann, &bob], " rated:false rules:classic").await;
    first.run("/hare move steps:10").await;
    second.run("/hare move steps:2").await;
    assert!(world.table(&board).await.awaits(second.id()));
    assert_eq!(pinged(&second.run("/hare undo").await), [first.id()]);
    assert_eq!(entries(&world, &board).await.len(), 2);
}

#[tokio::test]
async fn a_request_that_is_withdrawn_or_declined_takes_its_consents_along() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let (board, players) = race([&ann, &bob, &cat], " rated:false").await;
    players[0].run("/hare move steps:2").await;
    players[1].run("/hare move steps:4").await;
    for decliner in &players {
        let asked = players[0].run("/hare undo").await;
        decliner.tap(&players[1].tap(&asked, "Allow").await, "Decline").await;
        assert!(world.table(&board).await.participants.iter().all(|participant| participant.offer.is_none()));
    }
}
