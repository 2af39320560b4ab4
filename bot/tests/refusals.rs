//! Every refusal has buttons that lead somewhere.

use super::screen_heights::in_every_setting;
use super::*;
use crate::app::registry;
use crate::base::ids::ServerId;
use crate::base::kind::Kind;
use crate::base::place::ChatKind;
use crate::base::reply::Row;
use crate::base::request::Role;
use crate::base::words::{key, say};

fn labels(seen: &CheckedReply) -> Vec<String> {
    assert!(seen.screen().is_refusal, "{seen}");
    seen.controls().into_iter().map(|(label, _)| label).collect()
}

/// Taps a refusal's button, which must not be refused in turn.
async fn follow(person: &Person, refusal: &CheckedReply, label: &str) -> CheckedReply {
    let next = person.tap(refusal, label).await;
    assert!(!next.screen().is_refusal, "{label} under\n{refusal}leads to\n{next}");
    next
}

#[tokio::test]
async fn a_move_with_no_game_offers_to_play_or_to_learn() {
    let ann = World::new().await.member("Ann");
    let refusal = ann.run("/hare move steps:3").await;
    assert_eq!(labels(&refusal), ["Play the computer", "Start a race", "Learn to play"]);
    assert!(follow(&ann, &refusal, "Learn").await.text().contains("Speed costs carrots"));
    let board = follow(&ann, &refusal, "Play the computer").await;
    assert!(ann.world.table(&board).await.stage.is_running());
}

#[tokio::test]
async fn a_refused_move_leads_to_the_board_and_to_the_moves() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    race([&ann, &bob], "").await;
    let mover = if ann.table(Kind::Hare).await.awaits(ann.id()) { &ann } else { &bob };
    let refusal = mover.run("/hare move steps:60").await;
    assert_eq!(labels(&refusal), ["Show the board", "Plan"]);
    for label in ["Show the board", "Plan"] {
        let screen = follow(mover, &refusal, label).await;
        assert!(screen.screen().rows.iter().any(|row| matches!(row, Row::Menu(_))), "{screen}");
    }
}

#[tokio::test]
async fn a_lobby_can_be_joined_and_begun_from_its_refusals() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    ann.run("/hare start").await;
    assert_eq!(labels(&ann.run("/hare begin").await), ["Play the computer", "Show the board"]);
    follow(&bob, &bob.run("/hare start").await, "Join").await;
    let lobby = follow(&ann, &ann.run("/hare move steps:1").await, "Show the board").await;
    follow(&ann, &lobby, "Begin").await;
    assert!(bob.table(Kind::Hare).await.stage.is_running());
}

#[tokio::test]
async fn a_refusal_never_leads_to_a_board_in_another_channel() {
    let [ann, bob, cy] = World::new().await.members(["Ann", "Bob", "Cy"]);
    let board = duel(&ann, &bob, "").await;
    assert_eq!(labels(&cy.at(11).tap(&board, "a1").await), ["My games"]);
    assert_eq!(labels(&cy.tap(&board, "a1").await), ["Play the computer", "Offer a duel", "Learn to play"]);
}

/// Runs each command bare, by a member who has no game, and follows the first button of each refusal.
async fn follow_every_refusal(newcomer: impl Fn(i64) -> Person) {
    for (channel, command) in (100..).zip(registry::all()) {
        let person = newcomer(channel);
        let answer = person.run(&command.path).await;
        if answer.screen().is_refusal {
            let next = person.tap(&answer, &labels(&answer)[0]).await;
            let is_empty_list = next.screen().is_refusal && command.path.starts_with("tournament");
            assert!(!next.screen().is_refusal || is_empty_list, "/{} gives\n{answer}and then\n{next}", command.path);
        }
    }
}

#[tokio::test]
async fn the_first_button_of_a_refusal_works_wherever_it_is_offered() {
    let ann = World::new().await.member("Ann");
    let apart = |channel| Person { server: ServerId(channel), ..ann.at(channel) };
    follow_every_refusal(apart).await;
    follow_every_refusal(|channel| apart(channel + 1000).with_role(Role::Admin)).await;
    follow_every_refusal(|channel| {
        let person = ann.at(channel + 2000);
        Person { server: ServerId::for_chat(person.channel), outside: Some(ChatKind::Conversation), ..person }
    })
    .await;
}

#[tokio::test]
async fn refusals_fit() {
    in_every_setting("refusals", async |[ann, bob, cy, ..], tallest| {
        tallest.page("no game", &ann.run("/hare move steps:3").await);
        tallest.page("no games", &ann.run("/games").await);
        tallest.page("no permission", &ann.run("/settings").await);
        tallest.page("oneself", &ann.run(&format!("/beast duel opponent:{ann}")).await);
        ann.run("/hare start").await;
        tallest.page("too few", &ann.run("/hare begin").await);
        tallest.page("second lobby", &bob.run("/hare start").await);
        let board = duel(ann, bob, "").await;
        tallest.page("spectator", &cy.tap(&board, "a1").await);
        tallest.page("second game", &ann.run("/beast computer").await);
        tallest.page("hint", &ann.run("/beast hint").await);
    })
    .await;
}

#[tokio::test]
async fn a_first_game_against_the_computer_explains_itself_and_fits() {
    in_every_setting("first-game", async |[ann, ..], tallest| {
        for (kind, game) in [("race", "hare"), ("duel", "beast")] {
            let refusal = ann.run(&format!("/{game} hint")).await;
            let board = ann.tap(&refusal, &say!(ann.language, "button-play-computer")).await;
            let board = ann.world.refreshed(&board).await;
            let needed = if game == "hare" { key!("matched-about") } else { key!("beast-legend-ranks") };
            assert!(board.text().contains(&say!(ann.language, needed)), "{board}");
            tallest.page(kind, &board);
        }
        tallest.page("plan", &ann.run("/hare options").await);
        tallest.page("hint", &ann.run("/hare hint").await);
        tallest.page("too far", &ann.run("/hare move steps:20").await);
    })
    .await;
}
