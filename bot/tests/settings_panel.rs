//! The menus and buttons of `/settings`.

use super::*;
use crate::base::request::{Input, Role};
use crate::base::time::DAY;

/// Picks a channel in the menu of `page` whose id starts with `action`.
async fn pick_channel(admin: &Person, page: &CheckedReply, action: &str, channel: i64) -> CheckedReply {
    let id = format!("{action}:0:0:");
    assert!(page.screen().has_control(&id), "{page}");
    admin.send(admin.request(Input::Tap { id, choice: Some(channel.to_string()), private: true })).await
}

#[tokio::test]
async fn the_menus_set_what_the_options_set() {
    let typist = World::new().await.member("Ann").with_role(Role::Admin);
    typist.run("/settings home:12 allow:11 threads:true pace:slow first:loser rules:classic diagonal:true").await;
    typist.run("/settings tournaments:moderators language:zh-TW timezone:Asia/Tokyo").await;

    let admin = World::new().await.member("Ann").with_role(Role::Admin);
    let overview = admin.run("/settings").await;
    let choices = [
        ("channels", &["true"][..]),
        ("games", &["slow", "loser", "hare:classic", "beast:diagonal"]),
        ("tournaments", &["true"]),
        ("language", &["zh-TW", "Asia/Tokyo"]),
    ];
    for (group, values) in choices {
        let mut page = admin.tap(&overview, group).await;
        for value in values {
            let refused = admin.with_role(Role::Moderator).tap(&page, value).await;
            assert!(refused.private().contains("Manage Server"), "{refused}");
            page = admin.tap(&page, value).await;
        }
    }
    let mut channels = admin.tap(&overview, "channels").await;
    for (action, channel) in [("settings-allow", 11), ("settings-allow", 13), ("settings-disallow", 13)] {
        channels = pick_channel(&admin, &channels, action, channel).await;
    }
    let home = pick_channel(&admin, &admin.tap(&overview, "home").await, "settings-home", 12).await;

    let overview = admin.tap(&home, "Back").await;
    assert_eq!(overview.screen(), typist.run("/settings").await.screen());
    snapshot!(overview, home, channels);
    assert!(overview.text().contains("No game can start there"));
    assert!(!typist.run("/settings allow:12").await.text().contains("No game can start there"));

    let question = admin.tap(&overview, "Reset").await;
    assert!(admin.tap(&question, "Reset").await.text().contains("Game room: **none**"));
}

#[tokio::test]
async fn the_panel_counts_the_games_and_players_of_thirty_days() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let admin = ann.with_role(Role::Admin);
    beat(&ann, &bob, 4).await;
    world.pass(20 * DAY).await;
    beat(&ann, &cat, 4).await;
    dan.run("/beast open").await;
    assert!(admin.run("/settings").await.text().contains("**2** games, **3** players"));
    world.pass(11 * DAY).await;
    assert!(admin.run("/settings").await.text().contains("**1** game, **2** players"));
}
