//! Reminders, time-outs and expiry, and the time that counts against nobody.

use std::time::Duration;

use super::*;
use crate::app::PlaceEvent;
use crate::base::ids::ServerId;
use crate::base::time::DAY;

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
    bob.tap(&ann.run("/table pause").await, "Pause").await;
    world.pass(13 * 24 * HOUR).await;
    assert!(world.table(&board).await.stage.is_paused());
    world.pass(24 * HOUR).await;
    assert_eq!(world.refreshed(&board).await.screen().pings, [ann.id()]);
    ann.run("/beast flip square:a1").await.board();
}

#[tokio::test]
async fn idle_lobbies_and_challenges_expire() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let lobby = ann.run("/hare start").await;
    let challenge = ann.run(&format!("/beast duel opponent:{bob}")).await;
    world.pass(24 * HOUR).await;
    snapshot!(world.refreshed(&lobby).await, world.refreshed(&challenge).await);
}

#[tokio::test]
async fn the_idle_mover_of_a_game_without_a_clock_is_warned_and_forfeits_after_a_month_at_home() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " pace:none").await;
    ann.run("/preferences away:5").await;
    world.pass(5 * DAY).await;
    world.pass(27 * DAY - SECOND).await;
    world.changes().await;
    world.pass(SECOND).await;
    let warning = world.changes().await.remove(0).board().ping.clone().unwrap();
    assert!(warning.pings == [ann.id()] && warning.text.contains("You forfeit <t:"), "{warning:?}");
    world.pass(3 * DAY - SECOND).await;
    assert!(world.table(&board).await.stage.is_running());
    world.pass(SECOND).await;
    assert!(world.table(&board).await.participant(bob.id()).unwrap().has_won());
}

#[tokio::test]
async fn play_seats_nobody_in_a_game_without_a_clock_unasked() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let offer = ann.run("/beast open pace:none").await;
    bob.run("/play game:beast").await;
    assert!(world.table(&offer).await.stage.is_lobby());
    cat.run("/play game:beast pace:none").await;
    assert!(world.table(&offer).await.seats(cat.id()));
}

#[tokio::test]
async fn an_offer_lapses_when_its_owner_begins_a_live_game_or_goes_away() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let live = ann.at(11).run("/beast open pace:live").await;
    let slow = ann.at(12).run("/hare start pace:slow").await;
    let [far_ann, far_bob] = [&ann, &bob].map(|it| Person { server: ServerId(2), ..it.at(20) });
    duel(&far_ann, &far_bob, " pace:live").await;
    assert!(!world.table(&live).await.stage.is_open() && world.table(&slow).await.stage.is_open());
    ann.run("/preferences away:7").await;
    assert!(!world.table(&slow).await.stage.is_open());
}

#[tokio::test]
async fn boards_show_their_new_deadlines_after_an_outage_and_ping_nobody() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let mut boards = Vec::new();
    for channel in 10..35 {
        boards.push(duel(&ann.at(channel), &bob.at(channel), " pace:casual").await);
    }
    duel(&ann.at(40), &bob.at(40), " pace:none").await;
    world.restart(HOUR).await;
    world.pass(SECOND).await;
    world.pass(SECOND).await;
    for board in &boards {
        let redrawn = world.refreshed(board).await;
        assert_eq!(redrawn.board().version, board.board().version + 1);
        assert!(redrawn.text() != board.text() && redrawn.screen().pings.is_empty());
    }
}
