//! Take-backs, time reserves, absences, pings and the endings of a game in play.

mod away;
mod duel_endings;
mod pings;
mod take_backs;
mod takeovers;
mod time_reserves;

use std::time::Duration;

use super::*;
use crate::base::ids::MemberId;
use crate::base::time::DAY;

const SECOND: Duration = Duration::from_secs(1);

/// Taps a square of a duel's board as it is now.
async fn tap_square(player: &Person, board: &CheckedReply, square: &str) -> CheckedReply {
    player.tap(&player.world.refreshed(board).await, square).await
}

/// Taps a button under More.
async fn under_more(player: &Person, board: &CheckedReply, label: &str) -> CheckedReply {
    let more = player.tap(&player.world.refreshed(board).await, "More").await;
    player.tap(&more, label).await
}

fn has_button(seen: &CheckedReply, label: &str) -> bool {
    seen.controls().iter().any(|(name, _)| name.starts_with(label))
}

/// Whom a board's latest change notifies, where it is shown by an edit.
fn pinged(seen: &CheckedReply) -> Vec<MemberId> {
    let board = seen.board();
    board.ping.iter().filter(|_| board.ping_version == board.version).flat_map(|line| line.pings.clone()).collect()
}

/// Whom the changes outside any reply have notified.
async fn pinged_since(world: &World) -> Vec<MemberId> {
    world.changes().await.iter().flat_map(pinged).collect()
}
