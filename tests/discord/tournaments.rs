//! Tournaments in threads, inside Discord's rate limits.

use std::collections::BTreeSet;

use menagerie_harness::{Board, By, DAY, HOUR, MINUTE, Table, World, assert_has, assert_private, eventually};
use menagerie_standin::{Channel, Config, Member, Message, Permission, Role};

use crate::world;

const BREAK: u64 = 2 * MINUTE;

async fn start(players: &[Member], options: &str) -> Message {
    let signup = players[0].run(&format!("/tournament create {options}")).await;
    for player in &players[1..] {
        player.tap(&signup, "Join").await;
    }
    players[0].tap(&signup, "Start").await
}

/// Waits until `count` games are under way, each in a thread that has notified its players.
async fn tables(world: &World, players: &[Member], count: usize) -> Vec<Table> {
    let under_way = || -> Vec<Table> {
        let table = |thread: Channel| {
            let board = thread.messages().into_iter().find(|it| it.mover().is_some())?;
            let called = players.iter().filter(|player| board.pinged.contains(&player.id()));
            Some(Table::of(&board, &called.map(|player| player.at(&thread)).collect::<Vec<_>>()))
        };
        world.channel.threads().into_iter().filter_map(table).collect()
    };
    eventually("the round's tables", async || under_way().len() == count).await;
    under_way()
}

#[tokio::test]
async fn sixteen_play_a_knockout_across_restarts_without_one_rate_limit() {
    let mut world = world().await;
    world.discord.configure(|config| config.channel_rate = Config::default().channel_rate);
    let players = world.members(16);
    let standings = start(&players, "game:beast pace:live").await;
    for (round, games) in [(1, 8), (2, 4), (3, 2), (4, 1)] {
        let tables = tables(&world, &players, games).await;
        let heading = format!("Round {round} of 4 · {games} game");
        world.channel.wait_for(|message| message.id == standings.id && message.content.contains(&heading)).await;
        for table in &tables {
            assert_eq!(table.players.len(), 2);
            table.step(By::Buttons).await;
            table.step(By::Buttons).await;
        }
        world.settle().await;
        // A new process cannot know what the last one spent, so the limits' five seconds must pass.
        world.bot.kill();
        tokio::time::sleep(Config::default().channel_rate.per).await;
        world.start().await;
        for table in &tables {
            table.step(By::Buttons).await;
            table.resign(&table.players[1]).await;
            table.wait_for(Board::is_final).await;
        }
        world.skip(BREAK).await;
    }
    let call = world.channel.wait_for(|message| !message.pinged.is_empty()).await;
    assert_eq!(call.pinged, [players[0].id()]);
    world.settle().await;
    assert_has(&world.channel.message(standings.id).unwrap().content, "Player 1 wins the tournament");
    // The standings, four rounds, three breaks, the end and the champion.
    assert_eq!((world.channel.messages().len(), world.channel.threads().len()), (10, 15));
    assert_eq!(world.discord.counters().rate_limited, 0);
    assert_has(&players[0].run("/leaderboard game:beast").await.content, "Player 1: rank 1 of 16");
}

#[tokio::test]
async fn a_kill_as_a_round_ends_a_deleted_thread_and_no_shows_never_stall_a_swiss() {
    let mut world = world().await;
    let players = world.members(5);
    let standings = start(&players, "game:beast format:swiss pace:live").await;
    let first = tables(&world, &players, 2).await;
    first[0].step(By::Buttons).await;
    first[0].channel.delete();
    let moved = tables(&world, &players, 2).await.pop().unwrap();
    assert_eq!((moved.id, moved.board().number()), (first[0].id, Some(1)));

    for table in [&moved, &first[1]] {
        table.step(By::Buttons).await;
        table.resign(&table.players[1]).await;
    }
    world.restart().await;
    world.channel.wait_for(|message| message.content.contains("Round 1 of 3 is over")).await;
    for _ in 0..4 {
        world.settle().await;
        world.skip(6 * MINUTE).await;
    }
    let over = world.channel.wait_for(|message| message.content.contains("wins the tournament")).await;
    assert_eq!(over.id, standings.id);
    assert_has(&over.content, "did not play");
}

#[tokio::test]
async fn heats_are_raced_in_the_channel_when_threads_are_not_allowed() {
    let world = world().await;
    world.channel.deny(Permission::CreatePublicThreads);
    let players = world.members(3);
    assert_has(&start(&players, "game:hare").await.content, "Create Public Threads");
    let board = world.channel.wait_for(|message| message.mover().is_some()).await;
    assert_eq!(board.pinged.len(), 3);
    world.channel.wait_for(|message| message.content.contains("Pairings")).await;
    let heat = Table::of(&board, &players);
    heat.step(By::Buttons).await;
    heat.resign(&players[0]).await;
    heat.resign(&players[1]).await;
    let link = format!("/{}/{}", world.channel.id(), board.id);
    world.channel.wait_for(|message| message.content.contains("Pairings") && message.content.contains(&link)).await;
    let pause = world.channel.wait_for(|message| message.button("Ready").is_some()).await;
    for player in &players {
        assert_private(&player.tap(&pause, "Ready").await, "You are ready");
    }
    world.channel.wait_for(|message| message.content.contains("Round 2 of 3 · 1 game under way")).await;

    world.channel.wait_for(|message| message.mover().is_some()).await;
    assert_private(&players[0].run("/tournament cancel").await, "takes a moderator");
    let moderator = world.channel.member("Moderator").with_permission(Permission::ManageMessages);
    let question = moderator.run("/tournament cancel").await;
    assert_private(&moderator.tap(&question, "Call it off").await, "called off");
    world.channel.wait_for(|message| message.content.contains("This game is void")).await;
}

