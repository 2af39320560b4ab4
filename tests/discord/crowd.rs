//! The channel against the computer. Run with `--nocapture` to see the figures.

use std::time::{Duration, Instant};

use menagerie_harness::{Board, DAY, HOUR, Table, assert_has, assert_private};
use menagerie_standin::ResponseKind;

use crate::{world, world_that_defers};

#[tokio::test]
async fn votes_survive_a_kill_and_the_computer_answers_the_winning_move() {
    let mut world = world().await;
    let cat = world.channel.member("Cat");
    let board = world.ann.run("/beast crowd level:easy window:600").await;
    let table = Table::of(&board, std::slice::from_ref(&cat));
    assert_private(&world.ann.tap(&board, "a1").await, "Your vote: Flip a1");
    assert_private(&world.bob.run("/beast flip square:c3").await, "Your vote: Flip c3");
    world.restart_after(HOUR).await;
    assert_private(&cat.tap(&board, "c3").await, "Your vote");
    table.wait_for(|board| board.content.contains("`c3` ×2")).await;

    world.skip(600).await;
    table.wait_for(|board| board.number() == Some(2)).await;
    assert!(table.entries(&world).await[0].starts_with("c3"));
    assert_has(&String::from_utf8_lossy(&table.record().await), r#""seats":["crowd","computer:easy"]"#);

    world.restart().await;
    let question = world.ann.tap(&table.board(), "End").await;
    assert_private(&world.ann.tap(&question, "End the game").await, "You ended");
    assert_has(&table.wait_for(Board::is_final).await.content, "**Voted most:** Ann (1), Bob (1), Cat (1)");
    world.verify(&table.record().await);
    assert_eq!(world.channel.messages().len(), 1);
}

#[tokio::test]
async fn five_hundred_voters_are_all_answered_and_the_board_rests_between_edits() {
    let mut world = world_that_defers().await;
    let (board, voters) = (world.ann.run("/beast crowd window:3600").await, world.members(500));
    let table = Table::of(&board, &voters);
    let began = Instant::now();
    let mut latencies = Vec::new();
    // All at once, and then all again with another move.
    for squares in [["a1", "a1", "b2", "c3", "d4"], ["d1", "d1", "d1", "b2", "a4"]] {
        let taps = voters.iter().zip(squares.iter().cycle()).map(|(voter, square)| voter.tap(&board, square));
        for tap in taps.collect::<Vec<_>>() {
            let response = tap.response().await;
            assert_private(&tap.reply().await, "Your vote");
            latencies.push((response.latency, response.kind == ResponseKind::Message));
        }
    }
    let shown = table.wait_for(|board| board.content.contains("`d1` ×300 · `b2` ×100 · `a4` ×100")).await;
    let elapsed = began.elapsed();
    let deferred = latencies.iter().filter(|(_, is_direct)| !is_direct).count();
    let slowest = latencies.iter().map(|&(latency, _)| latency).max().unwrap();
    println!(
        "{} votes: slowest first response {slowest:.2?}, {deferred} deferred; {} edits in {elapsed:.1?}",
        latencies.len(),
        shown.edits
    );
    // A slow machine only makes this easier.
    assert!(Duration::from_secs(2) * shown.edits.saturating_sub(1) <= elapsed, "{} edits in {elapsed:?}", shown.edits);

    world.restart().await;
    world.skip(HOUR).await;
    assert!(table.entries(&world).await[0].starts_with("d1"));
}

#[tokio::test]
async fn a_forgotten_voters_move_is_not_played_and_their_id_leaves_the_database() {
    let mut world = world().await;
    let board = world.ann.run("/hare crowd window:600").await;
    let table = Table::of(&board, std::slice::from_ref(&world.bob));
    assert_private(&world.ann.select(&board, "a1").await, "Your vote");
    assert_private(&world.bob.run("/hare move steps:2").await, "Your vote");
    assert_private(&world.ann.tap(&world.ann.run("/forget").await, "Erase my data").await, "erased");
    world.restart().await;
    world.skip(600).await;
    assert!(table.entries(&world).await[0].starts_with("a2"));
    let sql = format!(
        "SELECT count(*) FROM (SELECT member FROM votes UNION SELECT host FROM crowds) WHERE member = {}",
        world.ann.id()
    );
    assert_eq!(world.database().await.number(&sql).await, 0);
}

#[tokio::test]
async fn a_game_waits_for_a_week_of_the_bots_own_time_and_then_closes() {
    let mut world = world().await;
    let table = Table::of(&world.ann.run("/beast crowd").await, std::slice::from_ref(&world.ann));
    world.skip(7 * DAY - HOUR).await;
    world.restart_after(DAY).await;
    world.skip(1).await;
    assert!(table.entries(&world).await.is_empty());
    world.skip(HOUR).await;
    assert_has(&table.wait_for(Board::is_final).await.content, "a week with no votes");
    assert!(!world.bob.run("/beast crowd").await.private);
}
