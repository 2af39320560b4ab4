//! The game room's screens and the settings panel fit a phone.

use super::{Room, finish_puzzle};
use crate::app::PlaceEvent;
use crate::base::kind::Kind;
use crate::base::time::{DAY, MINUTE};
use crate::features::learn::model::Try::{Right, Shown, Wrong};
use crate::tests::screen_heights::in_every_setting;
use crate::tests::{CHANNEL, SERVER, beat};

#[tokio::test]
async fn every_screen_of_the_game_room_is_in_view() {
    in_every_setting("home", async |players, tallest| {
        let (host, language) = (&players[0], players[0].language);
        let joined = PlaceEvent::ServerJoined { server: SERVER, channel: CHANNEL, language };
        host.world.app().await.report(joined).await.unwrap();
        tallest.page("welcome", &host.world.posts().await[0].1);

        let room = Room::of(host).await;
        tallest.page("empty panel", &room.panel());
        for (label, _) in room.panel().controls().into_iter().skip(1).take(2) {
            let kind = if room.panel().controls()[1].0 == label { "puzzles" } else { "tutorials" };
            tallest.page(kind, &host.tap(&room.panel(), &label).await);
        }

        for _ in 0..2 {
            for (number, player) in players.iter().enumerate() {
                let tries = [&[Right, Right, Right][..], &[Right, Wrong, Right, Right], &[Shown, Right, Right]];
                finish_puzzle(player, Kind::Beast, tries[number % 3], true).await;
                finish_puzzle(player, Kind::Hare, tries[number / 2], number > 2).await;
            }
            room.pass(MINUTE).await;
            room.posts().iter().for_each(|post| tallest.page("daily post", post));
            room.pass(DAY).await;
        }

        for rival in &players[1..4] {
            beat(host, rival, 16).await;
        }
        for (channel, player) in (11..).zip(players) {
            player.at(channel).run(if channel % 2 == 0 { "/beast open" } else { "/hare start" }).await.board();
        }
        host.run("/tournament create game:hare starts:20:00").await.board();
        room.pass(MINUTE).await;
        tallest.page("panel", &room.panel());

        let settings = room.admin.run("/settings allow:10 threads:true").await;
        tallest.page("settings", &settings);
        for group in ["home", "channels", "games", "tournaments", "language"] {
            tallest.page(group, &room.admin.tap(&settings, group).await);
        }
    })
    .await;
}
