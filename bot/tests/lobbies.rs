//! The controls of a lobby.

use super::*;
use crate::base::reply::Row;

fn controls(seen: &CheckedReply) -> usize {
    seen.screen().rows.iter().map(|row| if let Row::Buttons(buttons) = row { buttons.len() } else { 1 }).sum()
}

#[tokio::test]
async fn a_lobby_has_at_most_five_controls_whatever_happens_to_it() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]);
    let [ann, bob, ..] = &players;
    let lobby = ann.run("/hare start").await;
    let mut seen = vec![ann.run(&format!("/beast duel opponent:{bob}")).await, bob.run("/beast open").await];
    world.pass(20 * MINUTE).await;
    seen.push(world.refreshed(&lobby).await);
    for player in &players[1..] {
        seen.push(player.run("/hare join").await);
    }
    ann.tap(&ann.tap(&lobby, "Settings").await, "classic").await;
    seen.extend([world.refreshed(&lobby).await, lobby]);
    for lobby in seen {
        assert!(lobby.board().screen.text.contains("Rules") && controls(&lobby) <= 5, "{lobby}");
    }
}

#[tokio::test]
async fn a_host_who_is_alone_plays_the_computer_in_one_tap() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let lobby = ann.run("/hare start").await;
    assert!(bob.tap(&lobby, "Play the computer").await.private().contains("Only the host"));
    bob.tap(&lobby, "Join").await;
    assert!(ann.tap(&lobby, "Play the computer").await.private().contains("Tap **Begin**"));
    bob.tap(&lobby, "Leave").await;
    let table = world.table(&ann.tap(&lobby, "Play the computer").await).await;
    assert!(table.stage.is_running() && table.is_solo());
}

#[tokio::test]
async fn a_lobby_and_its_settings_agree_that_a_game_with_a_computer_is_unrated() {
    let [ann] = World::new().await.members(["Ann"]);
    let lobby = ann.tap(&ann.run("/hare start").await, "easy").await;
    let settings = ann.tap(&lobby, "Settings").await;
    for seen in [&lobby, &settings] {
        assert!(seen.to_string().contains("This game is unrated, because a computer is playing"), "{seen}");
    }
    for label in ["Rules", "Manage"] {
        assert_eq!(ann.tap(&ann.tap(&settings, label).await, "Settings").await.screen(), settings.screen());
    }
}
