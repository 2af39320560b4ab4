//! When a queued move is played, and when it is not.

use super::*;
use crate::base::kind::Kind;
use crate::base::time::HOUR;
use crate::table::verify;
use crate::tests::{duel, play_out, snapshot};

#[tokio::test]
async fn a_chain_of_queued_moves_pings_only_the_player_after_it_and_the_record_verifies() {
    let (board, [one, two, three, four]) = race_of("").await;
    let world = &one.world;
    queue(&two, 5).await;
    queue(&three, 3).await;
    world.assert_cache_is_true().await;
    world.restart(HOUR).await;

    let moved = run(&one, 2).await;
    let played = entries(&one, &board).await;
    assert_eq!(played[..2], ["a2", "a5"]);
    assert!(played.len() == 3 && played[2].starts_with("a3"), "{played:?}");
    assert_eq!(pinged(&moved), [four.id()]);
    assert!(world.table(&board).await.queued_moves.is_empty());

    play_out(&[&one, &two, &three, &four], &board, 2_000, &mut fastrand::Rng::with_seed(1)).await;
    verify(&world.table(&board).await.record()).unwrap();
}

#[tokio::test]
async fn queueing_changes_nothing_that_others_see() {
    let (board, [one, two, _]) = race_of("").await;
    let world = &one.world;
    let seen_by_one = async || {
        let more = one.tap(&board, "More").await;
        let (plan, record) = (one.run("/hare options").await, one.run("/hare record").await);
        [world.refreshed(&board).await, more, plan, record].map(|seen| seen.0)
    };
    world.changes().await;
    let before = seen_by_one().await;
    queue(&two, 5).await;
    assert_eq!(seen_by_one().await, before);
    assert!(world.changes().await.is_empty() && world.posts().await.is_empty());
}

#[tokio::test]
async fn a_move_can_be_seen_replaced_and_cancelled() {
    let (board, [one, two, _]) = race_of("").await;
    let offer = run(&two, 5).await;
    let queued = two.tap(&offer, QUEUE).await;
    let others = two.tap(&queued, "Change").await;
    two.tap(&two.tap(&others, "a7").await, QUEUE).await;
    let plan = two.run("/hare options").await;
    let shown = two.tap(&two.tap(&board, "More").await, "Queued move").await;
    assert!(shown.text().contains("pay 28"), "{shown}");
    let cancelled = two.tap(&plan, "Cancel").await;
    snapshot!(offer, queued, others, plan, cancelled, two.tap(&shown, "Cancel").await);

    assert_eq!(pinged(&run(&one, 2).await), [two.id()]);
    assert_eq!(entries(&one, &board).await, ["a2"]);
}

#[tokio::test]
async fn a_move_that_is_now_illegal_or_pays_otherwise_is_explained_only_to_its_player() {
    let mut seen = Vec::new();
    // The first player takes the square, or passes the lettuce so that it pays more, or passes the flag so that it does not pay.
    for (queued, taken) in [(5, 5), (10, 12), (7, 8)] {
        let (board, [one, two, three]) = race_of("").await;
        queue(&two, queued).await;
        let ping = ping(&run(&one, taken).await);
        assert_eq!(entries(&one, &board).await.len(), 1);
        assert_eq!(ping.screen().pings, [two.id()]);
        assert!(three.tap(&ping, "Why?").await.private().contains("no queued move"));

        let why = two.tap(&ping, "Why?").await;
        seen.push(why.private().to_owned());
        two.tap(&why, "a2").await;
        assert_eq!(entries(&one, &board).await.len(), 2);
        assert!(one.world.table(&board).await.queued_moves.is_empty());
        seen.extend((queued == 7).then(|| ping.to_string()));
    }
    snapshot!(seen.join("\n\n"));
}

#[tokio::test]
async fn a_square_that_still_pays_nothing_has_the_same_effect() {
    let (board, [one, two, _]) = race_of("").await;
    queue(&two, 4).await;
    run(&one, 5).await;
    assert_eq!(entries(&one, &board).await, ["a5", "a4"]);
}

#[tokio::test]
async fn the_offer_counts_a_meal_and_the_move_waits_for_it() {
    let (board, [one, two, three]) = race_of(" rules:classic").await;
    run(&one, 10).await;
    // The run leaves 13 carrots, and the lettuce brings 10 more. Six squares cost 21.
    queue(&one, 6).await;
    for (player, steps) in [(&two, 2), (&three, 5), (&two, 2)] {
        run(player, steps).await.board();
    }
    assert_eq!(entries(&one, &board).await.len(), 4);
    run(&three, 2).await.board();
    assert_eq!(entries(&one, &board).await[5], "a6");
}

#[tokio::test]
async fn an_old_offer_plays_at_most_once_and_only_as_it_was_shown() {
    let (board, [one, two, three]) = race_of("").await;
    let (unchanged, changed) = (run(&two, 2).await, run(&three, 7).await);
    run(&one, 8).await;
    assert!(three.tap(&changed, QUEUE).await.text().contains("nothing was queued"));
    assert!(two.tap(&unchanged, QUEUE).await.text().starts_with("Played."));
    assert!(two.tap(&unchanged, QUEUE).await.text().contains("You have moved since"));
    assert_eq!(entries(&one, &board).await, ["a8", "a2"]);
    assert!(one.world.table(&board).await.queued_moves.is_empty());
}

#[tokio::test]
async fn every_way_of_moving_out_of_turn_leads_to_an_offer() {
    let (board, [one, two]) = race_of("").await;
    let tapped = two.tap(&board, "a5").await;
    let illegal = two.run("/hare take").await;
    assert!(!two.suggest("/hare move steps:", "steps").await.is_empty());
    two.tap(&tapped, QUEUE).await;
    run(&one, 2).await;
    let either_runner = run(&two, 4).await;
    snapshot!(tapped, illegal, either_runner);
    two.tap(&either_runner, "B to 4").await;
    one.run("/hare take").await;
    assert_eq!(entries(&one, &board).await, ["a2", "a5", "take", "b4"]);

    duel(&one, &two, "").await;
    two.run("/beast flip square:a1").await.private();
    assert!(two.table(Kind::Beast).await.moves.is_empty());
}

#[tokio::test]
async fn a_queued_move_does_not_make_its_player_seem_to_be_watching() {
    let (board, [one, two]) = race_of(" rules:classic").await;
    queue(&two, 2).await;
    one.world.pass(HOUR).await;
    // The first player spends their next turn eating, so the second moves twice in a row.
    let moved = one.tap(&one.tap(&board, "Move").await, "a10").await;
    assert!(moved.text().starts_with("Played."), "{moved}");
    assert_eq!(entries(&one, &board).await, ["a10", "a2"]);
    assert_eq!(pinged(&one.world.refreshed(&board).await), [two.id()]);
}
