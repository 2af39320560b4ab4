//! Discord's REST API limits the bot, fails, or leaves it unsure.

use std::time::Duration;

use menagerie_harness::{Board, By, DAY, HOUR, MINUTE, Table, World, assert_private};
use menagerie_standin::{Config, Fault, Rate, ResponseKind, Route};

use crate::{world, world_that_defers};

const OUTAGE: Fault = Fault::Error { status: 502, code: 0 };

#[tokio::test]
async fn a_first_response_gets_through_a_429_an_error_and_a_dropped_connection() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let limit = Fault::RateLimit(Duration::from_millis(100));
    for fault in [limit, OUTAGE, Fault::DropBefore, Fault::DropAfter, Fault::ErrorAfter { status: 500 }] {
        for by in [By::Buttons, By::Commands] {
            world.discord.inject(Route::Callback, fault, 1);
            let board = table.step(by).await;
            world.settle().await;
            assert_eq!(table.boards(), [board], "after {fault:?}");
        }
    }
}

#[tokio::test]
async fn a_move_whose_answer_is_lost_is_shown_another_way() {
    let world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.discord.inject(Route::Callback, Fault::Error { status: 404, code: 10062 }, 1);
    table.send(By::Commands);
    table.wait_for(|board| board.number() == Some(1)).await;
}

/// A duel whose board no token reaches.
async fn forgotten_duel(world: &mut World) -> Table {
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.skip(HOUR).await;
    world.discord.expire_tokens();
    table
}

#[tokio::test]
async fn a_long_429_is_waited_out_and_the_board_catches_up() {
    let mut world = world().await;
    let table = forgotten_duel(&mut world).await;
    let wait = Duration::from_secs(2);
    world.discord.inject(Route::EditMessage, Fault::RateLimit(wait), 1);
    let before = std::time::Instant::now();
    world.skip(DAY * 5 / 2).await;
    table.wait_for(Board::is_final).await;
    assert!(before.elapsed() >= wait);
    // The redraw at the deadline, refused and then taken, and the final board.
    assert_eq!(
        (world.discord.counters().calls_to(Route::EditMessage), world.metric("rate_limited_total").await),
        (3, 1)
    );
}

#[tokio::test]
async fn a_board_catches_up_after_an_outage() {
    let mut world = world().await;
    let table = forgotten_duel(&mut world).await;
    world.discord.inject(Route::EditMessage, OUTAGE, usize::MAX);
    world.skip(DAY * 5 / 2).await;
    assert!(!table.board().is_final());
    world.discord.clear_faults();
    world.skip(MINUTE).await;
    assert!(table.board().is_final());
    assert_eq!(world.metric("boards_behind").await, 0);
}

#[tokio::test]
async fn a_send_that_may_have_worked_pings_once() {
    let mut world = world().await;
    let _table = forgotten_duel(&mut world).await;
    let pings = world.ann.pings();
    world.discord.inject(Route::SendMessage, Fault::DropAfter, 1);
    world.skip(20 * HOUR).await;
    assert_eq!((world.discord.counters().calls_to(Route::SendMessage), world.ann.pings()), (2, pings + 1));
}

#[tokio::test]
async fn many_time_outs_at_once_stay_within_the_overall_limit_and_each_channels() {
    let mut world = world().await;
    let mut lobbies = Vec::new();
    for number in 0..120 {
        let channel = if number < 8 { world.channel.clone() } else { world.channel.server().channel("more") };
        lobbies.push((channel.member("Host").run("/beast open").await, channel));
    }
    let (requests, per) = (Config::default().channel_rate.requests, Duration::from_secs(2));
    world.discord.configure(|config| config.channel_rate = Rate::new(requests, per));
    world.skip(DAY).await;
    for (lobby, channel) in lobbies {
        channel.wait_for(|message| message.id == lobby.id && message.content.contains("has closed")).await;
    }
    let counters = world.discord.counters();
    assert_eq!((counters.calls_to(Route::EditMessage), counters.rate_limited), (120, 0));
}

#[tokio::test]
async fn a_first_response_waits_out_a_limit_that_ends_within_its_time() {
    let world = world().await;
    world.discord.inject(Route::Callback, Fault::RateLimit(Duration::from_secs(2)), 1);
    assert!(world.ann.run("/help").await.private);
}

