//! Arriving in a server, and its game room.

use menagerie_harness::{DAY, HOUR, MINUTE, World, assert_has, assert_private};
use menagerie_standin::{Channel, Fault, Member, Message, Permission, Route};

use crate::world;

fn admin_in(channel: &Channel) -> Member {
    channel.member("Admin").with_permission(Permission::ManageServer)
}

/// Makes a new channel the game room.
async fn game_room(world: &World) -> Channel {
    let room = world.channel.server().channel("game-room");
    admin_in(&world.channel).run(&format!("/settings home:{}", room.id())).await;
    world.settle().await;
    room
}

fn public(channel: &Channel) -> Vec<Message> {
    channel.messages().into_iter().filter(|message| !message.private).collect()
}

#[tokio::test]
async fn only_a_new_server_is_welcomed_and_its_admin_chooses_the_game_room_by_taps() {
    let mut world = world().await;
    let general = world.discord.server_with_system_channel("New");
    world.catch_up().await;
    let [welcome] = &public(&general)[..] else { panic!("{:?}", public(&general)) };

    general.server().announce_outage();
    general.server().announce_return();
    world.catch_up().await;
    world.restart().await;
    world.catch_up().await;
    assert_eq!(public(&general).len(), 1);

    assert_private(&general.member("Cat").tap(welcome, "Choose a game room").await, "Manage Server");
    let (admin, room) = (admin_in(&general), general.server().channel("game-room"));
    room.allow(Permission::PinMessages);
    let page = admin.tap(welcome, "Choose a game room").await;
    assert_has(&admin.select_channel(&page, &room).await.content, &format!("<#{}>", room.id()));
    world.settle().await;
    let [panel] = &public(&room)[..] else { panic!("{:?}", public(&room)) };
    assert!(panel.pinned);
    assert_private(&admin.at(&room).tap(panel, "Play").await, "Nobody is waiting");
}

#[tokio::test]
async fn the_panel_follows_who_can_see_an_offer() {
    let mut world = world().await;
    let room = game_room(&world).await;
    world.ann.run("/beast open").await;
    world.skip(MINUTE).await;
    assert_has(&public(&room)[0].content, "**Ann** is waiting");
    assert!(!public(&room)[0].pinned);

    world.channel.hide_from(&world.channel.server().everyone());
    world.catch_up().await;
    world.skip(MINUTE).await;
    assert_has(&public(&room)[0].content, "Nobody is waiting");
    assert_eq!(world.discord.counters().calls_to(Route::PinMessage), 1);
}

#[tokio::test]
async fn a_day_gets_one_silent_post_across_a_failure_and_a_restart() {
    let mut world = world().await;
    let room = game_room(&world).await;

    world.discord.inject(Route::SendMessage, Fault::Error { status: 502, code: 0 }, 1);
    world.skip(DAY).await;
    // A test that runs just after midnight is still ahead of the post.
    if public(&room).len() == 1 {
        world.skip(HOUR / 2).await;
    }
    world.restart().await;
    world.catch_up().await;
    let [_, post] = &public(&room)[..] else { panic!("{:?}", public(&room)) };
    assert!(post.pinged.is_empty() && post.button("Duel puzzle").is_some(), "{post}");
}

#[tokio::test]
async fn a_channel_that_is_deleted_or_shuts_the_bot_out_ends_the_game_room() {
    let mut world = world().await;
    let admin = admin_in(&world.channel);
    game_room(&world).await.delete();
    world.catch_up().await;
    assert_has(&admin.run("/settings").await.content, "has ended");

    let room = game_room(&world).await;
    assert!(!admin.run("/settings").await.content.contains("has ended"));
    room.deny(Permission::SendMessages);
    world.skip(2 * DAY).await;
    world.skip(HOUR).await;
    assert_has(&admin.run("/settings").await.content, "has ended");
    assert_eq!(public(&room), []);
}

#[tokio::test]
async fn the_presence_names_play_and_a_members_menu_challenges_them_and_shows_their_profile() {
    let world = world().await;
    assert_has(world.discord.presence()["activities"][0]["state"].as_str().unwrap(), "/play");

    assert_has(&world.ann.run_on("Profile", &world.bob).await.content, "Bob");
    let challenge = world.ann.run_on("Challenge", &world.bob).await;
    assert_eq!(challenge.pinged, [world.bob.id()]);
    assert!(challenge.button("Accept").is_some(), "{challenge}");
    assert!(world.ann.run_on("Challenge", &world.ann).await.private);
}
