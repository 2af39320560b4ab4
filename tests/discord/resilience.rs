//! Nobody loses a game to the bot's own trouble, and long work survives a kill.

use menagerie_harness::{Board, By, DAY, HOUR, MINUTE, Table, World, assert_has, assert_private, eventually};
use menagerie_standin::{Fault, Member, Message, Permission, Route};

use crate::simulation::audit;
use crate::world;

/// A rated duel in which both have moved.
async fn duel(world: &World, [one, two]: [&Member; 2], options: &str) -> Table {
    let table = Table::duel(one, two, options).await;
    table.step(By::Commands).await;
    table.step(By::Commands).await;
    world.settle().await;
    table
}

async fn is_open(world: &World, table: &Table) -> bool {
    world.database().await.number(&format!("SELECT open FROM games WHERE id = {}", table.id)).await == 1
}

async fn confirm(member: &Member, command: &str) -> Message {
    let question = member.run(command).await;
    member.tap_raw(&question, &question.buttons().find(|button| button.style == 4).unwrap().custom_id).await
}

/// A bot whose server has so many copies of one duel between Ann and Bob, which is its first game.
async fn with_history(games: usize, is_over: bool, keeps_ann: bool) -> World {
    let mut world = world().await;
    let table = duel(&world, [&world.ann, &world.bob], "").await;
    if is_over {
        table.resign(&world.bob).await;
    }
    assert!(world.bot.terminate().await.success());
    world.database().await.copy_duel(table.id, games, 120, keeps_ann).await;
    world.start().await;
    world
}

/// Kills the bot while a job is under way, and lets the next run finish it.
async fn kill_during_job(world: &mut World) {
    eventually("a job", async || {
        world.database().await.number("SELECT count(*) FROM jobs WHERE runner = 'app'").await > 0
    })
    .await;
    world.bot.kill();
    assert_eq!(
        world.database().await.number("SELECT count(*) FROM jobs WHERE runner = 'app'").await,
        1,
        "it was done in one go"
    );
    world.start().await;
    world.settle().await;
    assert_eq!(world.database().await.number("SELECT count(*) FROM jobs WHERE runner = 'app'").await, 0);
}

#[tokio::test]
async fn ratings_are_worked_out_again_in_steps_while_games_go_on_and_the_leaderboard_says_so() {
    let mut world = with_history(1_500, true, false).await;
    let admin = world.channel.member("Admin").with_permission(Permission::ManageServer);
    // The first background step fails, so that the work waits for the next sweep.
    world.inject_panic("job").await;
    assert_has(&confirm(&admin, "/table void number:1").await.content, "games go on meanwhile");
    assert_has(&world.ann.run("/leaderboard").await.content, "being worked out again");
    duel(&world, [&world.ann, &world.bob], "").await.resign(&world.ann).await;
    confirm(&admin, "/table void number:700").await;
    confirm(&admin, "/table void number:30").await;
    world.restart().await;
    world.settle().await;
    assert!(!world.ann.run("/leaderboard").await.content.contains("worked out again"));
    assert_eq!(audit::ratings(&world).await, 1_499);
}

#[tokio::test]
async fn a_removed_servers_games_end_and_its_data_goes_in_steps_that_survive_a_kill() {
    let mut world = with_history(400, false, false).await;
    world.channel.server().delete();
    kill_during_job(&mut world).await;
    assert_eq!(world.database().await.number("SELECT count(*) FROM games WHERE open OR NOT void").await, 0);
    world.skip(31 * DAY).await;
    let left = "SELECT (SELECT count(*) FROM servers) + (SELECT count(*) FROM boards) + (SELECT count(*) FROM moves)";
    assert_eq!(world.database().await.number(left).await, 0);
}

#[tokio::test]
async fn a_member_with_many_games_is_erased_in_steps_and_then_is_nowhere_on_disk() {
    for (games, answer) in [(1, "is erased"), (500, "is being erased")] {
        let world = with_history(games, true, true).await;
        world.ann.rename("Annabelle Erasable");
        world.ann.run("/preferences").await;
        let on_disk = || {
            let read = |suffix| std::fs::read(format!("{}{suffix}", world.database_path().display())).unwrap();
            ["", "-wal"].map(read).concat().windows(8).any(|bytes| bytes == b"Erasable")
        };
        assert!(on_disk());
        assert_has(&confirm(&world.ann, "/forget").await.content, answer);
        if games > 1 {
            world.settle().await;
        }
        assert!(!on_disk());
        let sql = format!(
            "SELECT (SELECT count(*) FROM seats WHERE member = {0}) + (SELECT count(*) FROM meetings WHERE {0} IN (low, high))",
            world.ann.id()
        );
        assert_eq!(world.database().await.number(&sql).await, 0);
    }
}

#[tokio::test]
async fn a_server_that_is_missing_has_its_games_frozen_and_they_go_on_if_it_returns() {
    let mut world = world().await;
    let table = duel(&world, [&world.ann, &world.bob], "pace:live").await;
    let server = world.channel.server();
    world.skip(MINUTE).await;
    let ready = serde_json::json!({"guilds": [], "session_id": "a", "resume_gateway_url": "ws://127.0.0.1:9"});
    world.discord.gateway().dispatch(&server, "READY", &ready);
    let gone = async |world: &World| world.database().await.number("SELECT count(gone_at) FROM servers").await;
    eventually("the server to be missed", async || gone(&world).await == 1).await;
    world.skip(29 * DAY).await;
    assert!(is_open(&world, &table).await);

    world.restart().await;
    world.catch_up().await;
    world.skip(20).await;
    assert!(gone(&world).await == 0 && is_open(&world, &table).await);
    world.skip(4 * MINUTE).await;
    assert!(!is_open(&world, &table).await);
}

