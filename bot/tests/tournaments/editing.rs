//! `/tournament edit` and `/tournament skip`. The tests begin on a Friday at 08:00 UTC.

use super::*;
use crate::base::time::WallTime;
use crate::features::tournament::model::Format;
use crate::table::{First, Pace};

const FRIDAY_20_00: WallTime = WallTime(1_800_043_200);

async fn start_of(world: &Arc<World>, id: i64) -> Option<WallTime> {
    numbered(world, id).await?.plan.starts
}

#[tokio::test]
async fn an_edit_keeps_the_entrants_and_changes_the_series_from_then_on() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let [ann, bob, cat, dan] = &players;
    create_series(ann, "").await;
    join(&players[1..]).await;
    ann.run("/tournament edit name:Weekend pace:casual").await.board();
    assert!(new_posts(&world).await.is_empty(), "the time is the same");

    let signup = move_to(ann, "sat 20:00").await;
    let notice = new_posts(&world).await.remove(0);
    assert_eq!(notice.screen().pings, [bob.id(), cat.id(), dan.id()]);
    let left = dan.tap(&notice, "Leave").await;
    assert_eq!(stored(&world).await.entrants.len(), 3);
    world.restart(MINUTE).await;
    hold_night(&players, 1).await;
    let next = numbered(&world, 2).await.unwrap();
    assert_eq!((next.plan.name.as_deref(), next.terms.pace), (Some("Weekend"), Pace::Casual));
    assert_eq!(next.plan.starts, Some(FRIDAY_20_00 + 8 * DAY));

    ann.run("/tournament edit repeat:never").await.board();
    hold_night(&players, 2).await;
    assert_eq!(numbered(&world, 3).await, None);
    assert!(all_told(&world).await.contains("after 2 nights"));
    snapshot!(signup, notice, left);
}

#[tokio::test]
async fn a_single_signup_can_get_another_format_a_time_and_a_series() {
    let world = World::new().await;
    let ann = world.member("Ann");
    create(&ann, "game:hare rounds:2", &[]).await.board();
    ann.run("/tournament edit format:heats starts:20:00 repeat:weekly").await.board();
    let edited = stored(&world).await;
    assert_eq!((edited.format, edited.terms.first, edited.plan.rounds), (Format::Heats, First::Lot, None));
    assert_eq!(edited.phase, Phase::Signup { expires: None });
    ann.run("/tournament skip").await.board();
    assert_eq!(start_of(&world, 1).await, Some(FRIDAY_20_00 + 7 * DAY));
}

#[tokio::test]
async fn a_skip_during_check_in_keeps_the_entrants_who_must_check_in_again() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    create_series(&players[0], "").await;
    pass_until(&world, 1, CHECK_IN).await;
    join(&players).await;
    new_posts(&world).await;
    let question = players[0].run("/tournament cancel").await;
    let skipped = players[0].tap(&question, "Skip").await;
    assert_eq!(pinged(&world).await, [players[1].id(), players[2].id()]);
    assert_eq!(start_of(&world, 1).await, Some(FRIDAY_20_00 + 7 * DAY));

    world.pass(DAY).await;
    assert!(new_posts(&world).await.is_empty());
    pass_until(&world, 1, CHECK_IN).await;
    assert_eq!(pinged(&world).await.len(), 3);
    assert_eq!(stored(&world).await.starters().count(), 0);
    snapshot!(question, skipped);
}

#[tokio::test]
async fn a_short_delay_keeps_those_who_have_checked_in() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    create_series(&players[0], "").await;
    pass_until(&world, 1, 10 * MINUTE).await;
    join(&players).await;
    world.pass(9 * MINUTE).await;
    move_to(&players[0], "in 10 minutes").await.board();
    world.pass(9 * MINUTE).await;
    assert!(stored(&world).await.is_checking_in());
    world.pass(MINUTE).await;
    assert_eq!(ranking(&world).await.len(), 3);
}

#[tokio::test]
async fn every_entrant_of_a_large_field_hears_of_a_new_time_but_nobody_is_pestered() {
    let world = World::new().await;
    let players = [(); 16].map(|()| world.member("Player"));
    let [host, muted, blocker, entrant, ..] = &players;
    create_series(host, "").await;
    join(&players[1..]).await;
    muted.run("/preferences notifications:false").await;
    blocker.run(&format!("/preferences block:{host}")).await;
    host.run("/tournament skip").await.board();
    assert_eq!(pinged(&world).await, Vec::from_iter(players[3..].iter().map(Person::id)));

    for _ in 0..10 {
        move_to(host, "in 16 minutes").await.board();
        world.pass(MINUTE).await;
        for line in ["edit pace:slow", "edit pace:live"] {
            host.run(&format!("/tournament {line}")).await.board();
            world.pass(MINUTE).await;
        }
        host.run("/tournament skip").await.board();
    }
    let pings = pinged(&world).await;
    let count = |member: &Person| pings.iter().filter(|&&pinged| pinged == member.id()).count();
    // The hour's budget has two pings left, and every signup calls its entrants to check in once.
    assert_eq!([count(entrant), count(blocker), count(muted)], [3, 1, 0]);
}
