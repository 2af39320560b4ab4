//! Who is listed where, and what a profile says.

use super::race_in_order;
use crate::base::kind::Kind;
use crate::base::request::{Permission, Role};
use crate::base::time::{DAY, HOUR};
use crate::features::ratings;
use crate::features::ratings::model::{ALL_TIME, Leaderboard};
use crate::tests::{Person, SERVER, World, beat, resign, snapshot};

/// Ann and Bob are established, and Cat has more points than either from one game.
async fn league() -> [Person; 4] {
    let [ann, bob, cat, dan] = World::new().await.members(["Ann", "Bob", "Cat", "Dan"]);
    for _ in 0..5 {
        beat(&ann, &bob, 2).await;
    }
    beat(&cat, &dan, 16).await;
    [ann, bob, cat, dan]
}

/// The names on the all-time leaderboard, whose ranks and size must agree with the list however they are asked for.
async fn listed(anybody: &Person) -> Vec<String> {
    let (mut db, leaderboard) =
        (anybody.world.app().await.begin().db, Leaderboard { server: SERVER, kind: Kind::Beast, season: ALL_TIME });
    let standings = ratings::queries::standings(&mut db, leaderboard, 0, 100).await.unwrap();
    assert_eq!(ratings::queries::leaderboard_size(&mut db, leaderboard).await.unwrap(), standings.len() as i64);
    for (above, standing) in (0..).zip(&standings) {
        assert_eq!(standing.rank, above + 1);
        assert_eq!(
            ratings::queries::standing(&mut db, leaderboard, standing.member).await.unwrap().as_ref(),
            Some(standing)
        );
        assert_eq!(ratings::queries::standings(&mut db, leaderboard, above, 1).await.unwrap().first(), Some(standing));
    }
    standings.into_iter().map(|standing| standing.name).collect()
}

#[tokio::test]
async fn provisional_ratings_come_last_and_take_no_medal() {
    let [ann, _, cat, _] = league().await;
    assert_eq!(listed(&ann).await, ["Ann", "Bob", "Cat", "Dan"]);
    let admin = ann.with_role(Role::Admin);
    let podium = admin.tap(&admin.tap(&admin.run("/settings").await, "Close").await, "Close").await;
    snapshot!(cat.run("/leaderboard game:beast season:1").await, podium);
    assert!(ann.run("/profile").await.text().contains('🥇') && !cat.run("/profile").await.text().contains('🥉'));

    admin.tap(&admin.run("/table void number:1").await, "Void").await;
    assert_eq!(listed(&ann).await[0], "Cat");
    assert!(!ann.run("/profile").await.text().contains('🥇'));
}

#[tokio::test]
async fn a_season_that_an_earlier_release_closed_keeps_its_medals() {
    let folder = tempfile::tempdir().unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-4.sqlite");
    std::fs::copy(released, folder.path().join("menagerie.db")).unwrap();
    let ann = World::in_folder(folder).await.member("Ann");
    let closed = ann.run("/leaderboard game:beast season:1").await;
    assert!(closed.text().contains("🥇 Ann · **1138** · 1 game"), "{closed}");
    assert!(ann.run("/profile").await.text().contains('🥇'));
    for open in ["game:beast season:all", "game:hare season:2"] {
        let open = ann.run(&format!("/leaderboard {open}")).await;
        assert!(open.text().contains("`#1` ") && !open.text().contains('🥇'), "{open}");
    }
}

