//! `/games`, `/preferences` and `/forget`.

use menagerie_rules::Record;

use super::*;
use crate::base::ids::ServerId;
use crate::table::{Stage, verify};

#[tokio::test]
async fn games_lists_those_that_wait_on_the_caller_first() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let none = ann.run("/games").await;
    world.mark_shown(&duel(&ann, &bob, "").await).await;
    duel(&bob.at(11), &ann.at(11), "").await;
    cat.at(12).run(&format!("/beast duel opponent:{ann}")).await;
    ann.at(13).run("/hare start").await;
    ann.at(14).run("/tournament create game:beast").await;
    snapshot!(none, ann.run("/games").await);
}

#[tokio::test]
async fn games_pages_through_every_table_whatever_the_names() {
    let world = World::new().await;
    let players = [(); 6].map(|()| world.member(&"*".repeat(32)));
    for channel in 0..20 {
        let here = players.each_ref().map(|player| player.at(i64::MAX - channel));
        world.mark_shown(&race(here.each_ref(), "").await.0).await;
    }
    let mut page = players[0].run("/games").await;
    let mut links = page.text().matches("https://").count();
    while page.controls().iter().any(|(label, _)| label == "Next") {
        page = players[0].tap(&page, "Next").await;
        links += page.text().matches("https://").count();
    }
    assert_eq!(links, 20);
}

#[tokio::test]
async fn a_member_turns_off_pings_and_challenges_for_themselves() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let before = bob.run("/preferences").await;
    let quiet = bob.tap(&before, "Turn pings off").await;
    duel(&ann, &bob, "").await;
    let bobs_turn = ann.run("/beast flip square:a1").await;
    assert!(bobs_turn.screen().pings.is_empty() && bobs_turn.board().ping.is_none());
    assert_eq!(bob.run("/beast flip square:a2").await.screen().pings, [ann.id()]);

    let closed = bob.run("/preferences challenges:false").await;
    world.restart(HOUR).await;
    snapshot!(before, quiet, closed, ann.at(11).run(&format!("/beast duel opponent:{bob}")).await);
    duel(&bob.at(11), &ann.at(11), "").await.board();
}

#[tokio::test]
async fn a_member_downloads_their_data_and_is_erased_from_every_server() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Annabelle Unique", "Bob", "Cat", "Dan"]);
    let won = beat(&ann, &bob, 16).await;
    let abroad = [&ann, &bob, &cat].map(|player| Person { server: ServerId(2), ..player.at(20) });
    let (running, _) = race(abroad.each_ref(), "").await;
    let invitation = dan.at(11).run(&format!("/beast duel opponent:{ann}")).await;
    ann.at(12).run("/tournament create game:beast format:round-robin").await;
    for player in [&bob, &cat, &dan] {
        player.at(12).run("/tournament join").await;
    }
    let tournament = ann.at(12).run("/tournament start").await;
    let puzzle = ann.run("/hare puzzle").await;
    ann.send(ann.request(puzzle.controls().remove(0).1)).await;
    let bobs_points = points(&bob).await;

    let question = ann.run("/forget").await;
    let export = ann.tap(&question, "Download").await;
    let data: serde_json::Value = serde_json::from_slice(&export.screen().files[0].bytes).unwrap();
    assert_eq!(data["servers"].as_array().unwrap().len(), 2);
    assert_eq!(data["servers"][0]["name"], "Annabelle Unique");
    assert_eq!(data["servers"][0]["ratings"][0]["points"], points(&ann).await.unwrap());
    assert_eq!(data["games"].as_array().unwrap().len(), 4);
    assert_eq!(data["puzzles"].as_array().unwrap().len(), 1);
    let seeds = data["games"].as_array().unwrap().iter().filter(|game| game["record"]["fairness"]["seed"].is_string());
    assert_eq!(seeds.count(), 1, "only the finished game reveals its seed");

    let done = ann.tap(&question, "Erase").await;
    assert_eq!((points(&ann).await, points(&bob).await), (None, bobs_points));
    assert_eq!(world.table(&running).await.members().count(), 2);
    assert!(matches!(world.table(&invitation).await.stage, Stage::Cancelled { .. }));
    let record = bob.run("/beast record").await;
    let record = Record::from_json(str::from_utf8(&record.screen().files[0].bytes).unwrap()).unwrap();
    assert_eq!(record.seats, Some(vec!["anonymous".to_owned(), bob.to_string()]));
    verify(&record).unwrap();
    snapshot!(question, export, done, world.refreshed(&won).await, world.refreshed(&tournament).await);

    world.restart(HOUR).await;
    let dump = world.dump().await;
    assert!(!dump.contains("Annabelle") && dump.contains("Bob"));
    assert!(!dump.contains(&format!("|{ann}|")) && dump.contains(&format!("|{bob}|")));
}

#[tokio::test]
async fn a_server_that_removed_the_bot_is_erased_after_thirty_days() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Annabelle", "Bob"]);
    beat(&ann, &bob, 2).await;
    ann.run("/tournament create game:hare").await;
    world.app().await.report(crate::app::PlaceEvent::ServerGone(SERVER)).await.unwrap();
    world.pass(29 * 24 * HOUR).await;
    assert!(world.dump().await.contains("Annabelle"));
    world.pass(25 * HOUR).await;
    assert_eq!(world.dump().await, "");
}
