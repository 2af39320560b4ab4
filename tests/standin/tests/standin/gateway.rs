//! Identifying, sharding and resuming.

use std::time::Duration;

use menagerie_standin::{Config, Rule, TOKEN};
use serde_json::{Value, json};

use crate::puppet::*;

#[tokio::test]
async fn a_privileged_intent_is_a_breach() {
    let bot = Puppet::offline(Config::default());
    assert_eq!(bot.identify(1 << 15, [0, 1]).await.next().await["close"], 4014);
    assert_eq!(bot.broken(), [Rule::PrivilegedIntent]);
}

#[tokio::test]
async fn identifies_run_out() {
    let bot = Puppet::offline(Config { identifies_left: 1, ..Config::default() });
    bot.identify(1, [0, 1]).await.event("READY").await;
    assert_eq!(bot.call("GET", "gateway/bot", Value::Null).await["session_start_limit"]["remaining"], 0);
    assert_eq!(bot.identify(1, [0, 1]).await.next().await["close"], 4004);
    assert_eq!(bot.broken(), [Rule::IdentifyLimit]);
}

#[tokio::test]
async fn shards_share_the_servers_and_take_turns_within_a_bucket() {
    let bot = Puppet::offline(Config { shards: 4, max_concurrency: 2, ..Config::default() });
    bot.discord.server("Second");
    for (shard, server) in [(0, "Meadow"), (1, "Second")] {
        let mut socket = bot.identify(1, [shard, 4]).await;
        assert_eq!(socket.event("GUILD_CREATE").await["d"]["name"], server);
    }
    assert_eq!(bot.identify(1, [2, 4]).await.next().await["op"], 9);
    assert_eq!(bot.broken(), [Rule::IdentifyLimit]);
}

#[tokio::test]
async fn a_resume_replays_what_was_missed() {
    let (bot, _replaced) = Puppet::online().await;
    let mut socket = bot.identify(0, [0, 1]).await;
    let ready = socket.event("READY").await;
    let gateway = bot.discord.gateway();
    gateway.refuse_for(Duration::from_secs(3600));
    gateway.drop_connections();
    assert_eq!(socket.next().await, Value::Null);
    assert!(bot.connect().await.is_none());
    let missed = bot.ann.run("/help");

    gateway.accept();
    let resume = json!({"token": TOKEN, "session_id": ready["d"]["session_id"], "seq": ready["s"]});
    let mut socket = bot.connect().await.unwrap();
    socket.send(6, resume.clone()).await;
    assert_eq!(socket.next().await["d"]["id"], missed.id().to_string());
    assert_eq!(socket.next().await["t"], "RESUMED");
    socket.send(1, json!(3)).await;
    assert_eq!(socket.next().await["op"], 11);

    gateway.close(4009);
    assert_eq!(socket.next().await["close"], 4009);
    let mut socket = bot.connect().await.unwrap();
    socket.send(6, resume).await;
    assert_eq!(socket.next().await, json!({"op": 9, "d": false}));
}
