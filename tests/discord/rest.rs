//! Discord's REST API limits the bot, fails, or leaves it unsure.

use std::time::Duration;

use menagerie_harness::{Board, By, DAY, HOUR, MINUTE, Table, World};
use menagerie_standin::{Config, Fault, Rate, Route};

use crate::world;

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
    world.skip(DAY).await;
    table.wait_for(Board::is_final).await;
    assert!(before.elapsed() >= wait);
    assert_eq!(
        (world.discord.counters().calls_to(Route::EditMessage), world.metric("rate_limited_total").await),
        (2, 1)
    );
}

#[tokio::test]
async fn a_board_catches_up_after_an_outage() {
    let mut world = world().await;
    let table = forgotten_duel(&mut world).await;
    world.discord.inject(Route::EditMessage, OUTAGE, usize::MAX);
    world.skip(DAY).await;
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
        channel.wait_for(|message| message.id == lobby.id && message.content.contains("expired")).await;
    }
    let counters = world.discord.counters();
    assert_eq!((counters.calls_to(Route::EditMessage), counters.rate_limited), (120, 0));
}
