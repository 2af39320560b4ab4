//! The screens of queued moves fit a phone, and show no other player's hand.

use menagerie_rules::Game;
use menagerie_rules::hare::Race;

use super::*;
use crate::base::request::Input;
use crate::tests::screen_heights::in_every_setting;
use crate::tests::{play_out, race, snapshot};

/// Taps the first control whose id starts with `action`, if there is one.
async fn press(player: &Person, seen: &CheckedReply, action: &str) -> Option<CheckedReply> {
    let is_it = |(_, tap): &(String, Input)| matches!(tap, Input::Tap { id, .. } if id.starts_with(action));
    let (_, tap) = seen.controls().into_iter().find(is_it)?;
    Some(player.send(player.request(tap)).await)
}

#[tokio::test]
async fn under_classic_rules_a_waiting_player_sees_only_their_own_hand() {
    let (board, [one, two, three]) = race_of(" rules:classic").await;
    run(&one, 7).await;
    let board = one.world.refreshed(&board).await;
    let moves = three.tap(&board, "Move").await;
    three.tap(&three.tap(&moves, "a5").await, QUEUE).await;
    let ping = ping(&run(&two, 5).await);
    let why = three.tap(&ping, "Why?").await;

    let race: Race = one.world.table(&board).await.game().unwrap();
    assert_eq!(race.position().players.iter().map(|player| player.carrots).collect::<Vec<_>>(), [40, 53, 68]);
    for seen in [&moves, &ping, &why] {
        assert!(!seen.text().contains("🥕40") && !seen.text().contains("🥕53"), "{seen}");
    }
    snapshot!(moves.private(), ping, why.private());
}

#[tokio::test]
async fn every_screen_of_a_queued_move_is_in_view() {
    in_every_setting("queued", async |players, tallest| {
        for (channel, rules) in [(10, " rules:classic"), (11, "")] {
            let players = players.each_ref().map(|player| player.at(channel));
            let (board, seated) = race(players.each_ref(), rules).await;
            let (world, player) = (&players[0].world, &seated[5]);
            let mut random = fastrand::Rng::with_seed(2);
            for _ in 0..40 {
                let now = play_out(&players.each_ref(), &board, 1, &mut random).await;
                if world.table(&board).await.awaits(player.id()) {
                    let Some(why) = press(player, &press(player, &now, "more").await.unwrap(), "queue-show").await
                    else {
                        continue;
                    };
                    tallest.page("not played", &why);
                    tallest.page("ping", &ping(&now));
                    continue;
                }
                let refused = run(player, 63).await;
                tallest.page("illegal", &refused);
                let Some(moves) = press(player, &refused, "queue-list").await else { continue };
                tallest.page("moves", &moves);
                let offer = press(player, &moves, "play").await.unwrap();
                tallest.page("offer", &offer);
                tallest.page("queued", &press(player, &offer, "queue-move").await.unwrap());
                tallest.page("plan", &player.run("/hare options").await);
                tallest.page("more", &press(player, &now, "more").await.unwrap());
            }
        }
    })
    .await;
}
