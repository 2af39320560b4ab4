//! Cloudflare stands before Discord: it reads the User-Agent, and answers in HTML when it objects.

use std::time::Duration;

use menagerie_harness::{Table, World};
use menagerie_standin::{Fault, Route};

use crate::{BINARY, world};

const FORBIDDEN: Fault = Fault::Cloudflare { status: 403, retry_after: 0 };

#[tokio::test]
async fn a_403_at_the_start_or_on_reconnecting_is_tried_again() {
    let mut world = World::new(BINARY);
    for route in [Route::Application, Route::RegisterCommands] {
        world.discord.inject(route, FORBIDDEN, 1);
    }
    world.start().await;

    world.discord.inject(Route::GatewayBot, FORBIDDEN, 1);
    world.discord.gateway().invalidate_session(false);
    world.discord.wait_until("a new session", || world.discord.counters().identifies == 2).await;
    assert!(world.discord.faults_spent());
    Table::duel(&world.ann, &world.bob, "").await;
}

#[tokio::test]
async fn a_429_on_one_route_makes_the_answers_to_interactions_wait_too() {
    let world = world().await;
    world.settle().await;
    world.discord.inject(Route::Callback, Fault::Cloudflare { status: 429, retry_after: 2 }, 1);
    let first = world.ann.run("/help");
    let limited = world.discord.wait_for_request(|request| request.status == 429).await;
    menagerie_harness::eventually("the bot to read the 429", async || world.metric("rate_limited_total").await == 1)
        .await;

    world.bob.run("/help").await;
    first.await;
    let requests = world.discord.requests();
    let later: Vec<_> = requests.iter().skip_while(|request| request.status != 429).skip(1).collect();
    assert_eq!(later.len(), 2);
    // A slow machine only makes this easier.
    assert!(later.iter().all(|request| request.at >= limited.at + Duration::from_secs(2)));
}

#[tokio::test]
async fn every_request_names_menagerie_and_its_version() {
    let world = world().await;
    world.ann.run("/help").await;
    for request in world.discord.requests() {
        assert_eq!(request.user_agent, concat!("DiscordBot (Menagerie, ", env!("CARGO_PKG_VERSION"), ")"));
    }
}
