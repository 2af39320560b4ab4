//! Duels that end when they are decided.

use menagerie_ai::{Adjudicate, Brain, Budget, Level};
use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Move};

use super::*;
use crate::base::request::Input;
use crate::table::{Offer, Table, verify};
use crate::ui::actions::PLAY;

/// Plays one duel after another as `level` does, until a member is to move in one that is `wanted`. With a single
/// player, `options` are those of a duel against the computer.
async fn reach(
    players: &[&Person],
    options: &str,
    level: Level,
    wanted: impl Fn(&Table, &Duel) -> bool,
) -> CheckedReply {
    let world = &players[0].world;
    for seed in 1..200 {
        let board = match players {
            [ann, bob] => duel(ann, bob, options).await,
            _ => players[0].run(&format!("/beast computer{options}")).await,
        };
        loop {
            world.app().await.settle().await;
            let table = world.table(&board).await;
            let Some(mover) = players.iter().find(|player| table.awaits(player.id())) else { break };
            let duel: Duel = table.game().unwrap();
            if wanted(&table, &duel) {
                return world.refreshed(&board).await;
            }
            let mv = duel.think(&Vec::new(), level, Budget::nodes(2_000), seed + table.moves.len() as u64).unwrap();
            mover
                .send(mover.request(Input::Tap { id: id_of(&PLAY.at(&table), mv), choice: None, private: false }))
                .await;
        }
    }
    panic!("no duel came to that");
}

#[tokio::test]
async fn either_player_ends_a_dead_chase_with_the_result_that_the_option_gives() {
    for (chase, ending) in [("draw", "chase-drawn"), ("bigger", "chase-won")] {
        let world = World::new().await;
        let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
        let is_unequal =
            |duel: &Duel| duel.shown().map(|(_, it)| it.rank).min() != duel.shown().map(|(_, it)| it.rank).max();
        let is_dead = |_: &Table, duel: &Duel| duel.run_out().is_some() && is_unequal(duel);
        let board = reach(&[&ann, &bob], &format!(" chase:{chase}"), Level::Easy, is_dead).await;
        let promise = if chase == "draw" { "makes it a draw" } else { "the win." };
        assert!(board.text().contains(promise), "{board}");
        assert!(cat.tap(&board, "End the chase").await.private().contains("not playing"));
        let waiting = if world.table(&board).await.awaits(ann.id()) { &bob } else { &ann };
        waiting.tap(&board, "End the chase").await;
        let table = world.table(&board).await;
        assert_eq!(table.stage.ending_name().unwrap(), ending);
        verify(&table.record()).unwrap();
    }
}

#[tokio::test]
async fn after_ten_quiet_turns_a_draw_is_one_tap_for_each() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let is_stalled = |_: &Table, duel: &Duel| duel.quiet_turns() == 10 && !duel.is_chase();
    let board = reach(&[&ann, &bob], "", Level::Medium, is_stalled).await;
    let offered = ann.tap(&board, "Offer a draw").await;
    snapshot!(board, offered, bob.tap(&offered, "Accept draw").await);
}

#[tokio::test]
async fn the_computer_accepts_a_draw_only_when_it_sees_no_way_to_win() {
    let world = World::new().await;
    let [ann] = world.members(["Ann"]);
    reach(&[&ann], "", Level::Medium, |table, _| table.moves.len() > 1).await;
    assert!(ann.run("/beast draw").await.private().contains("still sees a way to win"));
    resign(&ann, "beast").await;

    let is_willing = |table: &Table, duel: &Duel| {
        duel.is_stalled() && table.computers_would_draw() && table.participants.iter().all(|it| it.offer.is_none())
    };
    let board = reach(&[&ann], "", Level::Medium, is_willing).await;
    assert!(ann.tap(&board, "Offer a draw").await.text().contains("A draw."));
}

#[tokio::test]
async fn the_computer_offers_a_proved_draw() {
    let world = World::new().await;
    let [ann] = world.members(["Ann"]);
    let board = reach(&[&ann], "", Level::Medium, |table, _| table.is_offered(Offer::Draw)).await;
    assert!(ann.tap(&board, "Accept draw").await.text().contains("A draw."));
}

#[tokio::test]
async fn a_lost_computer_offers_to_resign_and_can_be_finished_off_in_peace() {
    let world = World::new().await;
    let [ann] = world.members(["Ann"]);
    let is_lost = |table: &Table, duel: &Duel| table.is_offered(Offer::Resign) && duel.shown().count() == 5;
    let board = reach(&[&ann], " level:easy", Level::Hard, is_lost).await;
    let won = ann.tap(&board, "Accept win").await;
    snapshot!(board, won);
    verify(&world.table(&board).await.record()).unwrap();

    let board = reach(&[&ann], " level:easy", Level::Hard, is_lost).await;
    ann.tap(&board, "Play on").await;
    let mut random = fastrand::Rng::with_seed(1);
    while world.table(&board).await.stage.is_running() {
        assert!(!has_button(&play_out(&[&ann], &board, 1, &mut random).await, "Accept win"));
    }
}

#[tokio::test]
async fn even_the_only_animal_that_can_move_is_picked_up_first() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let steps = |duel: &Duel| -> Vec<_> {
        duel.legal()
            .iter()
            .filter_map(|&mv| if let Move::Step(from, to) = mv { Some((from, to)) } else { None })
            .collect()
    };
    let is_alone = |_: &Table, duel: &Duel| steps(duel).len() == 1 && duel.hidden().count() > 0;
    let board = reach(&[&ann, &bob], "", Level::Medium, is_alone).await;
    let table = world.table(&board).await;
    let (duel, mover) = (table.game::<Duel>().unwrap(), if table.awaits(ann.id()) { &ann } else { &bob });
    let (from, to) = steps(&duel)[0];
    assert!(!format!("{:?}", board.controls()).contains(&format!(":{from}-{to}")), "{board}");
    let held = mover.tap(&board, &from.to_string()).await;
    mover.tap(&held, &to.to_string()).await;
    assert_eq!(world.table(&board).await.record().moves.pop().unwrap(), format!("{from}-{to}"));
}
