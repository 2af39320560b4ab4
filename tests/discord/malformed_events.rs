//! Events that are not quite as Discord documents them.

use menagerie_harness::{Board, By, Table, assert_has, assert_private};
use menagerie_standin::TOKEN;
use serde_json::{Value, json};

use crate::world;

/// The fields without which a move cannot be made, and the objects that lead to them.
const NEEDED: [&str; 15] = [
    "/id",
    "/application_id",
    "/token",
    "/type",
    "/guild_id",
    "/channel_id",
    "/member",
    "/member/user",
    "/member/user/id",
    "/message",
    "/message/id",
    "/data",
    "/data/name",
    "/data/options",
    "/data/custom_id",
];

/// Replaces every other field, or removes it.
fn spoil(object: &mut Value, path: &str, with: Option<&Value>) {
    let Some(fields) = object.as_object_mut() else { return };
    fields.retain(|name, value| {
        let path = format!("{path}/{name}");
        match with {
            _ if NEEDED.contains(&path.as_str()) => spoil(value, &path, with),
            Some(odd) => value.clone_from(odd),
            None => return false,
        }
        true
    });
}

#[tokio::test]
async fn no_field_that_a_move_does_not_need_can_cost_it_its_answer() {
    let world = world().await;
    let mut table = Table::duel(&world.ann, &world.bob, "").await;
    for odd in [None, Some(Value::Null), Some(json!("odd")), Some(json!(-1.5)), Some(json!([{"new": true}]))] {
        let alter = move |interaction: &mut Value| {
            interaction["member"]["user"]["avatar"] = json!("a_hash-of-a-new-length");
            interaction["member"]["user"]["avatar_decoration_data"] = json!({"asset": "a", "sku_id": null});
            spoil(interaction, "", odd.as_ref());
        };
        table.players = vec![world.ann.altered(alter.clone()), world.bob.altered(alter)];
        table.step(By::Buttons).await;
        table.step(By::Commands).await;
    }
    assert_eq!((table.board().number(), world.metric("unreadable_events_total").await), (Some(10), 0));
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_is_logged_by_its_field_and_its_member_is_told() {
    let mut world = world().await;
    let sent = world.ann.altered(|it| it["member"]["user"]["id"] = it["token"].clone()).run("/help");
    assert_private(&sent.reply().await, "Something went wrong");
    let said = "Discord sent INTERACTION_CREATE, which could not be read: d.member.user.id has an unexpected value";
    world.bot.wait_for_output(said).await;
    assert!(!world.bot.output().contains(&sent.token()) && !world.bot.output().contains(TOKEN));

    assert_private(&world.ann.altered(|it| it["data"]["name"] = Value::Null).run("/help").await, "went wrong");
    world.bot.wait_for_output("d.data.name is missing").await;
}

#[tokio::test]
async fn another_event_that_cannot_be_read_is_logged_and_the_connection_goes_on() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let (gateway, server) = (world.discord.gateway(), world.channel.server());
    gateway.dispatch(&server, "CHANNEL_DELETE", &json!({"name": "games"}));
    gateway.dispatch(&server, "A_NEW_EVENT", &json!(7));
    table.step(By::Buttons).await;
    assert_eq!((world.metric("unreadable_events_total").await, world.discord.counters().resumes), (1, 0));
    assert_has(&world.bot.output(), "Discord sent CHANNEL_DELETE, which could not be read: d.id is missing");
}
