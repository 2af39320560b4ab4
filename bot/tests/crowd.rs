//! The channel against the computer.

use std::time::Duration;

use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::Game;
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use super::*;
use crate::base::reply::Reply;
use crate::base::request::{Input, Role};
use crate::base::time::DAY;
use crate::table::verify;
use crate::ui::actions::PLAY;

const SECOND: Duration = Duration::from_secs(1);
pub const WINDOW: Duration = Duration::from_secs(30);

/// Taps the public board's control for a move.
pub async fn vote(voter: &Person, board: &CheckedReply, mv: impl std::fmt::Display) -> CheckedReply {
    let table = voter.world.table(board).await;
    voter.send(voter.request(Input::Tap { id: id_of(&PLAY.at(&table), mv), choice: None, private: false })).await
}

/// The moves so far, without their luck.
async fn moves<G: Game>(world: &World, board: &CheckedReply) -> Vec<String> {
    let table = world.table(board).await;
    let chosen =
        |entry| if let Ok(menagerie_rules::Entry::Move(mv, _)) = entry { Some(G::Move::to_string(&mv)) } else { None };
    table.entries::<G>().filter_map(chosen).collect()
}

#[tokio::test]
async fn votes_are_private_can_be_changed_and_are_counted_a_window_after_the_first() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let opening = ann.run("/beast crowd").await;
    world.pass(DAY).await;
    let first = ann.tap(&opening, "a1").await;
    world.pass(WINDOW - SECOND).await;
    bob.run("/beast flip square:b2").await.private();
    cat.tap(&opening, "c3").await.private();
    cat.tap(&opening, "b2").await.private();
    cat.tap(&opening, "b2").await.private();
    let illegal = ann.run("/beast move from:a1 to:a2").await;
    world.restart(HOUR).await;
    let voting = world.refreshed(&opening).await;
    assert!(voting.screen().is_busy && moves::<Duel>(&world, &opening).await.is_empty());

    world.pass(SECOND).await;
    let played = moves::<Duel>(&world, &opening).await;
    assert_eq!((played[0].as_str(), played.len()), ("b2", 2));
    assert!(bob.tap(&opening, "d4").await.private().starts_with("The game has moved on"));
    snapshot!(opening, first, illegal, voting, world.refreshed(&opening).await);
}

#[tokio::test]
async fn a_tie_goes_to_the_move_proposed_first_even_when_its_proposer_has_left_it() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let board = ann.run("/beast crowd").await;
    for (voter, square) in [(&cat, "d4"), (&bob, "a1"), (&ann, "d4"), (&cat, "b1")] {
        voter.tap(&board, square).await;
    }
    world.pass(WINDOW).await;
    assert_eq!(moves::<Duel>(&world, &board).await[0], "d4");
    assert!(world.refreshed(&board).await.text().contains("The last vote was tied"));
}

#[tokio::test]
async fn picking_an_animal_up_is_private() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let board = ann.run("/beast crowd level:easy").await;
    let (from, to) = loop {
        let duel = world.table(&board).await.game::<Duel>().unwrap();
        let written: Vec<String> = duel.legal().iter().map(ToString::to_string).collect();
        if let Some((from, to)) = written.iter().find_map(|mv| mv.split_once('-')) {
            break (from.to_owned(), to.to_owned());
        }
        vote(&ann, &board, &written[0]).await;
        world.pass(WINDOW).await;
    };
    let held = ann.tap(&world.refreshed(&board).await, &from).await;
    held.private();
    let done = ann.tap(&held, &to).await;
    assert!(matches!(done.0, Reply::Update(_)) && done.text().contains("Your vote"), "{done}");
}

#[tokio::test]
async fn a_typed_move_goes_to_the_members_own_game_if_they_have_one() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let (crowd, own) = (ann.run("/beast crowd").await, duel(&ann, &bob, "").await);
    assert_eq!(ann.run("/beast flip square:a1").await.board().id, own.board().id);
    assert!(ann.run("/beast flip square:a2").await.private().contains("Bob"));
    assert!(ann.tap(&crowd, "a2").await.private().contains("Your vote"));
    // An offer that waits is no game yet.
    cat.run("/beast open").await.board();
    assert!(cat.run("/beast flip square:a2").await.private().contains("Your vote"));
    assert_eq!(cat.suggest("/beast flip square:", "square").await.len(), 16);
    assert!(cat.at(11).run("/beast flip square:a2").await.private().contains("aren't playing"));
}

#[tokio::test]
async fn a_game_has_no_secrets_no_thread_and_no_rating_whatever_the_servers_defaults() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    ann.with_role(Role::Admin)
        .run("/settings rules:classic scout:true diagonal:true threads:true pace:live first:dice")
        .await;
    let (race, duel) = (ann.run("/hare crowd level:hard window:120").await, ann.run("/beast crowd").await);
    let rules = world.table(&duel).await.rules::<Duel>().unwrap();
    assert!(rules.diagonal && !rules.scout && duel.board().thread.is_none());
    assert!(!world.table(&race).await.rules::<Race>().unwrap().is_classic());
    assert!(bob.run("/hare options").await.private().contains("95"));
    snapshot!(
        race.text(),
        bob.run("/hare move steps:3").await,
        bob.run("/hare board").await.text(),
        bob.run("/hare crowd").await,
        bob.at(11).run("/hare crowd level:matched").await,
        bob.at(11).run("/hare crowd window:9").await,
    );
    for (window, is_fit) in [(-1, false), (86_401, false), (86_400, true)] {
        assert_eq!(matches!(bob.at(11).run(&format!("/hare crowd window:{window}")).await.0, Reply::Board(_)), is_fit);
    }
}

