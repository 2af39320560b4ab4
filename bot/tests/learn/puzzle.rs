use menagerie_ai::Puzzle;
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use serde_json::json;

use super::{conversation, play, tap_id};
use crate::base::ids::ServerId;
use crate::base::reply::Reply;
use crate::base::request::Role;
use crate::base::time::HOUR;
use crate::features::learn::model::Solver;
use crate::features::learn::view::GameTutor;
use crate::features::learn::view::solving::Progress;
use crate::features::{learn, members};
use crate::tests::{CheckedReply, Person, World, id_of, snapshot};
use crate::ui::actions::{REVEAL, SHARE};

async fn solver<G: GameTutor>(person: &Person) -> Solver {
    let mut tx = person.world.app().await.begin();
    let day = tx.now.wall.day_in(&tx.db.server(person.server, None).await.unwrap().settings.zone());
    Solver { server: person.server, member: person.id(), kind: G::KIND, day }
}

/// A move of today's puzzle that keeps the win, or one that does not. `None` once it is finished.
async fn next_move<G: GameTutor>(person: &Person, is_right: bool) -> Option<String> {
    let solver = solver::<G>(person).await;
    let puzzle: Puzzle<G> = G::puzzle(solver.day.cast_unsigned());
    let attempt = learn::queries::attempt(&mut person.world.app().await.begin().db, solver).await.unwrap();
    let progress = Progress::new(puzzle.clone(), attempt);
    let is_wanted = |&&mv: &&G::Move| puzzle.keeps_goal(&progress.game, progress.turns_left(), mv) == is_right;
    progress.game.legal().iter().find(is_wanted).map(G::Move::to_string)
}

/// Opens today's puzzle and finishes it, and returns every screen.
pub(super) async fn solve<G: GameTutor>(person: &Person) -> Vec<CheckedReply> {
    let mut seen = vec![person.run(&format!("/{} puzzle", G::NAME)).await];
    while let Some(mv) = next_move::<G>(person, true).await {
        seen.push(play(person, seen.last().unwrap(), &mv).await);
    }
    seen
}

async fn miss_solve_and_share<G: GameTutor>() -> String {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let start = ann.run(&format!("/{} puzzle", G::NAME)).await;
    let missed = play(&ann, &start, &next_move::<G>(&ann, false).await.unwrap()).await;
    assert!(missed.text().contains("🛡️ ") && missed.text().contains("Rival"), "no defence:\n{missed}");
    assert_eq!(missed.screen().rows, start.screen().rows);
    let mut seen = solve::<G>(&ann).await;
    let end = seen.last().unwrap().clone();
    let shared = ann.tap(&end, "Share").await;
    assert!(matches!(shared.0, Reply::Public(_)) && shared.text().lines().count() == 2, "{shared}");
    assert!(ann.tap(&end, "Share").await.private().contains("already shared"));
    bob.with_role(Role::Moderator).run(&format!("/table ban member:{ann}")).await;
    assert!(ann.tap(&end, "Share").await.private().contains("banned"));
    assert_eq!(bob.tap(&shared, "Try").await.private(), start.private().replace("Ann", "Bob"));
    seen[0] = missed;
    seen.push(shared);
    conversation(&seen)
}

#[tokio::test]
async fn a_race_puzzle_is_missed_solved_and_shared() {
    snapshot!(miss_solve_and_share::<Race>().await);
}

#[tokio::test]
async fn a_duel_puzzle_is_missed_solved_and_shared() {
    snapshot!(miss_solve_and_share::<Duel>().await);
}

#[tokio::test]
async fn a_streak_grows_by_the_day_and_ends_with_a_gap_or_with_help() {
    let world = World::new().await;
    let ann = world.member("Ann");
    for (days_later, streak) in [(0, 1), (1, 2), (2, 1)] {
        world.pass(days_later * 24 * HOUR).await;
        let end = solve::<Duel>(&ann).await.pop().unwrap();
        assert!(end.text().contains(&format!("without a wrong move · 🔥 {streak}-day streak")), "{end}");
    }
    world.pass(24 * HOUR).await;
    let start = ann.run("/beast puzzle").await;
    assert!(start.text().contains("your 1-day streak"), "{start}");
    let shown = ann.tap(&start, "Show me").await;
    snapshot!(shown.text(), solve::<Duel>(&ann).await.pop().unwrap());
    world.pass(24 * HOUR).await;
    assert!(!ann.run("/beast puzzle").await.text().contains("-day streak"));
}

async fn set_zone(person: &Person, zone: &str) {
    let panel = person.with_role(Role::Admin).run(&format!("/settings timezone:{zone}")).await;
    assert!(panel.text().contains(&format!("**{zone}**")), "{panel}");
}

