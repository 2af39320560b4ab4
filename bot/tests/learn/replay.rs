use super::{longest_names, tap_id};
use crate::base::ids::ServerId;
use crate::base::request::Value;
use crate::base::time::HOUR;
use crate::features::learn::actions::REVIEW_ANSWER;
use crate::tests::{Person, World, duel, play_out, race, resign, snapshot};
use crate::ui::actions::{JUMP, REPLAY, REVIEW};

#[tokio::test]
async fn a_duel_is_stepped_through_with_what_its_scouts_knew() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let board = duel(&ann, &bob, " scout:true").await;
    play_out(&[&ann, &bob], &board, 3, &mut fastrand::Rng::with_seed(1)).await;
    resign(&bob, "beast").await;
    let start = cat.tap(&world.refreshed(&board).await, "Replay").await;
    assert_eq!(ann.run("/beast replay").await.private(), start.private());
    world.restart(HOUR).await;
    let (next, last) = (cat.tap(&start, "Next").await, cat.tap(&start, "Last").await);
    let menu = cat.tap(&last, "Jump").await;
    let third = cat.tap(&menu, "3").await;
    assert_eq!(third.screen(), cat.tap(&last, "Previous").await.screen());
    assert_eq!(third.screen(), ann.run("/beast replay move:3").await.screen());
    assert_eq!(start.screen(), cat.tap(&last, "First").await.screen());
    snapshot!(start, next, menu);
}

#[tokio::test]
async fn a_classic_race_opens_with_its_hands_only_when_it_is_over_for_all() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let (board, [one, two, three]) = race([&ann, &bob, &cat], " rules:classic").await;
    one.run("/hare move steps:2").await.board();
    resign(&three, "hare").await;
    let id = ann.world.table(&board).await.id.0;
    let mut refusals = vec![one.run("/hare replay").await, one.run("/hare review").await];
    for command in ["replay", "review"] {
        refusals.push(three.run(&format!("/hare {command} game:{id}")).await);
    }
    for (action, argument) in
        [(REPLAY.name(), ""), (JUMP.name(), ""), (JUMP.name(), "1"), (REVIEW.name(), ""), (REVIEW_ANSWER.name(), "")]
    {
        refusals.push(tap_id(&three, format!("{action}:{}:0:{argument}", id)).await);
    }
    refusals.iter().for_each(|seen| assert!(seen.private().starts_with("That game is not over."), "{seen}"));

    resign(&two, "hare").await;
    let first = three.run("/hare replay move:1").await;
    assert!(first.private().contains("🥕65"));
    snapshot!(first);
}

#[tokio::test]
async fn the_default_is_the_last_game_finished_here_and_others_are_picked() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let none = ann.run("/beast replay").await;
    for (host, guest) in [(&ann, &bob), (&ann.at(11), &cat.at(11))] {
        duel(host, guest, "").await;
        resign(guest, "beast").await;
        world.pass(24 * HOUR).await;
    }
    duel(&ann, &cat, "").await;
    assert!(ann.run("/beast replay move:1").await.private().contains("Bob"));
    for game in ["2", "#2", "cat"] {
        assert!(ann.run(&format!("/beast replay game:{game} move:1")).await.private().contains("Cat"));
    }
    assert!(cat.run("/beast replay game:1 move:1").await.private().contains("Bob"));
    let abroad = Person { server: ServerId(2), ..ann.clone() };
    for (person, line) in
        [(&bob, "/beast replay game:2"), (&ann, "/hare replay game:1"), (&abroad, "/beast replay game:1")]
    {
        assert!(person.run(line).await.private().starts_with("I couldn't find"), "{line}");
    }

    let offered = ann.suggest("/beast review game:", "game").await;
    assert_eq!(offered[0].value, Value::Text("2".to_owned()));
    assert_eq!(ann.suggest("/beast review game:BO", "game").await, offered[1..]);
    let labels: Vec<String> = offered.into_iter().map(|suggestion| suggestion.label).collect();
    snapshot!(none, ann.at(12).run("/beast replay").await, ann.run("/beast replay game:x").await, labels.join("\n"));
}

#[tokio::test]
async fn every_move_of_the_fullest_race_is_told_within_the_limits() {
    let world = World::new().await;
    let players = longest_names().map(|name| world.member(&name));
    let (board, _) = race(players.each_ref(), " rules:classic").await;
    play_out(&players.each_ref(), &board, 60, &mut fastrand::Rng::with_seed(2)).await;
    for player in &players[1..] {
        resign(player, "hare").await;
    }
    let ann = &players[0];
    let mut seen = ann.run("/hare replay move:-1").await;
    for number in 1..=65 {
        seen = ann.tap(&seen, "Next").await;
        let is_told = ["\n> ", "\n-# "].iter().any(|mark| seen.text().contains(mark));
        assert!(seen.text().contains(&format!("move {number} of 65")) && is_told, "{seen}");
    }
    assert_eq!(seen.screen(), ann.run("/hare replay move:9999999999").await.screen());
    assert_eq!(seen.screen(), ann.tap(&ann.tap(&seen, "Jump").await, "65").await.screen());
}
