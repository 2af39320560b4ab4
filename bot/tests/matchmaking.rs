//! The screens of finding an opponent. `tests/discord/` has what they do.

use super::screen_heights::in_every_setting;
use super::*;

#[tokio::test]
async fn what_waits_is_listed_and_taken() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let nobody = cat.run("/play").await;
    cat.run("/preferences alerts:true").await;
    world.mark_shown(&ann.at(11).run("/play pace:live").await).await;
    let lobby = bob.run("/play game:hare").await;
    let again = bob.run("/play game:hare").await;
    let list = cat.run("/play").await;
    let (duel, race) = (cat.tap(&list, "1. Accept").await, cat.tap(&list, "2. Join").await);
    let [(_, alert), (_, call)] = <[_; 2]>::try_from(world.posts().await).unwrap();
    world.pass(2 * MINUTE).await;
    snapshot!(nobody, alert, again, list, duel, race, call, world.refreshed(&lobby).await, bob.run("/watch").await);
}

#[tokio::test]
async fn the_fullest_fit_a_phone() {
    in_every_setting("finding", async |[host, guest, others @ ..], tallest| {
        let world = &host.world;
        tallest.page("nobody waits", &host.run("/play").await);
        tallest.page("preferences", &guest.run("/preferences alerts:true").await);
        let lobby = host.run("/play game:hare").await;
        tallest.page("still waiting", &host.run("/play game:hare").await);
        for player in others {
            tallest.page("seated", &player.run("/play game:hare").await);
        }
        world.posts().await.iter().zip(["alert", "call"]).for_each(|((_, post), kind)| tallest.page(kind, post));
        world.pass(3 * MINUTE).await;
        tallest.page("lobby", &world.refreshed(&lobby).await);
        for (channel, other) in (20..28).zip(others.iter().cycle()) {
            world.mark_shown(&other.at(channel).run("/beast open").await).await;
            world.mark_shown(&duel(&host.at(channel), &guest.at(channel), "").await).await;
        }
        tallest.page("waiting", &guest.run("/play").await);
        tallest.page("watch", &guest.run("/watch").await);
        tallest.page("profile", &guest.run("/profile").await);
    })
    .await;
}
