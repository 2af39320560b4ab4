//! The home panel.

use std::time::Duration;

use super::{Room, finish_puzzle};
use crate::app::PlaceEvent;
use crate::base::ids::ChannelId;
use crate::base::kind::Kind;
use crate::base::request::{Permission, Role};
use crate::base::time::{DAY, HOUR, MINUTE};
use crate::features::home::publisher::PublishError;
use crate::features::home::queries;
use crate::features::learn::model::Try;
use crate::tests::{CHANNEL, Person, SERVER, World, beat, duel, snapshot};

const NONE: [&str; 0] = [];

#[tokio::test]
async fn choosing_a_home_posts_one_pinned_panel_whose_buttons_answer_in_private() {
    let room = Room::new().await;
    assert_eq!(room.channels.take_requests(), ["send", "pin"]);
    assert!(room.channels.state().messages[0].is_pinned);

    let (ann, panel) = (room.world.member("Ann"), room.panel());
    assert_eq!(ann.tap(&panel, "Play").await.private(), ann.run("/play").await.private());
    assert_eq!(ann.tap(&panel, "My games").await.private(), ann.run("/games").await.private());
    assert!(ann.tap(&panel, "Leaderboard").await.private().contains("eaderboard"));
    let (puzzles, tutorials) = (ann.tap(&panel, "Puzzle").await, ann.tap(&panel, "Learn").await);
    assert_eq!(ann.tap(&tutorials, "Beast").await.text(), ann.run("/beast tutorial").await.text());
    assert_eq!(ann.tap(&puzzles, "Beast").await.text(), ann.run("/beast puzzle").await.text());
    snapshot!(panel, puzzles, tutorials);
}

#[tokio::test]
async fn the_panel_is_edited_at_most_once_a_minute_and_only_for_a_change() {
    let room = Room::new().await;
    let [ann, bob] = room.world.members(["Ann", "Bob"]);
    room.channels.take_requests();
    ann.run("/hare start").await;
    room.pass(Duration::from_secs(59)).await;
    assert_eq!(room.channels.take_requests(), NONE);
    room.pass(Duration::from_secs(1)).await;
    assert!(room.panel().text().contains("**Ann** wants to race"), "{}", room.panel());

    bob.run("/hare join").await;
    room.pass(MINUTE).await;
    assert!(room.panel().text().contains("**Ann** and 1 more"), "{}", room.panel());
    assert_eq!(room.channels.take_requests(), ["edit", "edit"]);

    // Neither a challenge to one member nor a restart shows on the panel.
    duel(&ann, &bob, "").await;
    room.world.restart(MINUTE).await;
    room.pass(MINUTE).await;
    assert_eq!(room.channels.take_requests(), NONE);

    ann.run("/hare begin").await;
    room.pass(MINUTE).await;
    assert!(room.panel().text().contains("Nobody is waiting"), "{}", room.panel());
}

#[tokio::test]
async fn a_move_is_no_change_to_a_home() {
    let room = Room::new().await;
    let [ann, bob] = room.world.members(["Ann", "Bob"]);
    duel(&ann, &bob, "").await;
    let changes =
        async || queries::home(&mut room.world.app().await.begin().db, SERVER).await.unwrap().unwrap().changes;
    let before = changes().await;
    ann.run("/beast flip square:a1").await.board();
    bob.run("/beast flip square:a2").await.board();
    assert_eq!(changes().await, before);
}

#[tokio::test]
async fn a_server_with_no_home_gets_nothing() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let room = Room { world, admin: ann.with_role(Role::Admin), channels: Default::default() };
    room.admin.run("/settings pace:slow").await;
    beat(&ann, &bob, 16).await;
    room.pass(2 * DAY).await;
    assert_eq!(room.channels.take_requests(), NONE);
    assert_eq!(queries::home(&mut room.world.app().await.begin().db, SERVER).await.unwrap(), None);
}

#[tokio::test]
async fn the_panel_shows_nothing_from_a_channel_that_some_readers_cannot_see() {
    let room = Room::new().await;
    let ann = room.world.member("Ann").at(11);
    ann.run("/beast open").await;
    ann.run("/tournament create game:hare name:Cup starts:20:00").await.board();
    room.pass(MINUTE).await;
    let open = room.panel();
    assert!(open.text().contains("Ann") && open.text().contains("Cup"), "{open}");

    room.channels.state().hidden = vec![ChannelId(11)];
    room.world.app().await.report(PlaceEvent::PermissionsChanged(SERVER)).await.unwrap();
    room.pass(MINUTE).await;
    assert!(["Ann", "Cup", "<#11>"].iter().all(|secret| !room.panel().text().contains(secret)), "{}", room.panel());
}

#[tokio::test]
async fn the_next_game_night_follows_an_edit_and_a_skip() {
    let room = Room::new().await;
    let ann = room.world.member("Ann");
    let steps = [
        ("create game:hare name:Cup starts:20:00 repeat:weekly", "**Cup** starts <t:1800043200"),
        ("edit name:Trophy", "**Trophy** starts <t:1800043200"),
        ("edit starts:21:00", "**Trophy** starts <t:1800046800"),
        ("skip", "**Trophy** starts <t:1800651600"),
    ];
    for (command, shown) in steps {
        ann.run(&format!("/tournament {command}")).await.board();
        room.pass(MINUTE).await;
        assert!(room.panel().text().contains(shown), "{}", room.panel());
    }
}

