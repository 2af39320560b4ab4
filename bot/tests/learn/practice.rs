use std::collections::HashSet;

use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use serde_json::json;

use super::{conversation, play, puzzle, tap_id};
use crate::base::kind::Kind;
use crate::base::time::HOUR;
use crate::features::learn::view::GameTutor;
use crate::features::learn::view::solving::Progress;
use crate::features::{learn, members};
use crate::tests::screen_heights::{Tallest, in_every_setting};
use crate::tests::{CheckedReply, Person, World, snapshot};

async fn progress<G: GameTutor>(person: &Person) -> Progress<G> {
    let mut db = person.world.app().await.begin().db;
    let practice = learn::queries::practice(&mut db, person.server, person.id(), G::KIND).await.unwrap().unwrap();
    Progress::new(G::practice_puzzle(practice.turns, practice.seed.cast_unsigned()).unwrap(), practice.attempt)
}

/// A move of the current practice puzzle that keeps the win, or one that does not. `None` once it is finished.
async fn next_move<G: GameTutor>(person: &Person, is_right: bool) -> Option<String> {
    let progress = progress::<G>(person).await;
    let is_wanted = |&&mv: &&G::Move| progress.puzzle.keeps_goal(&progress.game, progress.turns_left(), mv) == is_right;
    progress.game.legal().iter().find(is_wanted).map(G::Move::to_string)
}

async fn solve<G: GameTutor>(person: &Person, mut seen: CheckedReply) -> CheckedReply {
    while let Some(mv) = next_move::<G>(person, true).await {
        seen = play(person, &seen, &mv).await;
    }
    seen
}

async fn practise<G: GameTutor>() -> String {
    let ann = World::new().await.member("Ann");
    let first = ann.run(&format!("/{} puzzle practice:true", G::NAME)).await;
    let missed = play(&ann, &first, &next_move::<G>(&ann, false).await.unwrap()).await;
    let (mut seen, mut lengths, mut positions) = (vec![first, missed], Vec::new(), HashSet::new());
    for _ in 0..4 {
        let puzzle = progress::<G>(&ann).await.puzzle;
        lengths.push(puzzle.turns);
        assert!(positions.insert(format!("{:?}", puzzle.start)), "a puzzle came twice");
        let end = solve::<G>(&ann, seen.last().unwrap().clone()).await;
        let next = ann.tap(&end, "Another").await;
        seen.extend([end, next]);
    }
    assert_eq!(lengths, [1, 1, 2, 2]);
    conversation(&[&seen[..3], &seen[4..6]].concat())
}

#[tokio::test]
async fn race_practice_begins_with_one_move_and_gets_harder() {
    snapshot!(practise::<Race>().await);
}

#[tokio::test]
async fn duel_practice_begins_with_one_move_and_gets_harder() {
    snapshot!(practise::<Duel>().await);
}

#[tokio::test]
async fn practice_follows_the_daily_puzzle_and_counts_for_no_streak() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let daily = puzzle::solve::<Duel>(&ann).await.pop().unwrap();
    world.pass(24 * HOUR).await;
    let end = solve::<Duel>(&ann, ann.tap(&daily, "Another").await).await;
    assert!(end.text().contains("That makes 1 so far") && !end.text().contains("streak"), "{end}");
    world.pass(24 * HOUR).await;
    assert!(!ann.run("/beast puzzle").await.text().contains("-day streak"));
}

#[tokio::test]
async fn only_a_puzzle_solved_without_help_counts_and_only_once() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let first = ann.run("/beast puzzle practice:true").await;
    let second = ann.tap(&ann.tap(&first, "Show me").await, "Another").await;
    assert!(second.text().contains("0 solved"), "{second}");
    assert!(ann.tap(&first, "Show me").await.text().contains("earlier position"));

    world.restart(HOUR).await;
    let seed = learn::queries::practice(&mut world.app().await.begin().db, ann.server, ann.id(), Kind::Beast).await;
    let id =
        format!("practice:beast/{}:0:{}", seed.unwrap().unwrap().seed, next_move::<Duel>(&ann, true).await.unwrap());
    tokio::join!(tap_id(&ann, id.clone()), tap_id(&ann, id));
    assert!(ann.run("/beast puzzle practice:true").await.text().contains("1 solved"));
}

#[tokio::test]
async fn practice_is_exported_and_erased() {
    let world = World::new().await;
    let ann = world.member("Ann");
    solve::<Duel>(&ann, ann.run("/beast puzzle practice:true").await).await;
    let mut db = world.app().await.begin().db;
    let export = learn::queries::puzzle_export(&mut db, ann.id()).await.unwrap();
    assert_eq!((&export[0]["game"], &export[0]["practice"]["solved"]), (&json!("beast"), &json!(1)));

    db.write().await.unwrap();
    let now = world.app().await.clock().now().wall;
    assert!(members::queries::erase_some_of_member(&mut db, ann.id(), now).await.unwrap());
    assert_eq!(learn::queries::puzzle_export(&mut db, ann.id()).await.unwrap(), json!([]));
}

#[tokio::test]
async fn practice_fits_a_phone() {
    async fn look<G: GameTutor>(person: &Person, tallest: &mut Tallest) {
        for _ in 0..3 {
            let start = person.run(&format!("/{} puzzle practice:true", G::NAME)).await;
            tallest.page("practice", &start);
            tallest.page("missed", &play(person, &start, &next_move::<G>(person, false).await.unwrap()).await);
            tallest.page("solved", &solve::<G>(person, start).await);
        }
        tallest.page("daily, solved", &puzzle::solve::<G>(person).await.pop().unwrap());
    }
    in_every_setting("practice-race", async |[person, ..], tallest| look::<Race>(person, tallest).await).await;
    in_every_setting("practice-duel", async |[person, ..], tallest| look::<Duel>(person, tallest).await).await;
}
