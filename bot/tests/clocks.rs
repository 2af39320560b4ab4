//! Reminders, time-outs and expiry, and the time that counts against nobody.

use std::time::Duration;

use super::*;
use crate::app::PlaceEvent;

const SECOND: Duration = Duration::from_secs(1);

#[tokio::test]
async fn one_reminder_comes_at_four_fifths_and_the_player_forfeits_after_their_reserve() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    duel(&ann, &bob, " pace:live").await;
    ann.run("/beast flip square:a1").await;
    bob.run("/beast flip square:b1").await;
    world.pass(95 * SECOND).await;
    assert!(world.changes().await.is_empty());
    world.pass(SECOND).await;
    let reminder = world.changes().await.remove(0);
    world.pass(24 * SECOND).await;
    let on_reserve = world.changes().await.remove(0);
    world.pass(3 * MINUTE - SECOND).await;
    assert!(world.changes().await.is_empty());
    world.pass(SECOND).await;
    snapshot!(reminder, on_reserve, world.changes().await[0]);
}

#[tokio::test]
async fn whoever_never_moved_is_dropped_unrated_and_the_rest_are_rated() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let (board, [absent, second, third]) = race([&ann, &bob, &cat], "").await;
    world.pass(60 * HOUR).await;
    play_out(&[&second, &third], &board, 2, &mut fastrand::Rng::with_seed(1)).await;
    world.pass(60 * HOUR).await;
    let table = world.table(&board).await;
    let outcome =
        |player: &Person| table.participant(player.id()).map(|it| (it.place().unwrap(), it.points().is_some()));
    assert_eq!([&third, &second, &absent].map(outcome), [Some((1, true)), Some((2, true)), Some((3, false))]);
}

#[tokio::test]
async fn downtime_and_a_lock_count_against_nobody() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " pace:live").await;
    world.pass(MINUTE).await;
    world.restart(2 * HOUR).await;

    world.app().await.report(PlaceEvent::Locked(CHANNEL)).await.unwrap();
    world.pass(HOUR).await;
    world.app().await.report(PlaceEvent::Unlocked(CHANNEL)).await.unwrap();

    world.pass(4 * MINUTE - SECOND).await;
    assert!(world.table(&board).await.stage.is_running());
    world.pass(SECOND).await;
    assert!(world.table(&board).await.stage.is_over());
}

#[tokio::test]
async fn a_pause_that_nobody_ends_does_so_by_itself() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, "").await;
    bob.tap(&ann.run("/table pause").await, "Agree to pause").await;
    world.pass(13 * 24 * HOUR).await;
    assert!(world.table(&board).await.stage.is_paused());
    world.pass(24 * HOUR).await;
    assert_eq!(world.refreshed(&board).await.screen().pings, [ann.id()]);
    ann.run("/beast flip square:a1").await.board();
}

#[tokio::test]
async fn idle_lobbies_and_challenges_expire_but_a_game_with_no_clock_does_not() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let lobby = ann.run("/hare start").await;
    let challenge = ann.run(&format!("/beast duel opponent:{bob}")).await;
    let endless = duel(&cat, &dan, " pace:none").await;
    world.pass(400 * 24 * HOUR).await;
    assert!(world.table(&endless).await.stage.is_running());
    snapshot!(world.refreshed(&lobby).await, world.refreshed(&challenge).await);
}