#[tokio::test]
async fn the_leaders_follow_results_names_exclusions_erasure_and_seasons() {
    let room = Room::new().await;
    let [mut ann, bob, cat] = room.world.members(["Ann", "Bob", "Cat"]);
    let names = async |name: &str| {
        room.pass(MINUTE).await;
        room.panel().text().contains(name)
    };
    beat(&ann, &bob, 16).await;
    beat(&ann, &cat, 16).await;
    assert!(names("Ann").await);

    room.admin.run(&format!("/table exclude member:{ann}")).await;
    assert!(!names("Ann").await);
    room.admin.run(&format!("/table include member:{ann}")).await;
    assert!(names("Ann").await);

    ann.member.name = "Anna".to_owned();
    ann.run("/games").await;
    assert!(names("Anna").await);
    ann.tap(&ann.run("/forget").await, "Erase").await;
    assert!(!names("Anna").await && names("Bob").await);

    let question = room.admin.tap(&room.admin.run("/settings").await, "Close").await;
    room.admin.tap(&question, "Close").await;
    assert!(!names("Bob").await);
}

#[tokio::test]
async fn a_home_is_moved_and_turned_off() {
    let room = Room::new().await;
    room.pass(DAY).await;
    finish_puzzle(&room.admin, Kind::Hare, &[Try::Right], true).await;
    let settings = room.admin.run("/settings home:11").await;
    room.update().await;
    let standing: Vec<_> = room.channels.state().messages.iter().map(|it| (it.at.channel, it.is_pinned)).collect();
    assert_eq!(standing, [(CHANNEL, false), (ChannelId(11), true)]);
    assert!(room.post().controls().is_empty(), "{}", room.post());

    let page = room.admin.tap(&settings, "home").await;
    assert!(room.admin.with_role(Role::Moderator).tap(&page, "Turn off").await.private().contains("Manage Server"));
    room.admin.tap(&page, "Turn off").await;
    room.update().await;
    assert!(room.channels.containing("🎲").is_empty());
    room.channels.take_requests();
    room.pass(DAY).await;
    assert_eq!(room.channels.take_requests(), NONE);
}

#[tokio::test]
async fn a_deleted_panel_comes_back() {
    let room = Room::new().await;
    room.channels.state().messages.clear();
    room.admin.run("/beast open").await;
    room.pass(MINUTE).await;
    room.panel();

    room.channels.state().messages.clear();
    room.admin.run("/settings home:10").await;
    room.pass(MINUTE).await;
    assert!(room.channels.state().messages[0].is_pinned);
}

#[tokio::test]
async fn a_deleted_or_unreachable_channel_ends_the_home_and_the_admin_is_told() {
    for is_deleted in [true, false] {
        let room = Room::new().await;
        room.channels.state().failure = Some(PublishError::ChannelLost);
        if is_deleted {
            room.world.app().await.report(PlaceEvent::ChannelGone(CHANNEL)).await.unwrap();
        }
        room.pass(DAY).await;
        room.pass(MINUTE).await;
        let settings = room.admin.at(11).run("/settings").await;
        assert!(settings.text().contains("<#10> has ended"), "{settings}");

        room.channels.take_requests();
        room.pass(DAY).await;
        assert_eq!(room.channels.take_requests(), NONE);
    }
}

#[tokio::test]
async fn a_thread_or_a_channel_without_the_permission_is_refused() {
    let admin = World::new().await.member("Ann").with_role(Role::Admin);
    let in_thread = Person { parent: Some(ChannelId(11)), ..admin.clone() };
    assert!(in_thread.run("/settings home:10").await.private().contains("Choose a text channel"));
    let muted = Person { missing_permissions: vec![Permission::SendMessages], ..admin.clone() };
    assert!(muted.run("/settings home:10").await.private().contains("Send Messages"));
    assert!(admin.run("/settings").await.text().contains("Game room: **none**"));
}

#[tokio::test]
async fn a_server_that_has_lost_the_bot_waits_for_its_return() {
    let room = Room::new().await;
    let app = room.world.app().await;
    app.report(PlaceEvent::ServerGone(SERVER)).await.unwrap();
    room.channels.take_requests();
    room.pass(DAY).await;
    assert_eq!(room.channels.take_requests(), NONE);

    app.report(PlaceEvent::ServerPresent(SERVER)).await.unwrap();
    room.pass(HOUR).await;
    assert_eq!(room.posts().len(), 1);
}

#[tokio::test]
async fn a_round_takes_only_a_few_homes_and_a_damaged_one_holds_up_no_other() {
    let room = Room::new().await;
    room.world.tamper("UPDATE homes SET messages = '[', changes = changes + 1, rests_until = -1").await;
    for server in 2..17 {
        Person { server: crate::base::ids::ServerId(server), ..room.admin.at(server * 100) }
            .run(&format!("/settings home:{}", server * 100))
            .await;
    }
    let mut panels = Vec::new();
    for _ in 0..3 {
        room.update().await;
        panels.push(room.channels.containing("🎲").len());
    }
    assert_eq!(panels, [10, 16, 16]);
}
