//! The gateway: dropped, resumed, closed for good, and in shards.

use std::time::Duration;

use menagerie_harness::{Board, By, MINUTE, Table, World, assert_has};
use menagerie_standin::{Fault, Gateway, Route, TOKEN};

use crate::{BINARY, world};

#[tokio::test]
async fn a_dropped_gateway_is_resumed_and_what_was_missed_takes_effect_once() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let gateway = world.discord.gateway();
    let disturbances: [fn(&Gateway); 5] = [
        Gateway::drop_connections,
        Gateway::close_without_code,
        Gateway::request_reconnect,
        |gateway| gateway.invalidate_session(true),
        |gateway| gateway.close(4000),
    ];
    for (moves, disturb) in (1..).zip(disturbances) {
        disturb(&gateway);
        let missed = table.send(By::Commands);
        assert_eq!(missed.reply().await.number(), Some(moves));
        missed.redeliver();
        world.catch_up().await;
        assert_eq!(table.entries(&world).await.len(), moves);
    }
    let counters = world.discord.counters();
    assert_eq!((counters.identifies, counters.resumes), (1, 5));
    assert_eq!(world.bot.output().matches("; resuming").count(), 5, "one was not noticed");
}

#[tokio::test]
async fn a_session_that_cannot_be_resumed_is_replaced() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.discord.gateway().invalidate_session(false);
    world.discord.gateway().wait_connected().await;
    table.step(By::Buttons).await;
    assert_eq!(world.discord.counters().identifies, 2);
}

#[tokio::test]
async fn a_close_code_that_ends_the_session_is_followed_by_a_new_one() {
    let world = world().await;
    world.discord.gateway().close(4009);
    world.discord.gateway().wait_connected().await;
    let counters = world.discord.counters();
    assert_eq!((counters.identifies, counters.resumes), (2, 0));
}

/// The ordinary heartbeat is ten minutes away, so only the deadline can make the bot ask for one.
#[tokio::test]
async fn a_time_out_on_a_quiet_connection_waits_only_for_one_heartbeats_answer() {
    let mut world = World::new(BINARY);
    world.discord.configure(|config| config.heartbeat = Duration::from_secs(600));
    world.start().await;
    let table = Table::duel(&world.ann, &world.bob, "pace:live").await;
    world.skip(5 * MINUTE - 3).await;
    table.wait_for(Board::is_final).await;
    assert_eq!(world.discord.counters().resumes, 0);
}

#[tokio::test]
async fn a_silent_connection_is_noticed_and_a_deadline_that_fell_in_the_silence_does_not_stand() {
    let mut world = World::new(BINARY);
    world.discord.configure(|config| config.heartbeat = Duration::from_secs(60));
    world.start().await;
    let table = Table::duel(&world.ann, &world.bob, "pace:live").await;
    let gateway = world.discord.gateway();
    gateway.refuse_for(Duration::from_secs(600));
    // The deadline comes in 10 s, and the bot then waits 15 s for an answer to its heartbeat.
    world.skip(2 * MINUTE - 10).await;
    gateway.fall_silent();
    table.send(By::Buttons);
    world.wait_for_health(503).await;
    assert!(!table.board().is_final());

    gateway.accept();
    assert_eq!(table.wait_for(|board| board.number() == Some(1)).await.mover(), Some(world.bob.id()));
    world.wait_for_health(200).await;
    let counters = world.discord.counters();
    assert_eq!((counters.identifies, counters.resumes), (1, 1));
}

#[tokio::test]
async fn a_silent_connection_is_noticed_with_no_game_running() {
    let mut world = World::new(BINARY);
    world.discord.configure(|config| config.heartbeat = Duration::from_secs(8));
    world.start().await;
    world.discord.gateway().fall_silent();
    world.bot.wait_for_output("the connection dropped (Discord did not answer); resuming").await;
    world.discord.gateway().wait_connected().await;
    assert_eq!(world.discord.counters().identifies, 1);
}

#[tokio::test]
async fn each_fatal_close_ends_the_process_with_its_reason() {
    let mut world = World::new(BINARY);
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        world.start().await;
        world.discord.gateway().close(code);
        let reason = if code == 4004 { "does not accept DISCORD_TOKEN".into() } else { format!("close code {code}") };
        assert_has(&world.last_words().await, &reason);
    }
    assert_eq!(world.discord.counters().identifies, 6);
}

#[tokio::test]
async fn a_bad_token_ends_the_process_with_one_sentence() {
    let mut world = World::new(BINARY);
    let wrong = TOKEN.replace("only", "also");
    world.bot.env("DISCORD_TOKEN", &wrong).spawn();
    assert_has(&world.last_words().await, "Discord does not accept DISCORD_TOKEN: press Reset Token");
    assert!(!world.bot.output().contains(&wrong));
    assert_eq!(world.discord.requests().len(), 1);
}

#[tokio::test]
async fn while_discord_is_down_the_bot_backs_off_and_turns_nowhere_else() {
    let mut world = World::new(BINARY);
    world.discord.inject(Route::GatewayBot, Fault::Error { status: 503, code: 0 }, 4);
    world.discord.inject(Route::GatewayBot, Fault::DropBefore, 4);
    world.start().await;
    let output = world.bot.output();
    let seconds = |wait: &str| match wait.strip_suffix("ms") {
        Some(millis) => millis.parse::<f64>().unwrap() / 1000.0,
        None => wait.trim_end_matches('s').parse().unwrap(),
    };
    let waits: Vec<_> =
        output.split("trying again in ").skip(1).map(|rest| seconds(rest.split_whitespace().next().unwrap())).collect();
    assert!(waits.len() == 2 && waits[0] < waits[1], "{output}");
    assert_eq!(world.discord.counters().calls_to(Route::GatewayBot), 9);
}

#[tokio::test]
async fn a_gateway_that_refuses_connections_is_tried_again() {
    let mut world = World::new(BINARY);
    world.discord.gateway().refuse_for(Duration::from_secs(600));
    world.bot.spawn();
    world.bot.wait_for_output("no connection to Discord's gateway").await;
    world.discord.gateway().accept();
    world.discord.gateway().wait_connected().await;
    assert!(world.discord.counters().refused_connections <= 2);
}

#[tokio::test]
async fn shards_follow_discords_recommendation_within_its_identify_limit() {
    let mut world = World::new(BINARY);
    world.discord.configure(|config| (config.shards, config.max_concurrency) = (4, 2));
    let channels = [(); 4].map(|()| world.discord.server("Another").channel("games"));
    world.start().await;
    for channel in channels {
        Table::duel(&world.ann.at(&channel), &world.bob.at(&channel), "").await.step(By::Buttons).await;
    }
    assert_eq!((world.discord.counters().identifies, world.metric("shards_connected").await), (4, 4));
}
