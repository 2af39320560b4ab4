//! Holidays.

use super::*;
use crate::app::PlaceEvent;
use crate::base::ids::ServerId;

#[tokio::test]
async fn away_stops_slow_clocks_on_every_server_and_they_go_on_where_they_stood() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let [far_ann, far_bob] = [&ann, &bob].map(|it| Person { server: ServerId(2), ..it.at(20) });
    let (slow, casual) = (duel(&far_ann, &far_bob, "").await, duel(&ann, &bob, " pace:casual").await);
    world.pass(MINUTE).await;
    let reply = ann.run("/preferences away:10").await;
    // A game that begins meanwhile waits too.
    let later = duel(&ann.at(11), &bob.at(11), " pace:slow").await;
    snapshot!(reply, world.refreshed(&slow).await);
    assert_eq!(pinged(&later), []);

    world.restart(Duration::ZERO).await;
    world.pass(10 * DAY - SECOND).await;
    assert!(world.table(&casual).await.stage.is_over());
    assert!(world.table(&later).await.stage.stop_reasons().away);
    world.changes().await;
    world.pass(SECOND).await;
    assert_eq!(pinged_since(&world).await, [ann.id(), ann.id()]);
    world.pass(60 * HOUR - MINUTE - SECOND).await;
    assert!(world.table(&slow).await.stage.is_running());
    world.pass(SECOND).await;
    assert!(world.table(&slow).await.stage.is_over());
}

#[tokio::test]
async fn whoever_is_away_can_move_and_the_others_clock_runs() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    let reply = ann.run("/preferences away:5").await;
    let moved = ann.run("/beast flip square:a1").await;
    assert!(moved.text().contains("Ann is away until") && world.table(&board).await.deadline().is_some());
    bob.run("/beast flip square:b1").await;
    assert!(world.table(&board).await.deadline().is_none());
    world.assert_cache_is_true().await;
    ann.tap(&reply, "I'm back").await;
    assert!(!world.refreshed(&board).await.text().contains("away") && world.table(&board).await.deadline().is_some());
}

#[tokio::test]
async fn a_year_has_thirty_days_and_only_those_spent_count() {
    let world = World::new().await;
    let [ann] = world.members(["Ann"]);
    let is_granted =
        async |days: i64| ann.run(&format!("/preferences away:{days}")).await.text().contains("You are away");
    assert!(!is_granted(31).await && !is_granted(-1).await && is_granted(30).await);
    world.pass(20 * DAY).await;
    ann.run("/preferences away:0").await;
    assert!(ann.run("/preferences away:11").await.private().contains("Choose a number from 0 to 10."));
    assert!(is_granted(10).await);
    world.pass(300 * DAY).await;
    assert!(!is_granted(1).await);
    world.pass(80 * DAY).await;
    assert!(is_granted(30).await);

    ann.tap(&ann.run("/forget").await, "Erase").await;
    assert!(!world.dump().await.contains("|101|"));
}

#[tokio::test]
async fn only_an_opponent_can_call_a_game_off_and_only_one_that_has_barely_begun() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let (young, old) = (duel(&ann, &bob, "").await, duel(&ann.at(11), &bob.at(11), "").await);
    ann.run("/preferences away:5").await;
    let question = bob.at(11).tap(&world.refreshed(&old).await, "Call off").await;
    play_out(&[&ann, &bob], &old, 6, &mut fastrand::Rng::with_seed(1)).await;
    assert!(bob.at(11).tap(&question, "Call off").await.private().contains("too far along"));
    assert!(!has_button(&world.refreshed(&old).await, "Call off"));

    let young = play_out(&[&ann, &bob], &young, 2, &mut fastrand::Rng::with_seed(1)).await;
    assert!(ann.tap(&young, "Call off").await.private().contains("another player is away"));
    bob.tap(&bob.tap(&young, "Call off").await, "Call off").await;
    assert!(world.table(&young).await.stage.is_void() && points(&bob).await.is_none());
    assert_eq!(pinged(&world.refreshed(&young).await), [ann.id()]);
}

#[tokio::test]
async fn a_tournament_game_goes_on() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    players[0].run("/tournament create game:beast pace:relaxed").await;
    for player in &players[1..] {
        player.run("/tournament join").await;
    }
    players[0].run("/tournament start").await;
    for player in &players {
        assert!(player.run("/preferences away:5").await.text().contains("Tournament, live and casual games"));
    }
    world.app().await.settle().await;
    assert!(players[0].table(crate::base::kind::Kind::Beast).await.deadline().is_some());
}

#[tokio::test]
async fn going_away_gives_only_the_days_that_it_costs() {
    for days_away in [0, 1, 2] {
        let world = World::new().await;
        let [ann, bob] = world.members(["Ann", "Bob"]);
        let board = duel(&ann, &bob, "").await;
        world.pass(60 * HOUR - 10 * MINUTE).await;
        ann.run("/preferences away:2").await;
        world.pass(days_away * DAY).await;
        ann.run("/preferences away:0").await;
        let now = world.app().await.clock().now().play;
        assert_eq!(world.table(&board).await.deadline(), Some(now + 10 * MINUTE));
    }
}

#[tokio::test]
async fn a_lock_that_outlasts_an_absence_costs_no_time() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    ann.run("/preferences away:1").await;
    world.app().await.report(PlaceEvent::Locked(CHANNEL)).await.unwrap();
    world.pass(10 * DAY).await;
    world.app().await.report(PlaceEvent::Unlocked(CHANNEL)).await.unwrap();
    world.app().await.settle().await;
    let now = world.app().await.clock().now().play;
    assert_eq!(world.table(&board).await.deadline(), Some(now + 60 * HOUR));
}
