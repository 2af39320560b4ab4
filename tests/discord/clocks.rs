//! Deadlines, reminders and expiry, on a clock that the tests drive.

use menagerie_harness::{Board, By, DAY, HOUR, MINUTE, Table, assert_has, assert_private};
use menagerie_standin::{Message, Route};

use crate::world;

fn deadline(board: &Message) -> u64 {
    board.content.split_once("<t:").unwrap().1.split_once(":R>").unwrap().0.parse().unwrap()
}

#[tokio::test]
async fn each_pace_reminds_once_at_four_fifths_and_forfeits_after_the_reserve() {
    let mut world = world().await;
    let untimed = Table::duel(&world.ann, &world.bob, "pace:none").await;
    for (pace, turn) in [("pace:live", 2 * MINUTE), ("pace:casual", 15 * MINUTE), ("", DAY), ("pace:slow", 3 * DAY)] {
        let table = Table::duel(&world.channel.member("Cat"), &world.channel.member("Dan"), pace).await;
        table.step(By::Commands).await;
        let board = table.step(By::Commands).await;
        let (late, pings) = (table.mover(), table.mover().pings());
        // Real time passes too, so each look keeps clear of the next moment that matters.
        world.skip(turn * 8 / 10 - 20).await;
        assert_eq!(late.pings(), pings);
        world.skip(20).await;
        let reminder = world.channel.messages().pop().unwrap();
        assert_eq!((reminder.pinged.clone(), deadline(&reminder)), (vec![late.id()], deadline(&board)));
        world.skip(1).await;
        assert!(!table.board().is_final());

        world.skip(turn * 2 / 10).await;
        assert_has(&table.board().content, "extra time runs out");
        world.skip(turn * 3 / 2).await;
        assert_has(&table.board().content, "**Dan wins.** The other player ran out of time");
        assert_has(&table.board().content, "1000 → ");
        assert_eq!((late.pings(), world.channel.message(reminder.id)), (pings + 2, None));
    }
    assert!(!untimed.board().content.contains("<t:"));
    untimed.step(By::Buttons).await;
}

#[tokio::test]
async fn a_racer_who_never_moved_is_dropped_unrated_and_the_rest_are_rated() {
    let mut world = world().await;
    let table = Table::race(&world.members(3), "pace:live").await;
    let absent = table.mover().clone();
    world.skip(5 * MINUTE).await;
    assert_private(&absent.run("/hare move steps:1").await, "aren't playing");
    for _ in 0..2 {
        world.settle().await;
        table.step(By::Buttons).await;
    }
    world.settle().await;
    world.skip(5 * MINUTE).await;
    assert_eq!(table.board().content.matches("1000 → ").count(), 2, "{}", table.board());
    assert_has(&absent.run("/leaderboard game:hare").await.content, "no rated game yet");
}

#[tokio::test]
async fn an_idle_lobby_and_an_unanswered_challenge_expire() {
    let mut world = world().await;
    let lobby = world.ann.run("/hare start").await;
    let challenge = world.ann.run(&format!("/beast duel opponent:{}", world.bob)).await;
    world.skip(DAY).await;
    for message in [&lobby, &challenge] {
        assert_has(&world.channel.message(message.id).unwrap().content, "has closed");
    }
    assert_private(&world.bob.tap(&challenge, "Accept").await, "no longer open");
    assert!(world.bob.run("/hare start").await.button("Join").is_some());
}

#[tokio::test]
async fn two_hours_of_downtime_count_against_nobody() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "pace:live").await;
    world.skip(MINUTE).await;
    let shown = deadline(&table.board());
    world.restart_after(2 * HOUR).await;
    world.skip(10).await;
    assert!(!table.board().is_final());
    assert!(deadline(&table.board()) >= shown + 2 * HOUR);
    // The minute before the crash still counts.
    world.skip(4 * MINUTE).await;
    assert!(table.board().is_final());
}

#[tokio::test]
async fn time_without_a_gateway_counts_against_nobody() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "pace:live").await;
    let gateway = world.discord.gateway();
    gateway.refuse_for(std::time::Duration::from_secs(600));
    gateway.drop_connections();
    world.wait_for_health(503).await;
    world.skip(2 * HOUR).await;
    gateway.accept();
    world.wait_for_health(200).await;
    world.skip(10).await;
    table.step(By::Buttons).await;
}

#[tokio::test]
async fn a_time_out_long_after_the_last_interaction_still_updates_the_board() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let board = table.step(By::Buttons).await;
    world.settle().await;
    world.discord.expire_tokens();
    world.skip(DAY * 5 / 2).await;
    let [end, told] = &world.channel.messages()[..] else { panic!("not the board and one line") };
    assert_eq!(told.pinged, [world.ann.id(), world.bob.id()]);
    assert!(end.id == board.id && end.is_final());
    assert_eq!(world.discord.counters().calls_to(Route::EditReply), 0, "a dead token was tried");
}

#[tokio::test]
async fn an_offer_and_its_refusal_leave_the_movers_ping_where_it_is() {
    let world = world().await;
    let table = Table::race(&world.members(3), "").await;
    let board = table.step(By::Buttons).await;
    world.settle().await;
    let (mover, ping) = (table.mover(), world.channel.messages().pop().unwrap());
    assert_eq!(ping.pinged, [mover.id()]);
    let others: Vec<_> = table.players.iter().filter(|player| player.id() != mover.id()).collect();
    others[0].tap(&others[0].tap(&board, "More").await, "Ask to pause").await;
    others[1].tap(&table.wait_for(|board| board.button("Decline").is_some()).await, "Decline").await;
    world.settle().await;
    assert!(world.channel.message(ping.id).is_some());
    assert_eq!(world.channel.messages().pop().unwrap().pinged, [others[0].id()]);
}
