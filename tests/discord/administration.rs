//! Settings, threads, moderation and seasons.

use menagerie_harness::{Board, By, HOUR, Table, World, assert_has, assert_private, eventually};
use menagerie_standin::{Channel, Permission};

use crate::world;

/// Has Ann and Bob begin a duel on a server that gives games threads.
async fn duel_in_a_thread(world: &World) -> Channel {
    world.ann.run(&format!("/beast duel opponent:{}", world.bob)).await;
    world.bob.run("/beast accept").await;
    eventually("a thread", async || !world.channel.threads().is_empty()).await;
    world.channel.threads().remove(0)
}

#[tokio::test]
async fn settings_are_offered_to_admins_checked_on_use_and_kept() {
    let mut world = world().await;
    let restricted = world.discord.commands().into_iter().filter(|it| it["default_member_permissions"] == "32");
    assert_eq!(restricted.map(|command| command["name"].clone()).collect::<Vec<_>>(), ["settings"]);
    assert_private(&world.bob.run("/settings threads:true").await, "Manage Server");

    let (admin, lounge) =
        (world.ann.clone().with_permission(Permission::ManageServer), world.channel.server().channel("lounge"));
    assert_private(&admin.run(&format!("/settings allow:{lounge} rules:classic pace:slow")).await, "classic");
    world.restart().await;
    assert_private(&world.bob.run("/hare start").await, &lounge.to_string());
    let lobby = world.bob.at(&lounge).run("/hare start").await;
    assert_has(&lobby.content, "lettuces that you must eat\nPace: slow");
}

#[tokio::test]
async fn each_game_gets_a_thread_and_without_the_permission_the_admin_is_told() {
    let world = world().await;
    let admin = world.ann.clone().with_permission(Permission::ManageServer);
    admin.run("/settings threads:true").await;
    let thread = duel_in_a_thread(&world).await;
    let board = thread.wait_for(|message| message.mover().is_some()).await;
    assert_eq!(board.pinged.len(), 2);
    Table::of(&board, &[world.ann.at(&thread), world.bob.at(&thread)]).step(By::Commands).await;
    world.settle().await;
    assert_eq!(world.channel.messages(), []);

    world.channel.deny(Permission::CreatePublicThreads);
    Table::duel(&world.ann, &world.bob, "").await.step(By::Buttons).await;
    assert_private(&admin.run("/settings").await, "I lack the **Create Public Threads** permission");
}

#[tokio::test]
async fn a_locked_thread_stops_the_clock_until_the_players_bring_the_game_elsewhere() {
    let mut world = world().await;
    let thread = world.channel.thread("side room");
    let old = Table::duel(&world.ann.at(&thread), &world.bob.at(&thread), "pace:live").await;
    old.step(By::Buttons).await;
    thread.lock();
    world.catch_up().await;
    world.skip(HOUR).await;
    let question = world.ann.run("/table bring").await;
    assert_eq!(question.pinged, [world.bob.id()]);
    world.restart().await;
    let board = world.bob.tap(&question, "Bring it here").await;
    assert_eq!((board.table(), board.number()), (Some(old.id), Some(1)));
    Table::of(&board, &[world.ann.clone(), world.bob.clone()]).step(By::Commands).await;
}

#[tokio::test]
async fn a_pause_outlasts_a_restart_and_a_moderator_can_remove_a_player() {
    let mut world = world().await;
    let table = Table::race(&world.members(3), "pace:live").await;
    for player in &table.players {
        player.run("/table pause").await;
    }
    world.restart().await;
    world.skip(HOUR).await;
    for player in &table.players {
        player.tap(&table.board(), "Resume").await;
    }
    let (moderator, mover) = (world.ann.clone().with_permission(Permission::ManageMessages), table.mover().clone());
    moderator.tap(&moderator.run(&format!("/table remove member:{mover}")).await, "Take them out").await;
    table.wait_for(|board| board.content.contains("was removed") && board.mover().is_some()).await;
    table.step(By::Buttons).await;
}

#[tokio::test]
async fn a_season_is_announced_and_kept_and_voiding_its_game_corrects_it() {
    let mut world = world().await;
    let admin = world.channel.member("Cat").with_permission(Permission::ManageServer);
    let table = Table::duel(&world.ann, &world.bob, "").await;
    table.step(By::Buttons).await;
    table.step(By::Buttons).await;
    table.resign(&world.bob).await;
    let question = admin.tap(&admin.run("/settings").await, "Close the season").await;
    let podium = admin.tap(&question, "Close the season").await;
    assert!(!podium.private && podium.content.contains("`#1` Ann"), "{podium}");

    world.restart().await;
    assert_has(&admin.run("/leaderboard game:beast").await.content, "Nobody has finished");
    assert_has(&admin.run("/leaderboard game:beast season:1").await.content, "`#1` Ann");
    let choices = admin.autocomplete("/table void", "number", "ann").choices().await;
    let question = admin.run(&format!("/table void number:{}", choices[0].value)).await;
    assert_private(&admin.tap(&question, "Void it").await, "worked out again");
    table.wait_for(|board| board.content.contains("is void")).await;
    assert_has(&admin.run("/leaderboard game:beast season:all").await.content, "Nobody has finished");
}

#[tokio::test]
async fn closing_a_season_from_elsewhere_names_running_games_and_tells_the_games_channel() {
    let world = world().await;
    let office = world.channel.server().channel("office");
    let admin = world.ann.at(&office).with_permission(Permission::ManageServer);
    admin.run("/settings threads:true").await;
    let thread = duel_in_a_thread(&world).await;
    let board = thread.wait_for(|message| message.mover().is_some()).await;
    let table = Table::of(&board, &[world.ann.at(&thread), world.bob.at(&thread)]);
    table.step(By::Buttons).await;
    table.step(By::Buttons).await;
    let ask = async || admin.tap(&admin.run("/settings").await, "Close the season").await;
    let question = ask().await;
    assert_private(&question, "still running, and would count for season 2");
    assert_has(&question.content, &thread.id().to_string());

    table.resign(&world.bob.at(&thread)).await;
    assert_private(&admin.tap(&ask().await, "Close the season").await, &format!("Announced in {}", world.channel));
    assert_has(&world.channel.wait_for(|message| message.content.contains("Season 1 is over")).await.content, "Ann");
    assert_eq!(office.messages(), []);
}

#[tokio::test]
async fn a_time_zone_and_a_fit_champion_role_are_kept_until_reset_is_confirmed() {
    let mut world = world().await;
    let server = world.channel.server();
    let (crown, staff) = (server.role("Champion"), server.role("Staff"));
    staff.grant(Permission::ManageRoles);
    let admin = world
        .ann
        .clone()
        .with_permission(Permission::ManageServer)
        .with_permission(Permission::ManageRoles)
        .with_role(&staff);
    assert_private(&admin.run(&format!("/settings champion:{staff}")).await, "permissions of its own");
    let zone = &admin.autocomplete("/settings", "timezone", "taip").choices().await[0].value;
    assert_private(&admin.run(&format!("/settings champion:{crown} timezone:{zone}")).await, "Manage Roles");

    world.restart().await;
    let question = admin.tap(&admin.run("/settings").await, "Reset all").await;
    let panel = admin.run("/settings").await;
    assert_has(&panel.content, "Asia/Taipei");
    assert_has(&panel.content, &crown.to_string());
    assert_private(&admin.tap(&question, "Reset all").await, "**UTC**");
}
