//! A bug in one job, injected into the real binary, costs that job and no other.

use menagerie_harness::{Board, By, MINUTE, Table, World, eventually};

use crate::world;

async fn assert_seen_and_survived(world: &mut World, job: &str) {
    world.bot.wait_for_output(&format!("job=\"{job}\"")).await;
    assert_eq!(world.metric("panics_total").await, 1);
    world.wait_for_health(200).await;
}

async fn live_duel(world: &World) -> Table {
    Table::duel(&world.channel.member("Cat"), &world.channel.member("Dan"), "pace:live").await
}

#[tokio::test]
async fn a_panic_in_a_time_out_sets_that_game_aside_and_the_others_time_out() {
    let mut world = world().await;
    let tables = [live_duel(&world).await, live_duel(&world).await];
    world.inject_panic("time-out").await;
    world.skip(5 * MINUTE).await;
    assert_seen_and_survived(&mut world, "time-out").await;
    assert_eq!(tables.iter().filter(|table| table.board().is_final()).count(), 1);

    let later = live_duel(&world).await;
    world.skip(5 * MINUTE).await;
    assert!(later.board().is_final());
}

#[tokio::test]
async fn a_panic_in_a_computers_turn_costs_no_other_game_and_the_turn_is_taken_again() {
    let mut world = world().await;
    let start = "/beast computer level:easy first:challenger";
    let stuck = Table::of(&world.ann.run(start).await, &[world.ann.clone()]);
    let other = Table::of(&world.bob.run(start).await, &[world.bob.clone()]);
    world.settle().await;
    world.inject_panic("computer").await;
    stuck.step(By::Buttons).await;
    assert_seen_and_survived(&mut world, "computer").await;

    other.step(By::Buttons).await;
    other.wait_for(|board| board.number() == Some(2)).await;
    world.skip(MINUTE).await;
    stuck.wait_for(|board| board.number() == Some(2)).await;
}

#[tokio::test]
async fn a_panic_in_an_answer_costs_no_other() {
    let mut world = world().await;
    world.inject_panic("answer").await;
    let lost = world.ann.run("/help");
    assert_seen_and_survived(&mut world, "answer").await;
    lost.redeliver();
    assert!(lost.await.private);
}

#[tokio::test]
async fn a_shard_that_panics_connects_again() {
    let mut world = world().await;
    world.inject_panic("shard").await;
    world.discord.gateway().drop_connections();
    assert_seen_and_survived(&mut world, "shard").await;
    eventually("the shard to resume", async || world.discord.counters().resumes == 1).await;
    live_duel(&world).await.step(By::Buttons).await;
}
