//! Moves that are chosen out of turn in a race.
//!
//! The track begins: 1 hare, 2 carrot, 3 hare, 4 "third place", 5 carrot, 6 hare, 7 flag, 8 "second place",
//! 9 "fourth place", 10 lettuce.

mod interruptions;
mod playing;
mod screens;

use super::{CheckedReply, Person, World};
use crate::base::ids::MemberId;

const QUEUE: &str = "Play on my turn";

/// Begins a race of `N` members, and returns its board and its players in turn order.
async fn race_of<const N: usize>(options: &str) -> (CheckedReply, [Person; N]) {
    let world = World::new().await;
    let members: [Person; N] = std::array::from_fn(|number| world.member(["Ann", "Bob", "Cat", "Dan"][number]));
    super::race(members.each_ref(), options).await
}

async fn run(player: &Person, steps: u8) -> CheckedReply {
    player.run(&format!("/hare move steps:{steps}")).await
}

async fn queue(player: &Person, steps: u8) -> CheckedReply {
    let queued = player.tap(&run(player, steps).await, QUEUE).await;
    assert!(queued.text().contains("Queued for your turn"), "{queued}");
    queued
}

async fn entries(player: &Person, board: &CheckedReply) -> Vec<String> {
    player.world.app().await.settle().await;
    player.world.table(board).await.record().moves
}

/// The line that notifies the awaited player.
fn ping(board: &CheckedReply) -> CheckedReply {
    CheckedReply::new(crate::base::reply::Reply::Public(board.board().ping.clone().unwrap()))
}

fn pinged(board: &CheckedReply) -> Vec<MemberId> {
    board.board().ping.iter().flat_map(|line| line.pings.clone()).collect()
}
