//! `/settings`, threads and seasons.

use super::*;
use crate::app::PlaceEvent;
use crate::base::ids::ChannelId;
use crate::base::request::{Input, Permission, Role, Value};
use crate::table::{First, Pace};

#[tokio::test]
async fn settings_take_manage_server_also_on_a_panel_that_is_already_open() {
    let [ann] = World::new().await.members(["Ann"]);
    let (admin, moderator) = (ann.with_role(Role::Admin), ann.with_role(Role::Moderator));
    let (untouched, panel) = (admin.run("/settings").await, admin.run("/settings allow:10").await);
    let refusal = moderator.run("/settings threads:true").await;
    for label in ["Allow any", "Reset", "Close"] {
        assert_eq!(moderator.tap(&panel, label).await.private(), refusal.private());
    }
    let question = admin.tap(&panel, "Reset").await;
    assert_eq!(moderator.tap(&question, "Reset").await.private(), refusal.private());
    assert_eq!(admin.run("/settings").await.screen(), panel.screen());
    assert_eq!(admin.tap(&question, "Reset").await.screen(), untouched.screen());
    snapshot!(untouched, refusal, question);
}

#[tokio::test]
async fn games_start_only_in_the_allowed_channels_and_their_threads() {
    let [ann] = World::new().await.members(["Ann"]);
    let admin = ann.with_role(Role::Admin);
    let not_listed = admin.run("/settings disallow:11").await;
    admin.run("/settings allow:11").await;
    let panel = admin.run("/settings allow:12").await;
    let refusal = ann.run("/hare start").await;
    assert_eq!(ann.run("/tournament create game:hare").await.private(), refusal.private());
    ann.at(11).run("/hare start").await.board();
    Person { parent: Some(ChannelId(12)), ..ann.at(13) }.run("/hare start").await.board();
    admin.tap(&panel, "Allow any").await;
    ann.run("/hare start").await.board();
    snapshot!(not_listed, panel, refusal);
}

#[tokio::test]
async fn default_rules_and_pace_hold_until_a_player_chooses_otherwise() {
    let world = World::new().await;
    let [ann] = world.members(["Ann"]);
    let admin = ann.with_role(Role::Admin);
    admin.run("/settings rules:classic diagonal:true pace:slow").await;
    let panel = admin.run("/settings scout:true first:loser tournaments:moderators").await;
    world.restart(HOUR).await;
    let race = world.table(&ann.run("/hare start").await).await.public.terms;
    assert_eq!((race.rules.to_value(), race.pace, race.first), ("classic".into(), Pace::Slow, First::Lot));
    let duel = world.table(&ann.run("/beast open diagonal:false pace:live").await).await.public.terms;
    assert_eq!((duel.pace, duel.first), (Pace::Live, First::Loser));
    assert_eq!((&duel.rules.to_value()["diagonal"], &duel.rules.to_value()["scout"]), (&false.into(), &true.into()));
    snapshot!(panel, ann.run("/tournament create game:hare").await);
    ann.with_role(Role::Moderator).run("/tournament create game:hare").await.board();
}

#[tokio::test]
async fn a_time_zone_is_completed_and_a_wrong_one_gets_the_way_to_a_right_one() {
    let admin = World::new().await.member("Ann").with_role(Role::Admin);
    let offered = admin.suggest("/settings timezone:los", "timezone").await;
    assert_eq!(offered[0].label, "America/Los_Angeles · 00:00");
    assert_eq!(admin.suggest("/settings timezone:", "timezone").await[0].label, "UTC · 08:00");
    for typed in [offered[0].label.as_str(), " america/los angeles"] {
        let options = vec![("timezone".to_owned(), Value::Text(typed.to_owned()))];
        let panel = admin.send(admin.request(Input::Command { path: "settings".to_owned(), options })).await;
        assert!(panel.text().contains("**America/Los_Angeles**, now 00:00"), "{panel}");
    }
    let refusal = async |typed: &str| admin.run(&format!("/settings threads:true timezone:{typed}")).await;
    snapshot!(refusal("Europe/Tokyo").await, refusal("UTC+8").await, refusal("Etc/Unknown").await);
    let panel = admin.run("/settings").await;
    assert!(panel.text().contains("Los_Angeles") && panel.text().contains("in their channel"), "{panel}");
}

#[tokio::test]
async fn a_champion_role_is_set_with_a_notice_kept_and_cleared() {
    let admin = World::new().await.member("Ann").with_role(Role::Admin);
    let untouched = admin.run("/settings").await;
    assert!(admin.run("/settings champion:7").await.private().contains("Manage Roles"));
    let panel = admin.run("/settings threads:false").await;
    assert!(panel.text().contains("<@&7>") && !panel.text().contains("Manage Roles"), "{panel}");
    assert_eq!(admin.tap(&panel, "No champion").await.screen(), untouched.screen());
}

#[tokio::test]
async fn a_game_gets_a_thread_or_the_admin_is_told_why_not() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let (admin, app) = (ann.with_role(Role::Admin), world.app().await);
    admin.run("/settings threads:true").await;
    let signpost = duel(&ann, &bob, "").await;
    app.report(PlaceEvent::Thread { board: signpost.board().id, thread: Some(ChannelId(50)) }).await.unwrap();
    let moved = world.refreshed(&signpost).await;
    ann.at(50).run("/beast flip square:a1").await.board();

    let [ann, bob] =
        [&ann, &bob].map(|it| Person { missing_permissions: vec![Permission::CreatePublicThreads], ..it.at(11) });
    assert_eq!(duel(&ann, &bob, "").await.board().thread, None);
    let no_permission = admin.run("/settings").await;
    assert!(no_permission.text().contains("⚠️"));
    assert!(!admin.at(11).run("/settings").await.text().contains("⚠️"), "it has been granted");

    let [ann, bob] = [&ann, &bob].map(|it| Person { missing_permissions: Vec::new(), ..it.at(12) });
    app.report(PlaceEvent::Thread { board: duel(&ann, &bob, "").await.board().id, thread: None }).await.unwrap();
    ann.run("/beast flip square:a1").await.board();
    snapshot!(signpost, moved, no_permission, admin.run("/settings").await);
}

#[tokio::test]
async fn a_closed_season_keeps_its_podium_and_the_next_starts_empty() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let admin = ann.with_role(Role::Admin);
    let question = admin.tap(&admin.run("/settings").await, "Close").await;
    let empty = admin.tap(&question, "Close").await;
    beat(&ann, &bob, 16).await;
    beat(&ann, &cat, 16).await;
    let (podium, twice) = (admin.tap(&question, "Close").await, admin.tap(&question, "Close").await);
    world.restart(HOUR).await;
    beat(&cat, &bob, 16).await;
    let offered = ann.suggest("/leaderboard season:", "season").await;
    assert_eq!(offered.iter().map(|it| &it.label).collect::<Vec<_>>(), ["season 2, under way", "all time", "season 1"]);
    snapshot!(
        question,
        empty,
        podium,
        twice,
        ann.run("/leaderboard").await,
        ann.run("/leaderboard game:beast season:1").await,
        ann.run("/leaderboard game:beast season:ALL").await,
        ann.run("/leaderboard season:3").await,
        bob.run(&format!("/profile member:{ann}")).await,
    );
}
