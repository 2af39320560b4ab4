//! Commands, taps, deferrals and tokens.

use std::time::Duration;

use menagerie_standin::{Permission, ResponseKind};
use serde_json::{Value, json};

use crate::puppet::*;

const ORIGINAL: &str = "/messages/@original";

#[tokio::test]
async fn a_command_is_built_from_its_registration() {
    let (bot, mut socket) = Puppet::online().await;
    let bob = bot.channel.member("Bob").into_bot();
    let thread = bot.channel.thread("table");
    bot.channel.deny(Permission::EmbedLinks);
    let ann = bot.ann.at(&thread).with_locale("zh-CN");
    ann.run_with(&format!("/hare move steps:3 runner:a rival:{bob}"), &[("note", " b2 ")]);

    let sent = socket.event("INTERACTION_CREATE").await["d"].take();
    let options = sent["data"]["options"][0]["options"].as_array().unwrap();
    let values: Value = options.iter().map(|option| option["value"].clone()).collect();
    assert_eq!(values, json!([3, "a", bob.id().to_string(), " b2 "]));
    let sent: serenity::all::CommandInteraction = serde_json::from_value(sent).unwrap();
    assert!(sent.data.resolved.users[&bob.id().into()].bot);
    assert_eq!((sent.user.display_name(), sent.locale.as_str()), ("Ann", "zh-CN"));
    assert_eq!(sent.channel.unwrap().parent_id, Some(bot.channel.id().into()));
    assert!(!sent.app_permissions.unwrap().embed_links());
}

#[tokio::test]
async fn a_command_that_a_client_would_not_send_fails_the_test() {
    let (bot, _socket) = Puppet::online().await;
    for (line, why) in [
        ("/hop", "not registered"),
        ("/hare", "not registered"),
        ("/hare join fast:true", "not registered"),
        ("/hare move", "steps is required"),
        ("/hare move steps:many", "does not fit"),
        ("/hare move steps:0", "does not fit"),
        ("/hare move steps:1 runner:c", "does not fit"),
    ] {
        let run = std::panic::AssertUnwindSafe(|| drop(bot.ann.run(line)));
        let panic = std::panic::catch_unwind(run).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains(why), "{line}");
    }
}

#[tokio::test]
async fn autocomplete_sends_text_and_returns_choices() {
    let (bot, mut socket) = Puppet::online().await;
    let typing = bot.ann.autocomplete("/hare move runner:a", "steps", "1");
    let sent = socket.event("INTERACTION_CREATE").await;
    assert_eq!(sent["d"]["data"]["options"][0]["options"][1]["value"], "1");
    bot.callback(&typing, 8, json!({"choices": [{"name": "twelve", "value": 12}]})).await;
    assert_eq!(typing.choices().await[0].value, "12");
}

#[tokio::test]
async fn a_tap_updates_its_own_message() {
    let (bot, mut socket) = Puppet::online().await;
    let join = bot.ann.run("/hare join");
    let go = with(button("go"), "emoji", json!({"name": "🥕"}));
    let body = rows(vec![vec![go], vec![menu(vec![json!({"label": "Three", "value": "3"})])]]);
    let receipt = bot.callback(&join, 4, body).await;
    let board = join.await;
    assert_eq!(receipt["resource"]["message"]["id"], board.id.to_string());
    assert_eq!(board.to_string(), "board\n[🥕 Go]\n<>\n  Three\n");
    socket.event("INTERACTION_CREATE").await;

    let tap = bot.ann.tap(&board, "Go");
    assert_eq!(socket.event("INTERACTION_CREATE").await["d"]["data"]["custom_id"], "go");
    bot.callback(&tap, 7, say("tapped")).await;
    assert_eq!(tap.await.rows, board.rows);

    let pick = bot.ann.select(&board, "Three");
    assert_eq!(socket.event("INTERACTION_CREATE").await["d"]["data"]["values"], json!(["3"]));
    bot.callback(&pick, 6, Value::Null).await;
    bot.webhook("PATCH", &pick, ORIGINAL, say("picked")).await;
    assert_eq!(pick.response().await.kind, ResponseKind::DeferredUpdate);
    assert_eq!(bot.channel.messages(), [pick.await]);
    assert_eq!(bot.channel.message(board.id).unwrap().content, "picked");
}

#[tokio::test]
async fn only_the_first_follow_up_inherits_a_deferrals_privacy() {
    let (bot, _socket) = Puppet::online().await;
    let help = bot.ann.run("/help");
    assert_eq!(bot.webhook("POST", &help, "", say("early")).await["code"], 10015);
    bot.callback(&help, 5, json!({"flags": 64})).await;
    bot.webhook("POST", &help, "", say("first")).await;
    bot.webhook("POST", &help, "", say("second")).await;
    assert!(help.reply().await.private);
    assert_eq!(bot.webhook("GET", &help, ORIGINAL, Value::Null).await["content"], "first");
    assert_eq!(bot.channel.messages(), [help.follow_up(0).await]);

    bot.discord.expire_tokens();
    assert_eq!(bot.webhook("DELETE", &help, ORIGINAL, Value::Null).await["code"], 50027);
}

#[tokio::test]
async fn a_redelivery_may_be_answered_again() {
    let (bot, mut socket) = Puppet::online().await;
    let help = bot.ann.run("/help");
    bot.callback(&help, 4, say("hi")).await;
    help.redeliver();
    assert_eq!(socket.next().await["d"], socket.next().await["d"]);
    assert_eq!(bot.callback(&help, 4, say("hi")).await["code"], 40060);
    assert_eq!((help.repeats(), bot.broken()), (1, vec![]));
}

#[tokio::test]
async fn a_token_outlives_a_forgotten_interaction() {
    let (bot, _socket) = Puppet::online().await;
    let help = bot.ann.run("/help");
    bot.callback(&help, 4, say("hi")).await;
    bot.discord.configure(|config| (config.history, config.response_deadline) = (false, Duration::ZERO));
    assert_eq!(bot.broken(), []);
    let logged = bot.discord.requests().len();
    bot.webhook("DELETE", &help, ORIGINAL, Value::Null).await;
    assert_eq!(bot.channel.messages(), []);
    assert_eq!(bot.discord.requests().len(), logged);
}
