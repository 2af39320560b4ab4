//! Reserves, gifts of time, pauses, and games that need no clock.

use menagerie_rules::Seat;

use super::*;
use crate::table::Pace;

#[tokio::test]
async fn overruns_eat_one_reserve_for_the_whole_game() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " pace:casual").await;
    assert!(!board.text().contains("extra"));
    world.pass(15 * MINUTE + 10 * MINUTE).await;
    let on_reserve = world.refreshed(&board).await;
    ann.run("/beast flip square:a1").await;
    let with_less = bob.run("/beast flip square:b1").await;
    snapshot!(on_reserve, with_less);

    world.pass(15 * MINUTE + 750 * SECOND - SECOND).await;
    assert!(world.table(&board).await.stage.is_running());
    world.pass(SECOND).await;
    assert!(world.table(&board).await.participant(bob.id()).unwrap().has_won());
}

#[tokio::test]
async fn a_duellist_can_give_the_other_time_up_to_a_limit() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " pace:live").await;
    world.pass(5 * MINUTE - SECOND).await;
    let more = bob.tap(&board, "More").await;
    assert_eq!(bob.tap(&more, "Give time").await.text(), "You gave Ann 2 min of extra time.");
    world.pass(2 * MINUTE).await;
    assert!(world.table(&board).await.stage.is_running());
    for _ in 0..20 {
        bob.tap(&more, "Give time").await;
    }
    assert_eq!(world.table(&board).await.mover().unwrap().reserve, 19 * MINUTE);
    world.assert_cache_is_true().await;
}

#[tokio::test]
async fn one_player_can_end_a_pause_with_a_turns_notice_and_the_others_turn_lasts_a_day() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " pace:live").await;
    world.pass(5 * MINUTE - 10 * SECOND).await;
    bob.tap(&ann.run("/table pause").await, "Pause").await;
    world.pass(DAY).await;
    assert_eq!(pinged(&bob.run("/table resume").await), [ann.id()]);
    world.changes().await;
    world.pass(2 * MINUTE - SECOND).await;
    assert!(world.table(&board).await.stage.is_paused());
    world.pass(SECOND).await;
    assert_eq!(pinged_since(&world).await, [ann.id()]);
    world.pass(DAY + 9 * SECOND).await;
    assert!(world.table(&board).await.stage.is_running());
    world.pass(SECOND).await;
    assert!(world.table(&board).await.stage.is_over());
}

#[tokio::test]
async fn against_computers_alone_there_is_a_clock_only_if_one_is_asked_for() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let pace = async |board: CheckedReply| world.table(&board).await.terms.pace;
    assert_eq!(pace(ann.run("/beast computer").await).await, Pace::None);
    assert_eq!(pace(bob.run("/beast computer pace:relaxed").await).await, Pace::Relaxed);
    for (channel, options, joins, expected) in
        [(20, "", false, Pace::None), (21, " pace:slow", false, Pace::Slow), (22, "", true, Pace::Relaxed)]
    {
        ann.at(channel).run(&format!("/hare computer{options}")).await;
        if joins {
            bob.at(channel).run("/hare join").await;
        }
        assert_eq!(pace(ann.at(channel).run("/hare begin").await).await, expected);
    }
}

#[tokio::test]
async fn such_a_game_closes_after_thirty_idle_days_and_counts_for_nothing() {
    let world = World::new().await;
    let [ann] = world.members(["Ann"]);
    let board = ann.run("/beast computer level:matched first:challenger").await;
    assert!(!board.text().contains("<t:"));
    world.pass(29 * DAY).await;
    ann.run("/beast flip square:a1").await;
    world.changes().await;
    world.pass(30 * DAY - SECOND).await;
    assert!(world.table(&board).await.stage.is_running());
    world.pass(SECOND).await;
    let (table, closed) = (world.table(&board).await, world.refreshed(&board).await);
    assert!(table.stage.is_void() && table.participant(ann.id()).unwrap().strength.is_none());
    assert!(closed.board().ping.as_ref().unwrap().text.contains("30 days without a move"));
}

#[tokio::test]
async fn a_mover_who_resumes_alone_gives_the_other_one_long_turn() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = duel(&ann, &bob, " pace:live").await;
    bob.tap(&ann.run("/table pause").await, "Pause").await;
    world.pass(3 * HOUR).await;
    ann.run("/table resume").await;
    world.pass(2 * MINUTE).await;
    let time_left = async || world.table(&board).await.deadline().unwrap().since(world.app().await.clock().now().play);
    assert_eq!(time_left().await, 5 * MINUTE);
    ann.run("/beast flip square:a1").await;
    world.restart(Duration::ZERO).await;
    assert_eq!(time_left().await, DAY + 3 * MINUTE);
    bob.run("/beast flip square:b1").await;
    ann.run("/beast flip square:c1").await;
    assert_eq!(time_left().await, 5 * MINUTE);
}

#[tokio::test]
async fn agreeing_to_a_take_back_or_a_pause_costs_no_time() {
    for (request, consent) in [("/beast undo", "Allow"), ("/table pause", "Pause")] {
        let world = World::new().await;
        let [ann, bob] = world.members(["Ann", "Bob"]);
        let board = duel(&ann, &bob, " pace:live rated:false").await;
        let mut rng = fastrand::Rng::with_seed(1);
        let mut table = world.table(&board).await;
        while table.stage.to_move() != Some(Seat(1)) || table.take_back_point(Seat(0)).is_err() {
            play_out(&[&ann, &bob], &world.refreshed(&board).await, 1, &mut rng).await;
            table = world.table(&board).await;
        }
        let asked = ann.run(request).await;
        world.pass(280 * SECOND).await;
        bob.tap(&asked, consent).await;
        assert_eq!(world.table(&board).await.participant(bob.id()).unwrap().reserve, 3 * MINUTE, "{request}");
        assert!(!world.table(&board).await.participants.iter().any(|it| it.offer.is_some()));
    }
}