#[tokio::test]
async fn one_odd_answer_from_discord_ends_no_game() {
    for code in [10003, 10004] {
        let mut world = world().await;
        let table = duel(&world, [&world.ann, &world.bob], "").await;
        world.discord.inject(Route::EditMessage, Fault::Error { status: 404, code }, 1);
        world.skip(20 * HOUR).await;
        assert!(world.discord.faults_spent());
        world.skip(MINUTE).await;
        assert!(is_open(&world, &table).await);
        table.step(By::Buttons).await;
    }
}

#[tokio::test]
async fn a_channel_that_goes_after_the_reminder_costs_nobody_the_game() {
    let mut world = world().await;
    let channel = world.channel.server().channel("doomed");
    duel(&world, [&world.ann.at(&channel), &world.bob.at(&channel)], "").await;
    world.skip(20 * HOUR).await;
    channel.delete_silently();
    world.skip(5 * HOUR).await;
    world.skip(MINUTE).await;
    eventually("the void", async || world.database().await.number("SELECT count(*) FROM games WHERE void").await == 1)
        .await;
}

#[tokio::test]
async fn a_turn_does_not_start_before_its_board_is_shown() {
    let mut world = world().await;
    for route in [Route::EditReply, Route::EditMessage] {
        world.discord.inject(route, Fault::Error { status: 503, code: 0 }, 99);
    }
    let board = world.ann.run("/beast computer level:easy first:opponent pace:live").await;
    let table = Table::of(&board, std::slice::from_ref(&world.ann));
    world.settle().await;
    world.skip(6 * MINUTE).await;
    assert!(is_open(&world, &table).await && table.board().mover().is_none());
    world.discord.clear_faults();
    world.skip(MINUTE).await;
    assert_eq!(table.board().mover(), Some(world.ann.id()));
    world.skip(MINUTE).await;
    assert!(is_open(&world, &table).await);
    world.skip(5 * MINUTE).await;
    assert!(!is_open(&world, &table).await);
}

#[tokio::test]
async fn a_move_that_the_bot_fails_stops_that_clock_alone_and_a_wrong_move_stops_none() {
    let mut world = world().await;
    let others = world.members(2);
    let troubled = duel(&world, [&world.ann, &world.bob], "pace:live").await;
    let sound = duel(&world, [&others[0], &others[1]], "pace:live").await;
    let sql = format!(
        "CREATE TRIGGER full BEFORE INSERT ON moves WHEN new.game = {} BEGIN SELECT raise(ABORT, 'no room'); END",
        troubled.id
    );
    world.database().await.run(&sql).await;
    world.skip(MINUTE).await;
    assert_private(&troubled.send(By::Buttons).await, "Your game is safe");
    assert_private(&sound.mover().run("/beast flip square:z9").await, "z9");
    world.skip(4 * MINUTE + 10).await;
    assert_eq!((is_open(&world, &troubled).await, is_open(&world, &sound).await), (true, false));

    // However long the trouble lasts.
    world.skip(10 * MINUTE).await;
    world.database().await.run("DROP TRIGGER full").await;
    world.skip(MINUTE).await;
    troubled.step(By::Buttons).await;
}

#[tokio::test]
async fn costly_reads_past_a_members_share_are_refused_and_others_are_served() {
    let world = with_history(300, true, true).await;
    let question = world.ann.run("/forget").await;
    let taps: Vec<_> = (0..20).map(|_| world.ann.tap_raw(&question, "export:0:0:")).collect();
    assert_has(&world.bob.run("/profile").await.content, "Bob");
    let (mut files, mut refusals) = (Vec::new(), 0);
    for tap in taps {
        tap.response().await;
        world.settle().await;
        let answer = tap.messages().into_iter().rfind(|it| it.id != question.id).unwrap();
        refusals += usize::from(answer.content.contains("still working"));
        files.extend(answer.files);
    }
    assert!(files.len() >= 2 && refusals > 0 && files.len() + refusals == 20, "{} and {refusals}", files.len());
    let data: serde_json::Value = serde_json::from_slice(&files[0].bytes).unwrap();
    assert_eq!(data["games"].as_array().unwrap().len(), 301);
}

#[tokio::test]
async fn nobody_loses_on_time_during_a_servers_outage_or_while_discord_keeps_failing() {
    for is_announced in [true, false] {
        let mut world = world().await;
        let table = duel(&world, [&world.ann, &world.bob], "pace:live").await;
        if is_announced {
            world.channel.server().announce_outage();
            world.catch_up().await;
        } else {
            for route in [Route::EditReply, Route::EditMessage] {
                world.discord.inject(route, Fault::Error { status: 503, code: 0 }, 99);
            }
        }
        world.skip(3 * MINUTE).await;
        world.skip(10).await;
        world.discord.clear_faults();
        world.skip(MINUTE).await;
        assert!(is_open(&world, &table).await);
        table.step(By::Buttons).await;
    }
}
