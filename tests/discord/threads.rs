//! Archiving the threads of finished games.

use menagerie_harness::{Board, By, DAY, HOUR, Table, World};
use menagerie_standin::Permission;

use crate::world;

/// The game in the newest thread of the world's channel.
async fn newest_table(world: &World) -> Table {
    world.settle().await;
    let thread = world.channel.threads().pop().expect("the game has a thread");
    let board = thread.wait_for(|message| message.mover().is_some()).await;
    Table::of(&board, &[world.ann.at(&thread), world.bob.at(&thread)])
}

async fn finish(world: &World, table: &Table) {
    table.step(By::Buttons).await;
    table.step(By::Buttons).await;
    table.resign(&table.players[1]).await;
    world.settle().await;
}

#[tokio::test]
async fn a_tournament_games_thread_is_archived_hours_later_despite_a_restart_and_its_replay_still_opens() {
    let mut world = world().await;
    // The host is the first seed, and has a bye.
    let host = world.channel.member("Host");
    host.run("/tournament create game:beast format:knockout").await;
    for player in [&world.ann, &world.bob] {
        player.run("/tournament join").await;
    }
    host.run("/tournament start").await;
    let table = newest_table(&world).await;
    finish(&world, &table).await;

    world.skip(HOUR).await;
    assert!(!table.channel.is_archived());
    world.restart().await;
    world.skip(6 * HOUR).await;
    assert!(table.channel.is_archived());

    let by_button = table.players[0].tap(&table.board(), "Replay").await;
    let by_command = world.ann.run(&format!("/beast replay game:{}", table.id)).await;
    for replay in [by_button, by_command] {
        assert!(replay.buttons().any(|button| button.custom_id.starts_with("replay:")), "{replay}");
    }
}

#[tokio::test]
async fn a_thread_stays_open_while_a_game_runs_in_it_and_a_members_own_is_never_archived() {
    let mut world = world().await;
    world.ann.clone().with_permission(Permission::ManageServer).run("/settings threads:true").await;
    let own = world.channel.thread("our own");
    finish(&world, &Table::duel(&world.ann.at(&own), &world.bob.at(&own), "").await).await;
    world.ann.run(&format!("/beast duel opponent:{}", world.bob)).await;
    world.bob.run("/beast accept").await;
    let first = newest_table(&world).await;
    finish(&world, &first).await;

    let second = Table::duel(&first.players[0], &first.players[1], "pace:slow").await;
    world.skip(DAY).await;
    assert!(!second.channel.is_archived());

    finish(&world, &second).await;
    world.skip(7 * HOUR).await;
    assert!(second.channel.is_archived() && !own.is_archived());
}
