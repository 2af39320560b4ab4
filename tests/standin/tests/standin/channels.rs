//! Channel routes, with their permissions, rate limits and faults.

use std::time::Duration;

use menagerie_standin::{Config, Fault, Permission, Rate, Route, Rule, TOKEN};
use serde_json::{Value, json};
use serenity::all::{BotGateway, CurrentApplicationInfo, CurrentUser};

use crate::puppet::*;

#[tokio::test]
async fn the_bot_learns_who_it_is_with_the_right_token_only() {
    let bot = Puppet::offline(Config::default());
    let get = async |path| bot.call("GET", path, Value::Null).await;
    serde_json::from_value::<BotGateway>(get("gateway/bot").await).unwrap();
    let user: CurrentUser = serde_json::from_value(get("users/@me").await).unwrap();
    let app: CurrentApplicationInfo = serde_json::from_value(get("oauth2/applications/@me").await).unwrap();
    assert_eq!(user.id.get(), app.id.get());
    let wrong = bot.http.get(format!("{}/api/v10/users/@me", bot.discord.api_url()));
    assert_eq!(wrong.header("authorization", "Bot a.b.c").send().await.unwrap().status(), 401);
}

#[tokio::test]
async fn only_an_allowed_mention_in_a_new_message_pings() {
    let (bot, _socket) = Puppet::online().await;
    let bob = bot.channel.member("Bob");
    let body = json!({"content": format!("{} {bob}", bot.ann), "allowed_mentions": {"users": [bob.id()]}});
    let sent = bot.post(body.clone()).await;
    bot.call("PATCH", &path_of(&sent), body).await;
    assert_eq!(bot.channel.wait_for(|message| message.edits == 1).await.pinged, [bob.id()]);
    assert_eq!((bot.ann.pings(), bob.pings()), (0, 1));
}

#[tokio::test]
async fn a_nonce_makes_a_send_safe_to_retry_after_faults() {
    let (bot, _socket) = Puppet::online().await;
    let body = with(with(say("once"), "nonce", "7"), "enforce_nonce", true);
    let send = || bot.request("POST", &messages(&bot.channel)).json(&body).send();
    bot.discord.inject(Route::SendMessage, Fault::Error { status: 502, code: 0 }, 1);
    bot.discord.inject(Route::SendMessage, Fault::RateLimit(Duration::from_secs(1)), 1);
    bot.discord.inject(Route::SendMessage, Fault::DropBefore, 1);
    bot.discord.inject(Route::SendMessage, Fault::DropAfter, 1);
    assert_eq!(send().await.unwrap().status(), 502);
    assert_eq!(send().await.unwrap().status(), 429);
    for posted in [0, 1] {
        assert!(send().await.is_err());
        assert_eq!(bot.channel.messages().len(), posted);
    }
    assert_eq!(send().await.unwrap().status(), 200);
    assert_eq!(bot.channel.messages().len(), 1);
    let counters = bot.discord.counters();
    assert_eq!((counters.injected_rate_limits, counters.rate_limited), (1, 0));
    assert_eq!(counters.calls_to(Route::SendMessage), 5);
}

#[tokio::test]
async fn rate_limits_apply_by_channel_and_overall() {
    let rate = |requests| Rate::new(requests, Duration::from_secs(3600));
    let bot = Puppet::offline(Config { global_rate: rate(3), channel_rate: rate(1), ..Config::default() });
    let other = messages(&bot.channel.server().channel("other"));
    let first = bot.request("POST", &messages(&bot.channel)).json(&say("1")).send().await.unwrap();
    assert_eq!(first.headers()["x-ratelimit-remaining"], "0");
    assert_eq!(bot.post(say("2")).await["global"], false);
    assert_eq!(bot.call("POST", &other, say("3")).await["content"], "3");
    assert_eq!(bot.call("POST", &other, say("4")).await["global"], true);
    assert_eq!(bot.discord.counters().rate_limited, 2);
}

#[tokio::test]
async fn a_missing_permission_refuses_what_needs_it() {
    let (bot, _socket) = Puppet::online().await;
    let thread = bot.channel.thread("table");
    let (here, threads) = (messages(&bot.channel), format!("channels/{}/threads", bot.channel.id()));
    for (permission, code, path, body) in [
        (Permission::ViewChannel, 50001, &here, say("hi")),
        (Permission::SendMessages, 50013, &here, say("hi")),
        (Permission::EmbedLinks, 50013, &here, quiet(json!({"embeds": [{"title": "t"}]}))),
        (Permission::SendMessagesInThreads, 50013, &messages(&thread), say("hi")),
        (Permission::CreatePublicThreads, 50013, &threads, json!({"name": "t", "type": 11})),
    ] {
        bot.channel.deny(permission);
        assert_eq!(bot.call("POST", path, body.clone()).await["code"], code);
        bot.channel.allow(permission);
        assert!(bot.call("POST", path, body).await["id"].is_string());
    }
    assert_eq!(bot.channel.threads().len(), 2);
}

#[tokio::test]
async fn sending_reopens_a_thread_unless_it_is_locked() {
    let (bot, mut socket) = Puppet::online().await;
    let thread = bot.channel.thread("table");
    let sent = bot.call("POST", &messages(&thread), say("hi")).await;
    thread.archive();
    assert_eq!(socket.event("THREAD_UPDATE").await["d"]["thread_metadata"]["archived"], true);
    assert_eq!(bot.call("PATCH", &path_of(&sent), say("ho")).await["code"], 50083);
    bot.call("POST", &messages(&thread), say("hi")).await;
    assert!(!thread.is_archived());
    thread.lock();
    assert_eq!(bot.call("POST", &messages(&thread), say("hi")).await["code"], 160005);
}

#[tokio::test]
async fn deleted_things_are_announced_and_unknown() {
    let (bot, mut socket) = Puppet::online().await;
    let sent = bot.post(say("hi")).await;
    bot.channel.delete_message(&bot.channel.messages()[0]);
    assert_eq!(bot.call("PATCH", &path_of(&sent), say("ho")).await["code"], 10008);
    bot.channel.thread("table").delete();
    bot.channel.delete();
    bot.channel.server().delete();
    for event in ["THREAD_CREATE", "THREAD_DELETE", "CHANNEL_DELETE", "GUILD_DELETE"] {
        assert_eq!(socket.next().await["t"], event);
    }
    assert_eq!(bot.post(say("hi")).await["code"], 10003);
}

#[tokio::test]
async fn the_proxy_plays_discord_and_no_other_host() {
    let bot = Puppet::offline(Config::default());
    let client = reqwest::Client::builder()
        .proxy(reqwest::Proxy::all(bot.discord.proxy_url()).unwrap())
        .add_root_certificate(reqwest::Certificate::from_pem(bot.discord.certificate().as_bytes()).unwrap())
        .build()
        .unwrap();
    let me = client.get("https://discord.com/api/v10/users/@me");
    assert_eq!(answer(me.header("authorization", format!("Bot {TOKEN}"))).await["bot"], true);
    let other_host = bot.discord.api_url().replace("http", "https");
    assert!(client.get(other_host).send().await.is_err());
    assert_eq!(bot.broken(), [Rule::Protocol]);
}
