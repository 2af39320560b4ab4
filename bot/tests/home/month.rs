//! A month in a server of twelve members, as its game room reads at the end.

use super::{Room, finish_puzzle};
use crate::base::kind::Kind;
use crate::base::time::HOUR;
use crate::features::learn::model::Try::{Right, Shown, Wrong};
use crate::tests::{CHANNEL, CheckedReply, beat};

const NAMES: [&str; 12] =
    ["Alexandra", "Jonas", "Priya", "Maya", "Tom", "王小明", "Kenji", "Sofia", "Omar", "Lena", "Ravi", "Zoe"];

/// Games are played in channel 11. The server is on holiday from day 13 to day 22.
#[tokio::test]
async fn a_month_leaves_one_panel_one_live_post_and_a_line_for_each_day_that_was_played() {
    let room = Room::new().await;
    let members = room.world.members(NAMES).map(|member| member.at(11));
    let mut random = fastrand::Rng::with_seed(22);
    for day in 1..=30 {
        room.pass(20 * HOUR).await;
        let is_holiday = (13..=22).contains(&day);
        for (rank, member) in members.iter().enumerate().filter(|_| !is_holiday) {
            for &kind in Kind::ALL {
                // The first members are the keenest.
                if random.usize(..rank + 2) == 0 {
                    let tries =
                        [&[Right, Right, Right][..], &[Right, Wrong, Right, Right], &[Wrong, Shown, Right, Right]];
                    finish_puzzle(member, kind, tries[random.usize(..3)], random.u8(..4) > 0).await;
                }
            }
        }
        if !is_holiday {
            beat(&members[random.usize(..3)], &members[random.usize(3..6)], 16).await;
        }
        if day == 30 {
            members[3].run("/beast open").await;
            members[0].run("/tournament create game:beast name:Cup starts:20:00").await.board();
            members[1].run("/tournament join").await;
        }
        room.pass(4 * HOUR).await;
    }

    assert!(room.world.posts().await.iter().all(|(channel, _)| *channel != CHANNEL));
    let channel: Vec<CheckedReply> = room.channels.containing("");
    assert_eq!(channel.iter().filter(|message| message.text().lines().count() > 1).count(), 2);
    assert_eq!((room.sent_posts().len(), room.posts().len()), (27, 20));
    insta::assert_snapshot!(channel.iter().map(CheckedReply::to_string).collect::<String>());
}
