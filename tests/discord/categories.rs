//! `/settings allow:` with a category.

use menagerie_harness::World;
use menagerie_standin::{Channel, Permission};

use crate::world;

async fn may_start(place: &Channel) -> bool {
    place.member("Cat").run("/beast open").await.button("Accept").is_some()
}

async fn assert_only_inside(world: &World, inside: &Channel, outside: &Channel) {
    assert!(may_start(inside).await && may_start(&inside.thread("inside")).await);
    assert!(!may_start(outside).await && !may_start(&outside.thread("outside")).await);
    assert!(!may_start(&world.channel).await);
}

#[tokio::test]
async fn an_allowed_category_allows_its_channels_and_their_threads_as_they_come_and_go() {
    let mut world = world().await;
    let server = world.channel.server();
    let (category, first, second) = (server.category("Games"), server.channel("first"), server.channel("second"));
    first.move_to(Some(&category));
    second.move_to(Some(&server.category("Talk")));
    world.ann.clone().with_permission(Permission::ManageServer).run(&format!("/settings allow:{category}")).await;
    assert_only_inside(&world, &first, &second).await;

    first.move_to(None);
    second.move_to(Some(&category));
    assert_only_inside(&world, &second, &first).await;
    world.restart().await;
    assert_only_inside(&world, &second, &first).await;
}
