//! Who may play with whom, and who may ping whom.

mod bans;
mod blocks;
mod pings;

use super::*;
use crate::base::ids::{MemberId, ServerId};
use crate::base::request::Role;

async fn challenge(host: &Person, opponent: &Person) -> CheckedReply {
    host.run(&format!("/beast duel opponent:{opponent}")).await
}

async fn erase(member: &Person) {
    member.tap(&member.run("/forget").await, "Erase").await;
    member.world.app().await.settle().await;
    assert!(!member.world.dump().await.contains(&format!("|{member}|")));
}

/// Whom the messages that wait to be sent would ping.
async fn pinged_by_posts(world: &World) -> Vec<MemberId> {
    world.posts().await.iter().flat_map(|(_, post)| post.screen().pings.clone()).collect()
}