#[tokio::test]
async fn a_deferred_answer_outlasts_a_limit_and_an_outage() {
    let world = world_that_defers().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    world.settle().await;
    let mut database = world.database().await;
    database.run("BEGIN IMMEDIATE").await;
    let (command, tap) =
        (world.bob.run("/beast flip square:a1"), world.bob.tap(&table.board(), &table.board().id_for("a1")));
    assert_eq!(command.response().await.kind, ResponseKind::DeferredMessage);
    assert_eq!(tap.response().await.kind, ResponseKind::DeferredUpdate);
    for route in [Route::EditReply, Route::FollowUp] {
        world.discord.inject(route, Fault::RateLimit(Duration::from_secs(2)), 1);
    }
    world.discord.inject(Route::EditReply, OUTAGE, 5);
    database.run("ROLLBACK").await;
    assert_private(&command.await, "turn");
    assert_private(&tap.await, "turn");
    assert!(world.discord.faults_spent());
}

#[tokio::test]
async fn a_limit_on_a_deferred_move_holds_up_neither_its_board_nor_its_answer_for_good() {
    let world = world_that_defers().await;
    let table = Table::duel(&world.ann, &world.bob, "").await;
    let mut database = world.database().await;
    database.run("BEGIN IMMEDIATE").await;
    let command = table.send(By::Commands);
    assert_eq!(command.response().await.kind, ResponseKind::DeferredMessage);
    world.discord.inject(Route::EditReply, Fault::RateLimit(Duration::from_secs(2)), 1);
    database.run("ROLLBACK").await;
    assert_private(&command.await, "Done");
    table.wait_for(|board| board.number() == Some(1)).await;
}

#[tokio::test]
async fn a_tokens_own_limit_is_heeded() {
    let world = world().await;
    world.discord.configure(|config| config.webhook_rate = Rate::new(1, Duration::from_secs(1)));
    let table = Table::duel(&world.ann, &world.bob, "").await;
    // Both the ping and the edit go by the tap's token.
    table.step(By::Buttons).await;
    world.settle().await;
    table.resign(&world.ann).await;
    table.wait_for(Board::is_final).await;
    world.settle().await;
    let counters = world.discord.counters();
    assert!(counters.calls_to(Route::FollowUp) > 0 && counters.calls_to(Route::EditReply) > 0);
    assert_eq!(counters.rate_limited, 0);
}

#[tokio::test]
async fn deletions_that_hang_hold_up_no_first_response() {
    let world = world().await;
    Table::duel(&world.ann, &world.bob, "").await;
    for route in [Route::DeleteReply, Route::DeleteMessage] {
        world.discord.inject(route, Fault::DelayBefore(Duration::from_secs(3600)), usize::MAX);
    }
    // Each leaves an old board to delete, and there are more of them than first responses have connections.
    for _ in 0..250 {
        assert_eq!(world.ann.run("/beast board").await.number(), Some(0));
    }
    let (deletions, given_up) =
        (world.discord.counters().calls_to(Route::DeleteReply), world.metric("failed_requests_total").await);
    assert!(deletions <= 64 + given_up, "{deletions} deletions took a connection");
}

#[tokio::test]
async fn a_refused_screen_is_logged_with_its_field_and_the_caller_is_told() {
    let mut world = world().await;
    world.discord.inject(Route::Callback, Fault::InvalidField("data.components.0.components.1.label"), 1);
    assert_private(&world.ann.run("/help").await, "would not show");
    world.bot.wait_for_output("[data.components.0.components.1.label: Not a valid value.").await;
    let output = world.bot.output();
    assert!(output.lines().any(|line| line.contains("WARN") && line.contains("command=\"help\"")), "{output}");
}

#[tokio::test]
async fn a_panic_in_one_delivery_or_removal_sets_that_board_aside_and_no_other() {
    let mut world = world().await;
    let tables =
        [Table::duel(&world.ann, &world.bob, "pace:live").await, Table::race(&world.members(2), "pace:live").await];
    world.settle().await;
    world.inject_panic("removal").await;
    world.ann.run("/beast board").await;
    world.settle().await;
    world.inject_panic("delivery").await;
    world.skip(HOUR).await;
    assert_eq!(tables.iter().filter(|table| table.board().is_final()).count(), 1);
    let output = world.bot.output();
    assert!(output.lines().any(|line| line.contains("job=\"delivery\"") && line.contains("game=")), "{output}");
    assert!(output.contains("job=\"removal\""), "{output}");

    world.restart().await;
    for table in &tables {
        table.wait_for(Board::is_final).await;
    }
}