#[tokio::test]
async fn a_game_in_a_locked_thread_goes_on_in_the_channel() {
    let mut world = world().await;
    let players = world.members(3);
    start(&players, "game:beast").await;
    let locked = tables(&world, &players, 1).await.remove(0);
    locked.step(By::Buttons).await;
    locked.channel.lock();
    world.catch_up().await;
    world.skip(MINUTE).await;
    let told = world.channel.wait_for(|message| message.content.contains("goes on in this channel")).await;
    assert_eq!(told.pinged, [players[0].id()]);
    let board = world.channel.wait_for(|message| message.mover().is_some()).await;
    let moved = Table::of(&board, &players);
    assert_eq!((moved.id, moved.step(By::Buttons).await.number()), (locked.id, Some(2)));
}

/// An admin, and the role that they have chosen for champions.
async fn with_champion_role(world: &World) -> (Member, Role) {
    let server = world.channel.server();
    let role = server.role("Champion");
    server.let_bot_manage_roles();
    let admin = world.channel.member("Admin");
    let admin = [Permission::ManageServer, Permission::ManageRoles].into_iter().fold(admin, Member::with_permission);
    admin.run(&format!("/settings champion:{role}")).await;
    (admin, role)
}

/// The newest public message that says `words`.
async fn said(world: &World, words: &str) -> Message {
    world.settle().await;
    world.channel.wait_for(|message| message.content.contains(words)).await
}

/// The seconds until the start that a signup shows, by the bot's clock.
fn until_start(signup: &Message, skipped: u64) -> u64 {
    let starts: u64 = signup.content.split("<t:").nth(1).and_then(|rest| rest.split(':').next()?.parse().ok()).unwrap();
    starts - std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() - skipped
}

#[tokio::test]
async fn a_weekly_swiss_of_sixteen_runs_for_three_weeks_on_one_command() {
    let (mut world, mut skipped) = (world().await, 0);
    let (admin, role) = with_champion_role(&world).await;
    let create = "/tournament create game:beast format:swiss repeat:weekly";
    admin.run_with(create, &[("name", "Game night"), ("starts", "in 1 day")]).await;

    let mut players = world.members(16);
    for week in 0..3 {
        // Whoever is first wins every game, the last comes late, and the one before them misses a game.
        players.rotate_left(1);
        let (punctual, absent, latecomer) = (&players[..15], &players[14], &players[15]);
        let signup = said(&world, "Tap **Join** to enter").await;
        for player in punctual {
            player.tap(&signup, "Join").await;
        }
        let wait = until_start(&signup, skipped);
        assert!(wait > if week == 0 { 23 * HOUR } else { 6 * DAY });
        match week {
            1 => world.restart_after(wait + HOUR).await,
            _ => world.skip(wait - 14 * MINUTE).await,
        }
        skipped += if week == 1 { wait + HOUR } else { wait - 14 * MINUTE };
        let is_call = |message: &Message| message.id > signup.id && message.button("Check in").is_some();
        let call = world.channel.wait_for(is_call).await;
        assert!(punctual.iter().all(|player| call.pinged.contains(&player.id())));
        for player in punctual {
            assert_private(&player.tap(&call, "Check in").await, "checked in");
        }
        let mut pass = async |world: &mut World, seconds: u64| {
            world.skip(seconds).await;
            skipped += seconds;
        };
        pass(&mut world, 15 * MINUTE).await;

        for round in 1..=4 {
            let mut games = tables(&world, &players, if round == 1 { 7 } else { 8 }).await;
            let announced = said(&world, &format!("Game night · Round {round} of 4")).await;
            for table in &games {
                assert!(table.channel.name().starts_with(&format!("Round {round} ")));
                assert_has(&announced.content, &format!("<#{}>", table.channel.id()));
            }
            assert_eq!(announced.content.contains("Results of round"), round > 1);
            if round == week + 1 {
                world.restart().await;
            }
            let missed =
                games.extract_if(.., |it| round == 2 && it.players.iter().any(|it| it.id() == absent.id())).next();
            for table in &games {
                table.step(By::Buttons).await;
                table.step(By::Buttons).await;
                table.resign(&table.players[1]).await;
            }
            if round == 1 {
                assert_private(&latecomer.run("/tournament join").await, "from the next round");
            }
            if let Some(table) = missed {
                if table.mover().id() != absent.id() {
                    table.step(By::Buttons).await;
                }
                pass(&mut world, 6 * MINUTE).await;
                let notice = said(&world, "you missed your game").await;
                assert_eq!(notice.pinged, [absent.id()]);
                assert_private(&absent.tap(&notice, "Come back").await, "You are back");
            }
            world.settle().await;
            pass(&mut world, BREAK).await;
        }

        assert_eq!(said(&world, "wins **Game night**").await.pinged, [players[0].id()]);
        let holders = players.iter().filter(|player| player.has_role(&role)).map(Member::id);
        assert_eq!(Vec::from_iter(holders), [players[0].id()]);
        let results = latecomer.run("/tournament results").await;
        assert_eq!(String::from_utf8_lossy(&results.files[0].bytes).lines().count(), 17);
    }
    assert_eq!(players[0].run("/tournament list").await.content.matches('🏆').count(), 3);
}