/// Ann always votes as the judge would, Bob never if he can help it, and Cat only once.
async fn play_to_the_end<G: Brain>(board: &CheckedReply, [ann, bob, cat]: [&Person; 3]) -> usize {
    let (world, mut turns) = (&ann.world, 0);
    while let Some(game) = Some(world.table(board).await.game::<G>().unwrap()).filter(|game| game.to_move().is_some()) {
        let best = game.think(&G::Secrets::default(), Level::Hard, Budget::nodes(2_000), 0).unwrap();
        vote(ann, board, best).await.private();
        if let Some(&other) = game.legal().iter().find(|&&mv| mv != best) {
            vote(if turns == 0 { cat } else { bob }, board, other).await.private();
        }
        world.pass(WINDOW).await;
        turns += 1;
    }
    turns
}

async fn whole_game<G: Brain>() -> String {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let board = dan.run(&format!("/{} crowd level:easy", G::NAME)).await;
    let turns = play_to_the_end::<G>(&board, [&ann, &bob, &cat]).await;
    let end = world.refreshed(&board).await;
    assert!(end.text().contains(&format!("**Voted best:** Ann ({turns})\n")), "{end}");

    let stranger = world.member("Eve");
    let file = stranger.run(&format!("/{} record", G::NAME)).await.screen().files[0].bytes.clone();
    let record = menagerie_rules::Record::from_json(&String::from_utf8(file).unwrap()).unwrap();
    assert_eq!(record.seats.as_deref().unwrap(), ["crowd", "computer:easy"]);
    verify(&record).unwrap();
    assert!(stranger.tap(&end, "Replay").await.private().contains("The crowd"));
    assert!(stranger.run(&format!("/{} replay", G::NAME)).await.private().contains("The crowd"));
    let leaderboard = ann.run(&format!("/leaderboard game:{}", G::NAME)).await;

    world.changes().await;
    stranger.tap(&end, "Play again").await.private();
    let next = world.changes().await.remove(0);
    assert!(next.board().id != board.board().id && next.text().contains("Crowds here against easy"), "{next}");
    format!("{end}\n{leaderboard}")
}

#[tokio::test]
async fn a_finished_duel_credits_its_voters_and_counts_in_the_servers_score() {
    snapshot!(whole_game::<Duel>().await);
}

#[tokio::test]
async fn a_finished_race_credits_its_voters_and_counts_in_the_servers_score() {
    snapshot!(whole_game::<Race>().await);
}

#[tokio::test]
async fn only_the_host_or_a_moderator_ends_it_and_then_it_counts_for_nobody() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = ann.run("/hare crowd").await;
    bob.run("/hare move steps:3").await;
    let (refusal, question) = (bob.tap(&board, "End").await, ann.tap(&board, "End").await);
    assert_eq!(bob.tap(&question, "End").await.text(), refusal.private());
    assert_eq!(bob.run("/hare resign").await.private(), refusal.private());
    let (done, twice) = (ann.tap(&question, "End").await, ann.tap(&question, "End").await);
    snapshot!(refusal, question, done, twice, world.refreshed(&board).await);

    let (board, moderator) = (ann.run("/hare crowd").await, bob.with_role(Role::Moderator));
    assert!(!board.text().contains("Crowds here"));
    moderator.tap(&moderator.run("/hare resign").await, "End").await;
    assert!(world.table(&board).await.stage.is_void());
}

#[tokio::test]
async fn a_forgotten_members_votes_go_and_a_turn_left_without_any_waits_again() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    let board = ann.run("/beast crowd").await;
    ann.tap(&board, "a1").await;
    world.pass(WINDOW).await;
    let flip = world.table(&board).await.game::<Duel>().unwrap().legal()[0];
    vote(&ann, &board, flip).await;
    let question = ann.run("/forget").await;
    let export = String::from_utf8(ann.tap(&question, "Download").await.screen().files[0].bytes.clone()).unwrap();
    assert!(export.contains("votes") && export.contains("\"a1\""), "{export}");
    ann.tap(&question, "Erase").await;
    assert!(world.refreshed(&board).await.text().contains("No votes yet"));
    assert!(!world.dump().await.contains("|101|"));
    world.pass(DAY).await;
    assert_eq!(moves::<Duel>(&world, &board).await.len(), 2);
    assert!(vote(&bob, &board, flip).await.private().contains("Your vote"));
    world.assert_cache_is_true().await;
}

#[tokio::test]
async fn a_turn_that_a_stop_left_unjudged_is_judged_after_the_restart() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let board = ann.run("/beast crowd level:easy").await;
    ann.tap(&board, "a1").await;
    world.pass(WINDOW).await;
    ann.tap(&ann.tap(&world.refreshed(&board).await, "End").await, "End").await;
    world.tamper("UPDATE proposals SET is_best = NULL").await;
    let unjudged = async || {
        crate::features::crowd::queries::unjudged_games(&mut world.app().await.begin().db).await.unwrap().len()
    };
    assert_eq!(unjudged().await, 1);
    world.restart(HOUR).await;
    world.pass(MINUTE).await;
    assert_eq!(unjudged().await, 0);
}
