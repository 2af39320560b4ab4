//! Each kind of breach is caught, and what is just within a limit is not.

use std::time::Duration;

use menagerie_standin::{Config, Rule};
use serde_json::{Value, json};

use crate::puppet::*;

fn x(length: usize) -> String {
    "x".repeat(length)
}

fn many(count: usize, make: impl Fn(String) -> Value) -> Vec<Value> {
    (0..count).map(|index| make(format!("n{index}"))).collect()
}

fn option(value: String) -> Value {
    json!({"label": "l", "value": value})
}

fn embed(embed: Value) -> Value {
    quiet(json!({"embeds": [embed]}))
}

fn one(component: Value) -> Value {
    rows(vec![vec![component]])
}

#[tokio::test]
async fn a_message_may_reach_each_limit_but_not_pass_it() {
    type Make = fn(usize) -> Value;
    let limits: [(Rule, usize, Make); 13] = [
        (Rule::Content, 2000, |n| say(&"é".repeat(n))),
        (Rule::Embeds, 4096, |n| embed(json!({"description": x(n)}))),
        (Rule::Embeds, 1024, |n| embed(json!({"fields": [{"name": "n", "value": x(n)}]}))),
        (Rule::Embeds, 25, |n| embed(json!({"fields": many(n, |name| json!({"name": name, "value": "v"}))}))),
        (Rule::Embeds, 6000, |n| quiet(json!({"embeds": [{"description": x(3000)}, {"description": x(n - 3000)}]}))),
        (Rule::Components, 5, |n| rows((0..n).map(|id| vec![button(&id.to_string())]).collect())),
        (Rule::Components, 5, |n| rows(vec![many(n, |id| button(&id))])),
        (Rule::Components, 80, |n| one(with(button("a"), "label", x(n)))),
        (Rule::Components, 100, |n| one(button(&x(n)))),
        (Rule::Components, 25, |n| one(menu(many(n, option)))),
        (Rule::Components, 100, |n| one(menu(vec![option(x(n))]))),
        (Rule::Components, 100, |n| one(menu(vec![with(option(x(1)), "label", x(n))]))),
        (Rule::Components, 100, |n| one(menu(vec![with(option(x(1)), "description", x(n))]))),
    ];
    let (bot, _socket) = Puppet::online().await;
    for (rule, limit, make) in limits {
        serde_json::from_value::<serenity::all::Message>(bot.post(make(limit)).await).unwrap();
        assert_eq!(bot.broken(), []);
        assert_eq!(bot.post(make(limit + 1)).await["code"], 50035, "{rule:?} {limit}");
        assert_eq!(bot.broken(), [rule]);
    }
}

#[tokio::test]
async fn malformed_messages_are_refused() {
    let (bot, _socket) = Puppet::online().await;
    for (rule, code, body) in [
        (Rule::EmptyMessage, 50006, say(" ")),
        (Rule::Components, 50035, rows(vec![vec![button("a")], vec![button("a")]])),
        (Rule::Components, 50035, rows(vec![vec![button("a"), menu(many(1, option))]])),
        (Rule::Components, 50035, one(menu(vec![option(x(1)), option(x(1))]))),
        (Rule::EmojiForm, 50035, one(with(button("a"), "emoji", json!({"name": "a"})))),
    ] {
        assert_eq!(bot.post(body).await["code"], code);
        assert_eq!(bot.broken(), [rule]);
    }
    assert_eq!(bot.channel.messages(), []);
}

#[tokio::test]
async fn what_discord_accepts_but_clients_spoil_is_a_breach() {
    let (bot, _socket) = Puppet::online().await;
    let full = format!("{}\n", "🥕".repeat(10)).repeat(15);
    for fine in [&full, "1\u{fe0f}\u{20e3} ▶\u{fe0f} 🟫 → 兔 <t:1:R>", "🇦\u{200b}🇧 🇨", "```a```🥕"] {
        bot.post(say(fine)).await;
        assert_eq!(bot.broken(), [], "{fine}");
    }
    let mentions = |allowed| json!({"content": "hi", "allowed_mentions": allowed});
    for (rule, body) in [
        (Rule::EmojiBudget, say(&"🥕".repeat(11))),
        (Rule::EmojiBudget, with(say(&full), "embeds", json!([{"title": "🥕"}]))),
        (Rule::EmojiForm, say("▶")),
        (Rule::EmojiForm, say("1\u{20e3}")),
        (Rule::EmojiForm, say("🪨")),
        (Rule::EmojiForm, say("<:hare:123>")),
        (Rule::EmojiForm, say("```\n🥕\n```")),
        (Rule::RegionalIndicators, say("🇦🇧")),
        (Rule::Mentions, json!({"content": "hi"})),
        (Rule::Mentions, mentions(json!({"parse": ["everyone"]}))),
        (Rule::Mentions, mentions(json!({"parse": ["roles"]}))),
    ] {
        assert!(bot.post(body.clone()).await["id"].is_string(), "{body}");
        assert_eq!(bot.broken(), [rule], "{body}");
    }
}

