//! Whoever must act, or has a result that they did not see, is told once.

use super::*;

#[tokio::test]
async fn a_ping_is_put_off_while_the_player_seems_present_and_comes_once_after_a_restart() {
    for (pace, wait) in [("live", 30 * SECOND), ("relaxed", 110 * SECOND), ("none", 110 * SECOND)] {
        let world = World::new().await;
        let [ann, bob] = world.members(["Ann", "Bob"]);
        let board = duel(&ann, &bob, &format!(" pace:{pace}")).await;
        assert_eq!(pinged(&tap_square(&ann, &board, "a1").await), [bob.id()]);
        let reply = tap_square(&bob, &board, "b1").await;
        assert_eq!(pinged(&reply), []);
        world.mark_shown(&reply).await;
        world.restart(HOUR).await;
        world.pass(wait - SECOND).await;
        assert_eq!(pinged_since(&world).await, []);
        world.pass(SECOND).await;
        assert_eq!(pinged_since(&world).await, [ann.id()]);
        world.pass(MINUTE).await;
        assert_eq!(pinged_since(&world).await, []);
    }
}

#[tokio::test]
async fn no_second_ping_follows_a_mention_a_move_or_a_wish_for_silence() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    tap_square(&ann, &board, "a1").await;
    assert_eq!(bob.run("/beast flip square:b1").await.screen().pings, [ann.id()]);
    world.pass(2 * MINUTE).await;
    assert_eq!(pinged_since(&world).await, []);

    tap_square(&ann, &board, "c1").await;
    tap_square(&bob, &board, "d1").await;
    ann.run("/preferences notifications:false").await;
    world.pass(2 * MINUTE).await;
    assert_eq!(pinged_since(&world).await, []);
    assert_eq!(pinged(&bob.run("/beast draw").await), []);
}

#[tokio::test]
async fn showing_the_board_again_drops_no_ping() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    tap_square(&ann, &board, "a1").await;
    let again = ann.run("/beast board").await;
    assert_eq!(again.board().ping.as_ref().unwrap().pings, [bob.id()]);
    tap_square(&bob, &board, "b1").await;
    bob.run("/beast board").await;
    world.pass(2 * MINUTE).await;
    assert_eq!(pinged_since(&world).await, [ann.id()]);
}

#[tokio::test]
async fn an_offer_pings_once_between_two_moves_and_can_be_declined() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let board = duel(&ann, &bob, "").await;
    let offered = ann.run("/beast draw").await;
    let refused = cat.tap(&offered, "Decline").await;
    let declined = bob.tap(&offered, "Decline").await;
    let late = bob.tap(&offered, "Accept draw").await;
    snapshot!(offered, refused, declined, late);
    assert_eq!([pinged(&offered), pinged(&declined)], [[bob.id()], [ann.id()]]);

    assert_eq!(pinged(&ann.run("/beast draw").await), []);
    assert_eq!(pinged(&ann.run("/table pause").await), [bob.id()]);
    assert_eq!(pinged(&ann.run("/beast draw").await), []);
    tap_square(&ann, &board, "a1").await;
    assert_eq!(pinged(&bob.run("/beast draw").await), [ann.id()]);
    assert!(world.table(&board).await.stage.is_over());
}

#[tokio::test]
async fn an_ending_is_told_to_those_who_did_not_bring_it_about() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let line = |seen: &CheckedReply| seen.board().ping.as_ref().map(|line| line.text.clone()).unwrap_or_default();
    let resigned = beat(&ann, &bob, 2).await;

    let board = duel(&ann, &bob, " pace:live").await;
    world.pass(5 * MINUTE).await;
    let timed_out = world.refreshed(&board).await;

    let challenge = ann.run(&format!("/beast duel opponent:{bob}")).await;
    let declined = bob.tap(&challenge, "Decline").await;

    let challenge = ann.run(&format!("/beast duel opponent:{bob}")).await;
    let withdrawn = ann.tap(&challenge, "Withdraw").await;
    let lines = [
        "<@101>, 🦁 Beast chess is over, and Ann has won:",
        "<@101>, <@102>, 🦁 Beast chess is over, and Bob has won:",
        "<@101>, your challenge in 🦁 Beast chess was declined:",
        "",
    ];
    assert_eq!([&resigned, &timed_out, &declined, &withdrawn].map(line), lines);
}

#[tokio::test]
async fn an_offer_can_be_answered_by_typing() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    duel(&ann, &bob, "").await;
    ann.run("/beast draw").await;
    assert!(!has_button(&bob.run("/beast decline").await, "Accept draw"));
    ann.run("/beast draw").await;
    assert!(bob.run("/beast accept").await.text().contains("A draw."));
}
