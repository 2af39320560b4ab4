//! A computer runs on for whoever leaves a race.

use menagerie_rules::{Departure, Seat};

use super::*;
use crate::table::verify;

#[tokio::test]
async fn a_computer_runs_on_for_whoever_times_out_and_the_race_stays_rated() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let (board, [first, second, third]) = race([&ann, &bob, &cat], " pace:live").await;
    let (players, mut random) = ([&ann, &bob, &cat], fastrand::Rng::with_seed(3));
    for (player, steps) in [(&first, 2), (&second, 4), (&third, 5)] {
        player.run(&format!("/hare move steps:{steps}")).await.board();
    }
    world.pass(5 * MINUTE).await;
    let (told, went_on) = (world.posts().await.remove(0).1, world.refreshed(&board).await);
    snapshot!(told, went_on, first.run("/hare move steps:1").await);

    play_out(&players, &board, 2_000, &mut random).await;
    let table = world.table(&board).await;
    let (record, left) = (table.record(), table.participant(first.id()).unwrap());
    assert_eq!(record.moves[3], "takeover:0");
    assert_eq!(
        (left.place(), table.departure(Seat(0)), table.last_move_by(Seat(0))),
        (Some(3), Some(Departure::Timeout), Some(0))
    );
    assert!(table.participants.iter().all(|participant| participant.points().is_some()));
    verify(&record).unwrap();
}

#[tokio::test]
async fn the_last_player_who_has_not_left_wins_at_once() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let (board, [first, second, third]) = race([&ann, &bob, &cat], "").await;
    resign(&third, "hare").await;
    assert!(world.posts().await.is_empty());
    resign(&first, "hare").await;
    let table = world.table(&board).await;
    assert_eq!(table.record().moves, ["takeover:2", "resign:0"]);
    assert_eq!(pinged(&world.refreshed(&board).await), [second.id()]);
}
