//! The reminder before each night of a series, and the role that a signup pings.

use super::*;

/// A series whose first night everybody has played.
async fn after_a_night<const N: usize>(names: [&str; N]) -> (Arc<World>, [Person; N]) {
    let world = World::new().await;
    let players = world.members(names);
    create_series(&players[0], "").await.board();
    hold_night(&players, 1).await;
    new_posts(&world).await;
    (world, players)
}

#[tokio::test]
async fn last_times_players_are_reminded_once_and_can_stop_that() {
    let (world, players) = after_a_night(["Ann", "Bob", "Cat", "Dan"]).await;
    let [_, bob, cat, dan] = &players;
    dan.run("/tournament join").await.board();
    pass_until(&world, 2, DAY + MINUTE).await;
    assert!(new_posts(&world).await.is_empty());
    world.pass(MINUTE).await;
    let reminder = new_posts(&world).await.remove(0);
    assert_eq!(reminder.screen().pings, [bob.id(), cat.id()], "Ann and Dan have entered");
    world.restart(HOUR).await;
    world.pass(HOUR).await;
    assert!(new_posts(&world).await.is_empty());
    let (joined, stopped) = (bob.tap(&reminder, "Join").await, cat.tap(&reminder, "Stop").await);

    hold_night(&players, 2).await;
    new_posts(&world).await;
    pass_until(&world, 3, DAY).await;
    assert_eq!(pinged(&world).await, [dan.id(), bob.id()]);
    let resumed = cat.tap(&stopped, "Remind me").await;

    hold_night(&players, 3).await;
    new_posts(&world).await;
    pass_until(&world, 4, DAY).await;
    assert!(pinged(&world).await.contains(&cat.id()));
    snapshot!(reminder, joined, stopped, resumed);
}

#[tokio::test]
async fn a_reminder_names_nobody_who_is_muted_banned_erased_removed_or_has_blocked_the_host() {
    let names = ["Ann", "Bob", "Muted", "Blocker", "Banned", "Erased", "Removed", "Stopped"];
    let (world, [ann, bob, muted, blocker, banned, erased, removed, stopped]) = after_a_night(names).await;
    muted.run("/preferences notifications:false").await;
    blocker.run(&format!("/preferences block:{ann}")).await;
    ann.with_role(Role::Admin).run(&format!("/table ban member:{banned}")).await;
    let details = stopped.tap(&stopped.run("/tournament standings").await, "How it works").await;
    for member in [&stopped, &erased] {
        member.tap(&details, "Stop reminding").await;
    }
    erased.tap(&erased.run("/forget").await, "Erase").await;
    removed.run("/tournament join").await.board();
    ann.run(&format!("/tournament remove member:{removed}")).await;

    pass_until(&world, 2, DAY).await;
    let reminder = new_posts(&world).await.remove(0);
    assert_eq!(reminder.screen().pings, [bob.id()]);
    assert_eq!(reminder.text().matches("<@").count(), 1, "{reminder}");
    assert!(!world.dump().await.contains(&format!("|{erased}|")));
}

#[tokio::test]
async fn after_an_outage_the_reminder_comes_with_check_in() {
    let (world, [ann, bob, cat, dan]) = after_a_night(["Ann", "Bob", "Cat", "Dan"]).await;
    world.restart(7 * DAY + HOUR).await;
    world.pass(MINUTE).await;
    let closes = numbered(&world, 2).await.unwrap().starts_at().unwrap();
    let posts = new_posts(&world).await;
    assert_eq!(posts[0].screen().pings, [ann.id()]);
    assert_eq!(posts[1].screen().pings, [bob.id(), cat.id(), dan.id()]);
    assert!(posts[1].text().contains(&closes.0.to_string()), "{}", posts[1]);
}

#[tokio::test]
async fn moving_a_series_again_and_again_reminds_once_a_day() {
    let (world, [ann, bob, ..]) = after_a_night(["Ann", "Bob", "Cat", "Dan"]).await;
    // Each signup ends with too few, and opens the next.
    for _ in 0..2 {
        for starts in ["in 5 hours", "in 3 days", "in 2 minutes"] {
            move_to(&ann, starts).await.board();
            world.pass(MINUTE).await;
        }
        world.pass(MINUTE).await;
    }
    assert!(numbered(&world, 4).await.unwrap().is_gathering());
    assert_eq!(pinged(&world).await.iter().filter(|&&member| member == bob.id()).count(), 1);
}

#[tokio::test]
async fn a_role_is_pinged_once_for_each_signup() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let host = players[0].with_role(Role::Moderator);
    create_series(&host, "role:7").await.board();
    let announcement = new_posts(&world).await.remove(0);
    world.pass(2 * HOUR).await;
    for line in ["edit role:7", "edit role:8", "edit role:7 starts:21:00"] {
        host.run(&format!("/tournament {line}")).await.board();
    }
    hold_night(&players, 1).await;
    assert_eq!(role_pings(&world).await, 0);

    pass_until(&world, 2, DAY).await;
    let reminder = new_posts(&world).await.remove(0);
    let signup = host.run("/tournament skip").await;
    let details = host.tap(&signup, "How it works").await;
    assert!(!players[1].tap(&signup, "How it works").await.text().contains("<@&"));
    assert!(players[1].tap(&details, "Stop pinging").await.private().contains("Only the"));
    hold_night(&players, 2).await;
    assert_eq!(role_pings(&world).await, 0);

    let next = host.run("/tournament edit name:Next").await;
    let cleared = host.tap(&host.tap(&next, "How it works").await, "Stop pinging").await;
    hold_night(&players, 3).await;
    assert_eq!(role_pings(&world).await, 0);
    snapshot!(announcement, reminder, details, cleared);
}

#[tokio::test]
async fn signups_that_are_created_over_and_over_ping_a_role_once_an_hour() {
    let world = World::new().await;
    let moderators = world.members(["Ann", "Bob"]).map(|member| member.with_role(Role::Moderator));
    for _ in 0..2 {
        for moderator in moderators.iter().cycle().take(4) {
            create(moderator, "game:hare role:7", &[]).await.board();
            confirm(moderator, "/tournament cancel").await;
        }
        assert_eq!(role_pings(&world).await, 1);
        world.pass(HOUR).await;
    }
}
