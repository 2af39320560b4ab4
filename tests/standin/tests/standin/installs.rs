//! Direct messages, and installs by users.

use menagerie_standin::{Rate, Rule};
use serde_json::json;

use crate::puppet::*;

#[tokio::test]
async fn a_users_install_gives_five_follow_ups_and_no_channel_route() {
    let (bot, mut socket) = Puppet::online().await;
    bot.discord.configure(|config| config.webhook_rate = Rate::UNLIMITED);
    let ann = bot.ann.at(&bot.discord.conversation()).with_install();
    let asked = ann.run("/help");
    let sent = socket.event("INTERACTION_CREATE").await["d"].take();
    assert!(sent["member"].is_null() && sent["guild_id"].is_null() && sent["context"] == 2, "{sent}");
    assert_eq!(sent["authorizing_integration_owners"], json!({"1": sent["user"]["id"]}));
    bot.callback(&asked, 4, say("first")).await;
    for _ in 0..5 {
        assert_eq!(bot.webhook("POST", &asked, "", say("more")).await["content"], "more");
    }
    assert_eq!(bot.broken(), []);
    assert_eq!(bot.webhook("POST", &asked, "", say("more")).await["code"], 40094);
    assert_eq!(bot.broken(), [Rule::UserInstall]);
    assert_eq!(bot.call("POST", &messages(ann.channel()), say("hello")).await["code"], 50001);
    assert_eq!(bot.broken(), [Rule::UserInstall]);
}

#[tokio::test]
async fn the_bot_may_edit_its_direct_messages_but_send_none_unasked() {
    let (bot, _socket) = Puppet::online().await;
    let ann = bot.discord.with_the_bot(&bot.ann);
    let sent = bot.call("POST", &messages(ann.channel()), say("hello")).await;
    assert_eq!(bot.broken(), [Rule::UnaskedMessage]);
    assert_eq!(bot.call("PATCH", &path_of(&sent), say("again")).await["content"], "again");
    assert_eq!(bot.broken(), []);
}

#[tokio::test]
async fn a_server_can_force_answers_to_be_private() {
    let (bot, _socket) = Puppet::online().await;
    let ann = bot.ann.at(&bot.discord.foreign_server("Forest").channel("talk")).with_install().without_external_apps();
    let receipt = bot.callback(&ann.run("/help"), 4, say("hello")).await;
    assert_eq!(receipt["interaction"]["response_message_ephemeral"], true);
}

#[tokio::test]
async fn commands_for_users_are_refused_while_user_installs_are_off() {
    let (bot, _socket) = Puppet::online().await;
    bot.discord.configure(|config| config.user_installs = false);
    let command = |types| json!([{"name": "help", "description": "d", "integration_types": types}]);
    assert_eq!(bot.register(command(json!([0, 1]))).await["code"], 50035);
    assert!(bot.register(command(json!([0]))).await.is_array());
}
