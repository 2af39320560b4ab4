//! Components V2, the application's emoji, and the limits on tokens and bad answers.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use menagerie_standin::{BOT_ID, Permission, Rate, Rule};
use serde_json::{Value, json};

use crate::puppet::*;

fn displays(texts: &[&str]) -> Value {
    let displays: Vec<_> = texts.iter().map(|text| json!({"type": 10, "content": text})).collect();
    quiet(json!({"flags": 1 << 15, "components": displays}))
}

fn picture(side: u32) -> String {
    let head = [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &side.to_be_bytes(), &side.to_be_bytes()].concat();
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(head))
}

#[tokio::test]
async fn components_v2_may_reach_each_limit_but_not_pass_it() {
    let (bot, _socket) = Puppet::online().await;
    let (half, wide) = ("x".repeat(2000), "兽".repeat(3300));
    for (within, beyond, code) in [
        (displays(&[&half, &half]), displays(&[&half, &half, "x"]), 50035),
        (displays(&["x"; 40]), displays(&["x"; 41]), 50035),
        (displays(&[&wide]), displays(&[&wide, &"兽".repeat(40)]), 0),
        (displays(&["x"]), with(displays(&["x"]), "content", "x"), 50035),
    ] {
        serde_json::from_value::<serenity::all::Message>(bot.post(within).await).unwrap();
        assert_eq!(bot.broken(), []);
        assert_eq!(bot.post(beyond).await["code"], code);
        assert_eq!(bot.broken(), [Rule::Layout]);
    }
}

#[tokio::test]
async fn the_flag_is_set_by_clearing_the_content_and_is_never_lost() {
    let (bot, _socket) = Puppet::online().await;
    let path = path_of(&bot.post(say("old")).await);
    assert_eq!(bot.call("PATCH", &path, displays(&["new"])).await["code"], 50035);
    assert_eq!(bot.broken(), [Rule::Layout]);
    let converted = bot.call("PATCH", &path, with(displays(&["new"]), "content", Value::Null)).await;
    assert_eq!((&converted["flags"], &converted["content"]), (&json!(1 << 15), &json!("")));
    let refusal = bot.call("PATCH", &path, with(say("old"), "flags", 0)).await;
    assert!(refusal["errors"]["content"]["_errors"].is_array(), "{refusal}");
}

#[tokio::test]
async fn an_emoji_is_checked_listed_and_missed_once_it_is_deleted() {
    let (bot, _socket) = Puppet::online().await;
    let path = format!("applications/{BOT_ID}/emojis");
    for (name, side) in [("a", 128), ("a-b", 128), ("ab", 64)] {
        assert_eq!(bot.call("POST", &path, json!({"name": name, "image": picture(side)})).await["code"], 50035);
        assert_eq!(bot.broken(), [Rule::EmojiUpload]);
    }
    let emoji = bot.call("POST", &path, json!({"name": "ab", "image": picture(128)})).await;
    assert_eq!(bot.call("POST", &path, json!({"name": "ab", "image": picture(128)})).await["code"], 50035);
    assert_eq!(bot.call("GET", &path, Value::Null).await, json!({"items": [emoji]}));

    let id = emoji["id"].as_str().unwrap();
    let (tag, on_button) =
        (format!("<:ab:{id}>"), rows(vec![vec![with(button("a"), "emoji", json!({"name": "ab", "id": id}))]]));
    assert_eq!(bot.post(say(&tag)).await["content"], tag);
    assert!(bot.post(on_button.clone()).await["id"].is_string());
    bot.post(say(&tag.repeat(11))).await;
    assert_eq!(bot.broken(), [Rule::EmojiBudget]);

    bot.call("DELETE", &format!("{path}/{id}"), Value::Null).await;
    assert_eq!(bot.post(say(&tag)).await["content"], ":ab:");
    assert_eq!(bot.post(on_button).await["code"], 50035);
}

#[tokio::test]
async fn too_many_bad_answers_are_a_breach() {
    let (bot, _socket) = Puppet::online().await;
    bot.discord.configure(|config| config.ban_rate = Rate::new(3, Duration::from_secs(600)));
    bot.channel.deny(Permission::SendMessages);
    for broken in [vec![], vec![], vec![Rule::Ban]] {
        assert_eq!(bot.post(say("x")).await["code"], 50013);
        assert_eq!(bot.broken(), broken);
    }
}

#[tokio::test]
async fn each_token_has_a_limit_of_its_own() {
    let (bot, _socket) = Puppet::online().await;
    bot.discord.configure(|config| config.webhook_rate = Rate::new(1, Duration::from_secs(600)));
    let message = bot.post(rows(vec![vec![button("a")]])).await;
    let message = bot.channel.message(message["id"].as_str().unwrap().parse().unwrap()).unwrap();
    for _ in 0..2 {
        let tap = bot.ann.tap(&message, "a");
        bot.callback(&tap, 6, Value::Null).await;
        assert!(bot.webhook("POST", &tap, "", say("x")).await["id"].is_string());
        assert!(bot.webhook("POST", &tap, "", say("x")).await["retry_after"].is_number());
    }
}