async fn assert_solved_on(person: &Person, date: &str, streak: usize) {
    let end = solve::<Duel>(person).await.pop().unwrap();
    assert!(end.text().contains(date) && end.text().contains(&format!("{streak}-day streak")), "{end}");
}

#[tokio::test]
async fn the_day_is_the_servers_own() {
    let world = World::new().await;
    let ann = world.member("Ann");
    set_zone(&ann, "America/Los_Angeles").await;
    // The world begins at midnight there. These are 15:00 and 17:00, two days apart in UTC.
    world.pass(15 * HOUR).await;
    assert_solved_on(&ann, "2027-01-15", 1).await;
    assert!(ann.run("/beast puzzle").await.text().contains("<t:1800086400:R>"));
    world.pass(26 * HOUR).await;
    assert_solved_on(&ann, "2027-01-16", 2).await;
}

#[tokio::test]
async fn a_change_of_zone_ends_no_streak_and_adds_no_day() {
    let world = World::new().await;
    let ann = world.member("Ann");
    assert_solved_on(&ann, "2027-01-15", 1).await;
    // It is still the 14th there, but Ann's day does not go back.
    set_zone(&ann, "Pacific/Pago_Pago").await;
    assert!(ann.run("/beast puzzle").await.text().contains("2027-01-15"));
    // An hour into the 16th, it becomes the 17th.
    world.pass(28 * HOUR).await;
    set_zone(&ann, "Pacific/Kiritimati").await;
    assert_solved_on(&ann, "2027-01-17", 2).await;
    world.pass(48 * HOUR).await;
    assert_solved_on(&ann, "2027-01-19", 1).await;
}

#[tokio::test]
async fn a_puzzle_survives_a_restart_and_midnight_but_not_another_day() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let start = ann.run("/beast puzzle").await;
    let second = ann.tap(&start, "Show me").await;
    assert!(ann.tap(&start, "Show me").await.text().contains("earlier position"));
    world.restart(HOUR).await;
    assert_eq!(ann.run("/beast puzzle").await.screen(), second.screen());
    world.pass(24 * HOUR).await;
    let third = ann.tap(&second, "Show me").await;
    assert!(third.text().contains("2027-01-15") && third.text() != second.text(), "{third}");
    world.pass(24 * HOUR).await;
    let expired = ann.tap(&third, "Show me").await;
    assert!(expired.text().contains("2027-01-17") && expired.text().contains("day is over"), "{expired}");
}

#[tokio::test]
async fn two_taps_at_once_make_one_move() {
    let ann = World::new().await.member("Ann");
    let start = ann.run("/beast puzzle").await;
    tokio::join!(ann.tap(&start, "Show me"), ann.tap(&start, "Show me"));
    let attempt =
        learn::queries::attempt(&mut ann.world.app().await.begin().db, solver::<Duel>(&ann).await).await.unwrap();
    assert_eq!(attempt.moves_made(), 1);
}

#[tokio::test]
async fn no_id_opens_tomorrows_puzzle_or_shares_an_unfinished_one() {
    let ann = World::new().await.member("Ann");
    let today = solver::<Duel>(&ann).await.day;
    for id in [
        id_of(&Duel::PUZZLE.on(today + 1, 0), ""),
        id_of(&Duel::PUZZLE.on(i64::MIN, usize::MAX), "a1-a2"),
        id_of(&REVEAL.on(i64::MAX, 0), "beast"),
        id_of(&SHARE.on(today, 0), "beast"),
    ] {
        let seen = tap_id(&ann, id).await;
        assert!(matches!(seen.0, Reply::Update(_)) && seen.text().contains("2027-01-15"), "{seen}");
    }
    assert_eq!(
        learn::queries::puzzle_export(&mut ann.world.app().await.begin().db, ann.id()).await.unwrap(),
        json!([])
    );
}

#[tokio::test]
async fn attempts_are_exported_from_every_server_and_go_with_their_member() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    for person in [&ann, &Person { server: ServerId(2), ..ann.clone() }, &bob] {
        person.tap(&person.run("/beast puzzle").await, "Show me").await;
    }
    let mut db = world.app().await.begin().db;
    let export = learn::queries::puzzle_export(&mut db, ann.id()).await.unwrap();
    assert_eq!(export.as_array().unwrap().iter().map(|row| &row["server"]).collect::<Vec<_>>(), ["1", "2"]);
    assert_eq!((&export[0]["game"], &export[0]["attempt"]["tries"]), (&json!("beast"), &json!(["shown"])));

    db.write().await.unwrap();
    assert!(members::queries::erase_some_of_server(&mut db, ServerId(2)).await.unwrap());
    assert_eq!(learn::queries::puzzle_export(&mut db, ann.id()).await.unwrap(), json!([export[0]]));
}
