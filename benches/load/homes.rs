//! A bystander plays on while 10,000 game rooms in one time zone get their daily posts.

use std::time::{Duration, SystemTime};

use menagerie_harness::{By, Database, MINUTE, World};
use menagerie_standin::Permission;
use tokio::time::sleep;

use crate::drive::Driver;
use crate::figures::{Run, row};
use crate::population::{binary, quiet_world, start};

const HOMES: usize = 10_000;

/// Discord allows a shard 2,500 servers.
const SHARDS: u32 = 7;

/// Each case is watched for this many seconds, and not until its last post.
const SECONDS: usize = 30;

pub async fn measure(moves_a_second: u32) {
    let mut world = world_with_homes().await;
    let mut database = world.database().await;

    let first = database.number("SELECT min(next_at) FROM homes").await;
    let last = database.number("SELECT max(next_at) FROM homes").await;
    let busiest = database.number("SELECT count(*) FROM homes GROUP BY next_at / 60 ORDER BY 1 DESC LIMIT 1").await;
    let spread = format!("due over {} s; {busiest} in the busiest minute", last - first);
    row(&format!("The daily posts of {HOMES} game rooms in one time zone"), &spread);

    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    world.skip(first.cast_unsigned().saturating_sub(now)).await;
    let mut driver = Driver::of_bystanders(world).await;
    watch(&mut driver, &mut database, moves_a_second, "those posts").await;

    // After an outage around midnight, every post is due at once.
    driver.world.skip(31 * MINUTE).await;
    watch(&mut driver, &mut database, moves_a_second, "those posts, all overdue").await;
    driver.world.bot.kill();
}

/// Returns a running bot whose game rooms all have their panels and wait for midnight.
async fn world_with_homes() -> World {
    let mut world = quiet_world(&binary());
    world.start().await;
    let admin = world.channel.member("Admin").with_permission(Permission::ManageServer);
    admin.run(&format!("/settings home:{}", world.channel.id())).await;
    world.settle().await;
    assert!(world.bot.terminate().await.success());

    let mut places = Vec::new();
    for number in 1..HOMES {
        let channel = world.discord.server("Another").channel("game-room");
        places.push([channel.server().id(), channel.id()]);
        if number % 20 == 0 {
            // The millisecond in a server's id decides its shard.
            sleep(Duration::from_millis(1)).await;
        }
    }
    world.discord.configure(|config| (config.shards, config.max_concurrency) = (SHARDS, 16));

    // Every copy claims to have the original's panel. The panel does not change, so the bot never edits it.
    let sql = format!(
        "CREATE TEMP TABLE places AS SELECT value ->> 0 AS server, value ->> 1 AS channel FROM json_each('{places:?}');
         INSERT INTO servers (id, language) SELECT server, 'en' FROM places;
         INSERT INTO homes (server, channel, chosen_at, messages)
         SELECT p.server, p.channel, h.chosen_at, json_set(h.messages, '$.panel.channel', p.channel)
         FROM places p, (SELECT * FROM homes LIMIT 1) h"
    );
    let mut database = world.database().await;
    database.run(&sql).await;

    start(&mut world).await;
    let unplanned = "SELECT count(*) FROM homes WHERE changes > seen_changes OR messages ->> 'failures' > 0";
    while database.number(unplanned).await > 0 {
        world.settle().await;
    }
    world
}

/// Plays a second at a time, and reports the waits, the posts and the requests.
async fn watch(driver: &mut Driver, database: &mut Database, moves_a_second: u32, what: &str) {
    const POSTED: &str = "SELECT count(*) FROM homes WHERE messages ->> 'post' NOTNULL";

    let before = database.number(POSTED).await;
    let mut seconds = Vec::new();
    for _ in 0..SECONDS {
        seconds.push(driver.paced(By::Buttons, moves_a_second, Duration::from_secs(1)).await);
    }
    let posts = database.number(POSTED).await - before;
    assert!(posts > 0, "no daily post was sent");

    let peak = seconds.iter().map(|run| run.limited_requests as f64 / run.elapsed.as_secs_f64()).fold(0.0, f64::max);
    let run = Run::merged(seconds);
    assert_eq!(run.refused_requests, 0, "the bot went over a rate limit");
    let requests = format!("at most {peak:.0} requests a second that count toward the 50");
    let measured = format!("{}; {posts} posts in {:.0?}; {requests}", run.latency(), run.elapsed);
    row(&format!("A bystander during {what}"), &measured);
}
