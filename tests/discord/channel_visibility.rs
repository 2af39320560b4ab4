//! Nobody is told of, or seated in, a channel that they cannot see.

use menagerie_harness::{HOUR, MINUTE, Table, World, assert_has, assert_private};
use menagerie_standin::{Channel, Member, Message, Role};

use crate::world;

/// A channel that only one role can see, and two members who have it.
fn staff_room(world: &World) -> (Channel, Role, [Member; 2]) {
    let server = world.channel.server();
    let (room, role) = (server.channel("staff"), server.role("Staff"));
    room.hide_from(&server.everyone());
    room.show_to(&role);
    let members = ["Cat", "Dan"].map(|name| room.member(name).with_role(&role));
    (room, role, members)
}

fn names(message: &Message, channel: &Channel) -> bool {
    message.content.contains(&channel.id().to_string())
}

#[tokio::test]
async fn an_offer_is_listed_and_taken_only_by_those_who_see_it() {
    let mut world = world().await;
    let (room, role, [cat, dan]) = staff_room(&world);
    let (dan, secret) = (dan.at(&world.channel), world.channel.private_thread("secret"));
    cat.run("/beast open").await;
    cat.at(&room.thread("inner")).run("/beast open").await;
    cat.at(&secret).run("/hare start").await;
    for _ in 0..2 {
        assert_private(&world.ann.run("/play").await, "Nobody is waiting");
        world.restart().await;
    }
    assert!(!world.ann.run("/play game:hare").await.private);

    let list = dan.run("/play").await;
    assert!(names(&list, &room) && names(&list, &room.threads()[0]) && !names(&list, &secret), "{list}");
    dan.lose_role(&role);
    assert_private(&dan.tap(&list, "1. Accept").await, "no longer waiting");
    room.show_to(&world.channel.server().everyone());
    assert!(names(&dan.run("/play game:beast").await, &room));
}

#[tokio::test]
async fn watch_and_a_profile_link_only_to_what_can_be_seen() {
    let mut world = world().await;
    let (room, _, [cat, dan]) = staff_room(&world);
    let (open, hall) = (world.channel.server().channel("open"), world.channel.clone());
    assert_private(&world.ann.run("/watch").await, "No game");
    Table::duel(&cat, &dan, "").await;
    Table::duel(&world.bob.at(&open), &open.member("Eve"), "").await;
    world.settle().await;
    world.restart().await;

    let seen = |message: Message| (names(&message, &open), names(&message, &room));
    assert_eq!(seen(world.ann.run("/watch").await), (true, false));
    assert_eq!(seen(dan.at(&hall).run("/watch").await), (true, true));
    assert_eq!(seen(dan.at(&hall).run(&format!("/watch member:{cat}")).await), (false, true));
    assert_private(&world.ann.run(&format!("/watch member:{cat}")).await, "no game");

    assert_eq!(seen(world.ann.run(&format!("/profile member:{}", world.bob)).await), (true, false));
    let hidden = world.ann.run(&format!("/profile member:{cat}")).await;
    assert!(!names(&hidden, &room) && hidden.button("Watch their games").is_none(), "{hidden}");
    // Everybody in the hall reads this one.
    let public = dan.at(&hall).run(&format!("/profile member:{cat}")).await;
    assert_eq!(seen(public.clone()), (false, false));
    assert_eq!(seen(dan.tap(&public, "Watch their games").await), (false, true));
    assert_eq!(seen(world.ann.tap(&public, "Watch their games").await), (false, false));
}

#[tokio::test]
async fn an_alert_comes_when_asked_for_once_an_hour_and_stops_at_a_tap() {
    let mut world = world().await;
    let (ann, hosts) = (world.ann.clone(), world.members(4));
    assert_private(&ann.run("/preferences alerts:true").await, "looking for a game");
    hosts[0].run("/play game:beast").await;
    let alert = world.channel.wait_for(|message| message.pinged == [ann.id()]).await;
    assert_has(&alert.content, "**Player 1** is looking for a game");
    world.settle().await;
    world.restart().await;

    world.skip(55 * MINUTE).await;
    hosts[1].run("/hare start").await;
    world.skip(5 * MINUTE).await;
    assert_eq!((ann.pings(), world.bob.pings()), (1, 0));
    hosts[2].run("/beast open").await;
    world.settle().await;
    assert_eq!(ann.pings(), 2);

    assert!(ann.tap(&alert, "Stop alerts").await.private);
    world.skip(2 * HOUR).await;
    hosts[3].run("/beast open").await;
    world.settle().await;
    assert_eq!(ann.pings(), 2);
    assert_private(&ann.tap(&alert, "Play").await, "against **Player 1**");
}

#[tokio::test]
async fn an_alert_follows_the_roles_that_its_member_was_last_seen_with() {
    let mut world = world().await;
    let (room, role, [cat, dan]) = staff_room(&world);
    for member in [&world.ann, &cat, &dan] {
        member.run("/preferences alerts:true").await;
    }
    world.restart().await;
    cat.run("/beast open").await;
    world.settle().await;
    assert_eq!([&world.ann, &cat, &dan].map(Member::pings), [0, 0, 1]);

    dan.lose_role(&role);
    dan.at(&world.channel).run("/help").await;
    world.skip(2 * HOUR).await;
    cat.run("/hare start").await;
    world.channel.private_thread("secret").member("Eve").run("/beast open").await;
    world.settle().await;
    assert_eq!([&world.ann, &cat, &dan].map(Member::pings), [0, 0, 1]);
    assert_eq!(room.messages().len(), 3);
}