#[tokio::test]
async fn only_a_moderators_tournament_gives_the_role_and_a_void_win_takes_it_back() {
    let world = world().await;
    let (admin, role) = with_champion_role(&world).await;
    let mut players = world.members(3);
    let mut won = Vec::new();
    for host in [&admin, &world.ann] {
        players.rotate_left(1);
        let signup = host.run("/tournament create game:beast format:swiss rounds:1 rated:false").await;
        host.tap(&signup, "Leave").await;
        for player in &players {
            player.tap(&signup, "Join").await;
        }
        host.tap(&signup, "Start").await;
        let table = tables(&world, &players, 1).await.remove(0);
        table.step(By::Buttons).await;
        table.step(By::Buttons).await;
        table.resign(&table.players[1]).await;
        world.settle().await;
        won.push((table.id, table.players[0].clone()));
    }
    let [(game, first), (_, second)] = &won[..] else { unreachable!() };
    assert!(first.has_role(&role) && !second.has_role(&role));
    let titles = || world.channel.messages().iter().filter(|message| message.content.contains('🏆')).count();
    assert_eq!(titles(), 4, "each has its standings and its call");
    admin.tap(&admin.run(&format!("/table void number:{game}")).await, "Void it").await;
    eventually("the title to go", async || !first.has_role(&role) && titles() == 2).await;
}

#[tokio::test]
async fn a_series_reminds_its_players_and_its_role_for_three_weeks_and_leaves_no_dead_buttons() {
    let (mut world, mut skipped) = (world().await, 0);
    let server = world.channel.server();
    let role = server.role("Players");
    role.make_mentionable();
    let host = world.channel.member("Host").with_permission(Permission::ManageMessages);
    let players = world.members(4);
    let create = "/tournament create game:beast rounds:1 rated:false repeat:weekly";
    let plan = [("name", "Game night"), ("starts", "in 3 days")];
    assert_private(&host.run_with(&format!("{create} role:{}", server.everyone()), &plan).await, "whole server");
    let first = host.run_with(&format!("{create} role:{role}"), &plan).await;
    host.tap(&first, "Leave").await;
    host.run(&format!("/tournament add member:{}", world.ann)).await;

    for week in 1..=3 {
        let signup = said(&world, "Tap **Join** to enter").await;
        let wait = until_start(&signup, skipped) - 23 * HOUR;
        world.skip(wait).await;
        skipped += wait;
        world.restart().await;
        let reminder = said(&world, "Want to play?").await;
        assert_eq!(reminder.pinged_roles, [role.id()]);
        let reminded = players.iter().take([0, 4, 3][week - 1]).map(Member::id);
        assert_eq!(BTreeSet::from_iter(reminder.pinged.clone()), reminded.collect());
        for player in &players {
            assert_private(&player.tap(&reminder, "Join").await, "You have entered");
        }
        if week == 2 {
            players[3].tap(&reminder, "Stop reminding me").await;
            host.run("/tournament skip").await;
            assert_eq!(said(&world, "now starts").await.pinged.len(), 4);
        }

        let wait = until_start(&said(&world, "Tap **Join** to enter").await, skipped) - 14 * MINUTE;
        world.skip(wait).await;
        let call = world.channel.wait_for(|it| it.id > reminder.id && it.content.contains("without you")).await;
        for player in &players {
            player.tap(&call, "Check in").await;
        }
        world.skip(15 * MINUTE).await;
        skipped += wait + 15 * MINUTE;
        for table in tables(&world, &players, 2).await {
            table.step(By::Buttons).await;
            table.step(By::Buttons).await;
            table.resign(&table.players[1]).await;
        }
        let result = said(&world, &format!("Series table after {week} night")).await;
        assert_has(&result.content, &format!("`#1` Player 1 · **{}**", 4 * week));

        let is_dead = |message: &Message| {
            let labels = ["Join", "Leave", "Accept", "Check in"];
            message.id <= call.id && labels.iter().any(|label| message.button(label).is_some())
        };
        eventually("the old buttons to go", async || !world.channel.messages().iter().any(is_dead)).await;
        assert_eq!(world.channel.message(call.id).unwrap().content, call.content);
        assert_eq!(world.channel.messages().iter().filter(|it| !it.pinged_roles.is_empty()).count(), week);
    }
}