#[tokio::test]
async fn a_moderator_takes_a_member_off_the_standings_and_puts_them_back() {
    let [ann, bob, cat, dan] = league().await;
    let (moderator, admin) = (dan.with_role(Role::Moderator), dan.with_role(Role::Admin));
    admin.tap(&admin.tap(&admin.run("/settings").await, "Close").await, "Close").await;
    assert!(bob.run(&format!("/table exclude member:{ann}")).await.private().contains("Manage Messages"));
    let done = moderator.run(&format!("/table exclude member:{ann}")).await;
    ann.world.restart(HOUR).await;
    assert_eq!(listed(&ann).await, ["Bob", "Cat", "Dan"]);
    assert!(bob.run("/profile").await.text().contains('🥇'));
    assert!(admin.run("/settings").await.text().contains("Off the standings: <@101>"));
    let (leaderboard, profile) = (ann.run("/leaderboard game:beast season:1").await, ann.run("/profile").await);

    beat(&ann, &cat, 16).await;
    assert!(!listed(&ann).await.contains(&"Ann".to_owned()));
    assert!(bob.tap(&done, "Put").await.private().contains("Manage Messages"));
    let back = moderator.tap(&done, "Put").await;
    assert_eq!(listed(&ann).await[..2], ["Ann", "Bob"]);
    assert!(ann.run("/profile").await.text().contains('🥇'));
    snapshot!(done, leaderboard, profile, back, moderator.run(&format!("/table include member:{ann}")).await);

    moderator.run(&format!("/table exclude member:{bob}")).await;
    bob.tap(&bob.run("/forget").await, "Erase").await;
    assert_eq!(listed(&ann).await.len(), 3);
    assert!(!ann.world.dump().await.contains("|102|"));
}

#[tokio::test]
async fn a_race_profile_shows_places_and_a_computers_whole_name() {
    let players = World::new().await.members(["Ann", "Bob", "Cat", "Dan"]);
    race_in_order(players.each_ref()).await;
    race_in_order(players.each_ref()).await;
    let second = &players[1];
    second.run("/beast computer level:matched first:challenger").await;
    resign(second, "beast").await;
    let profile = second.run("/profile").await;
    assert!(profile.text().contains("2nd ×2") && !profile.text().contains("lost 2"), "{profile}");
    assert!(profile.text().contains("Computer (matched)"), "{profile}");
    snapshot!(profile);
}

#[tokio::test]
async fn members_who_have_stopped_playing_come_last_and_return_with_one_game() {
    let [ann, bob, cat, dan] = league().await;
    ann.world.pass(800 * DAY).await;
    assert!(ann.run("/leaderboard").await.text().contains("🥇 Ann"), "nobody has played on without her");

    beat(&cat, &dan, 16).await;
    assert_eq!(listed(&ann).await, ["Cat", "Dan", "Ann", "Bob"]);
    let (season, profile) = (ann.run("/leaderboard game:beast").await, ann.run("/profile").await);
    beat(&ann, &dan, 2).await;
    assert_eq!(listed(&bob).await, ["Ann", "Cat", "Dan", "Bob"]);
    snapshot!(season, profile);
}

#[tokio::test]
async fn a_closed_season_keeps_its_medals_when_its_winners_stop_playing() {
    let [ann, _, cat, dan] = league().await;
    let admin = ann.with_role(Role::Admin);
    admin.tap(&admin.tap(&admin.run("/settings").await, "Close").await, "Close").await;
    ann.world.pass(800 * DAY).await;
    beat(&cat, &dan, 2).await;
    assert!(ann.run("/leaderboard game:beast season:1").await.text().contains("🥇 Ann"));
}

#[tokio::test]
async fn a_profile_charts_each_rating_where_files_can_be_sent() {
    let [ann, bob, cat, _] = league().await;
    assert!(cat.run("/profile").await.screen().files.is_empty(), "one game makes no curve");
    beat(&cat, &ann, 16).await;
    beat(&ann, &bob, 16).await;
    let duels = ann.run("/profile").await;
    race_in_order([&ann, &bob]).await;
    race_in_order([&bob, &ann]).await;
    let both = ann.run("/profile").await;

    let last = crate::tests::points(&ann).await.unwrap();
    let description = both.screen().files[0].description.clone().unwrap();
    assert!(description.contains(&format!("from 1000 to {last} over 7 rated games")), "{description}");
    assert_eq!(description.lines().count(), 2);
    crate::discord::gallery::check("profile", [("duels", duels.screen()), ("both games", both.screen())]);

    let without_files = Person { missing_permissions: vec![Permission::AttachFiles], ..ann };
    assert!(without_files.run("/profile").await.screen().files.is_empty());
}