#[tokio::test]
async fn files_have_a_size_limit_and_an_edit_lists_those_it_keeps() {
    let (bot, _socket) = Puppet::online().await;
    assert_eq!(bot.upload(vec![0; (10 << 20) + 1]).await["code"], 40005);
    assert_eq!(bot.broken(), [Rule::FileSize]);

    let sent = bot.upload(b"{\r\n}".to_vec()).await;
    bot.call("PATCH", &path_of(&sent), with(say("kept"), "attachments", sent["attachments"].clone())).await;
    assert_eq!(&*bot.channel.messages()[0].files[0].bytes, b"{\r\n}");
    assert_eq!(bot.broken(), []);
    bot.call("PATCH", &path_of(&sent), say("unlisted")).await;
    assert_eq!(bot.broken(), [Rule::Attachments]);
}

#[tokio::test]
async fn bad_commands_are_refused() {
    let (bot, _socket) = Puppet::online().await;
    let command = |key, value: Value| with(json!({"name": "a", "description": "d"}), key, value);
    let text = |name: String| json!({"type": 3, "name": name, "description": "d"});
    let choices = many(25, |value| json!({"name": x(100), "value": value}));
    let chosen = |name| with(text(name), "choices", choices.clone());
    for bad in [
        command("name", json!("Hare")),
        command("name", json!(x(33))),
        command("description", json!(x(101))),
        command("name_localizations", json!({"zh": "兔"})),
        command("options", json!(many(26, text))),
        command("options", json!([text(x(1)), with(text(x(2)), "required", true)])),
        command("options", json!([text(x(1)), with(text(x(2)), "type", 1)])),
        command("options", json!([with(chosen(x(1)), "autocomplete", true)])),
        command("options", json!(many(4, chosen))),
    ] {
        assert_eq!(bot.register(json!([bad])).await["code"], 50035, "{bad}");
        assert_eq!(bot.broken(), [Rule::Commands]);
    }
    bot.register(json!([command("options", json!(many(3, chosen)))])).await;
    assert_eq!(bot.discord.commands().len(), 1);
}

#[tokio::test]
async fn a_first_response_comes_once_and_fits_its_interaction() {
    let (bot, _socket) = Puppet::online().await;
    let help = bot.ann.run("/help");
    for kind in [6, 7, 8] {
        assert_eq!(bot.callback(&help, kind, say("hi")).await["code"], 50035);
        assert_eq!(bot.broken(), [Rule::CallbackType]);
    }
    bot.callback(&help, 4, say("hi")).await;
    assert_eq!(bot.callback(&help, 4, say("hi")).await["code"], 40060);
    assert_eq!(bot.broken(), [Rule::AnsweredTwice]);

    let typing = bot.ann.autocomplete("/hare move", "steps", "");
    bot.callback(&typing, 5, Value::Null).await;
    bot.callback(&typing, 8, json!({"choices": many(26, |name| json!({"name": name, "value": 1}))})).await;
    assert_eq!(bot.broken(), [Rule::CallbackType, Rule::Autocomplete]);
}

#[tokio::test]
async fn a_first_response_comes_in_time() {
    let (bot, _socket) = Puppet::online().await;
    bot.discord.configure(|config| config.response_deadline = Duration::ZERO);
    let help = bot.ann.run("/help");
    assert!(help.try_response().await.is_none());
    assert_eq!(bot.broken(), [Rule::Unanswered]);
    assert_eq!(bot.callback(&help, 4, say("hi")).await["code"], 10062);
    assert_eq!(bot.broken(), [Rule::AnsweredLate]);
}

#[tokio::test]
#[should_panic(expected = "Unanswered: `/help`")]
async fn finishing_waits_for_what_is_owed() {
    let (bot, _socket) = Puppet::online().await;
    bot.discord.configure(|config| config.response_deadline = Duration::from_millis(20));
    bot.ann.run("/help");
    bot.discord.finish().await;
}

#[tokio::test]
#[should_panic(expected = "Protocol: the stand-in has no such route")]
async fn dropping_the_stand_in_fails_a_test_with_a_breach() {
    Puppet::offline(Config::default()).call("GET", "nowhere", Value::Null).await;
}
