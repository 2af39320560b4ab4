//! The computer that follows a member's results.

use menagerie_ai::{Ladder, Strength};

use super::*;
use crate::base::kind::Kind;
use crate::base::request::Role;
use crate::discord::gallery;
use crate::features::matched;

/// A duel against the matched computer in which `player` has moved, and its strength.
async fn begin(player: &Person) -> (CheckedReply, Strength) {
    let board = player.run("/beast computer level:matched first:challenger").await;
    player.run("/beast flip square:a1").await.board();
    player.world.changes().await;
    (board.clone(), player.world.table(&board).await.participants[1].strength.unwrap())
}

#[tokio::test]
async fn a_loss_lowers_the_step_but_not_after_a_hint_or_in_a_void_game() {
    let world = World::new().await;
    let ann = world.member("Ann").with_role(Role::Admin);
    let (lost, first) = begin(&ann).await;
    assert_eq!(first, Ladder::default().strength());
    resign(&ann, "beast").await;
    world.restart(MINUTE).await;

    let (hinted, second) = begin(&ann).await;
    assert!(second.step() < first.step());
    let question = ann.run("/beast hint").await;
    assert!(question.private().contains("won't count") && !world.table(&hinted).await.assisted, "{question}");
    assert!(ann.tap(&question, "Show the hint").await.text().contains('💡'));
    resign(&ann, "beast").await;
    begin(&ann).await;
    ann.tap(&ann.run("/table void").await, "Void").await;
    ann.run("/beast computer level:matched first:challenger").await;
    resign(&ann, "beast").await;
    assert_eq!(begin(&ann).await.1, second);

    let screens = [world.refreshed(&lost).await, world.refreshed(&hinted).await, ann.run("/profile").await];
    let shown = [
        format!("level {}/20", second.step()),
        "level stays the same".to_owned(),
        format!("computer: {} of 20", second.step()),
    ];
    for (seen, shown) in screens.iter().zip(shown) {
        assert!(seen.text().contains(&shown), "{seen}");
    }
    gallery::check("matched", ["lost", "hinted", "profile"].into_iter().zip(screens.iter().map(CheckedReply::screen)));
}

#[tokio::test]
async fn in_a_race_it_plays_at_the_members_mean_and_each_moves_by_their_own_place() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    ann.run("/hare start").await;
    let (app, high) = (world.app().await, Ladder::default().after(std::cmp::Ordering::Greater));
    let mut tx = app.begin();
    tx.write().await.unwrap();
    matched::queries::set_ladder(&mut tx.db, SERVER, ann.id(), Kind::Hare, high).await.unwrap();
    app.commit(tx).await.unwrap();
    let lobby = bob.run("/hare join").await;
    ann.tap(&lobby, "matched").await;
    let board = ann.run("/hare begin").await;
    let mean = Strength::mean([high.strength(), Ladder::default().strength()]);
    play_out(&[&ann, &bob], &board, 2_000, &mut fastrand::Rng::with_seed(1)).await;

    let table = world.table(&board).await;
    assert_eq!(table.participants[2].strength, mean);
    for (participant, before) in table.participants.iter().zip([high, Ladder::default()]) {
        assert_eq!(
            participant.strength,
            Some(before.after(table.participants[2].place().cmp(&participant.place())).strength())
        );
    }
}
