//! Whole games, from the first command to the leaderboard.

use menagerie_harness::{Board, By, Table, World, assert_has};
use menagerie_standin::{Member, Message};

use crate::world;

/// Plays a game out, and returns its final board. The record must match the fair-luck code on the opening board, and after
/// a restart the leaderboard must have the ratings that the final board gave.
async fn play_and_check(world: &mut World, table: &Table, by: By) -> Message {
    let opening = table.board().content;
    let code = opening.rsplit('`').nth(1).unwrap();
    assert_eq!(code.len(), 12, "{opening}");

    let end = table.play_out(world, by).await;
    assert_has(&world.verify(&table.record().await), &format!("Commitment: {code}"));
    world.settle().await;
    assert_eq!(table.boards().len(), 1);

    world.restart().await;
    let leaderboard = table.players[0].run(&format!("/leaderboard game:{}", table.kind)).await;
    let results: Vec<_> = end.content.lines().filter_map(|line| line.split_once(" · 1000 → ")).collect();
    assert_eq!(results.len(), table.players.len(), "{end}");
    for (who, after) in results {
        let (name, points) = (who.splitn(3, ' ').last().unwrap(), after.split(' ').next().unwrap());
        // Each screen cuts a long name to the room that it has.
        let (name, points) = (name.trim_end_matches('…'), format!(" · **{points}?** · 1 game"));
        assert!(
            leaderboard.content.lines().any(|line| line.contains(name) && line.ends_with(&points)),
            "{leaderboard}"
        );
    }
    end
}

/// Opens a table from `/help`, as somebody who never types another command would.
async fn open_by_button(host: &Member, kind: &str) -> Message {
    let mut help = host.run("/help").await;
    if kind != "hare" {
        help = host.tap(&help, &format!("help-game:0:0:{kind}")).await;
    }
    host.tap(&help, &format!("open-table:0:0:{kind}")).await
}

async fn race_by_commands(players: usize, options: &str) {
    let mut world = world().await;
    let table = Table::race(&world.members(players), options).await;
    play_and_check(&mut world, &table, By::Commands).await;
}

async fn race_by_buttons(mut world: World, players: &[Member], mut lobby: Message) {
    for player in &players[1..] {
        lobby = player.tap(&lobby, "Join").await;
    }
    let table = Table::of(&players[0].tap(&lobby, "Begin").await, players);
    let end = play_and_check(&mut world, &table, By::Buttons).await;
    assert_eq!(end.id, lobby.id, "one message serves the whole game");
}

#[tokio::test]
async fn a_duel_by_commands() {
    let mut world = world().await;
    let table = Table::duel(&world.ann, &world.bob, "diagonal:true rat:cat-only").await;
    play_and_check(&mut world, &table, By::Commands).await;
}

#[tokio::test]
async fn a_duel_by_buttons() {
    let mut world = world().await;
    let offer = open_by_button(&world.ann, "beast").await;
    let table = Table::of(&world.bob.tap(&offer, "Accept").await, &[world.ann.clone(), world.bob.clone()]);
    let end = play_and_check(&mut world, &table, By::Buttons).await;
    assert_eq!(end.id, offer.id, "one message serves the whole game");

    world.ann.tap(&end, "Rematch").await;
    let rematch = world.channel.wait_for(|message| message.button("Accept").is_some()).await;
    assert_eq!(rematch.pinged, [world.bob.id()]);
    assert!(world.bob.tap(&rematch, "Accept").await.mover().is_some());
}

#[tokio::test]
async fn a_race_of_two_by_commands() {
    race_by_commands(2, "").await;
}

#[tokio::test]
async fn a_race_of_six_by_commands() {
    race_by_commands(6, "rules:strategic").await;
}

#[tokio::test]
async fn a_race_of_two_by_buttons() {
    let world = world().await;
    let players = world.members(2);
    let lobby = open_by_button(&players[0], "hare").await;
    race_by_buttons(world, &players, lobby).await;
}

#[tokio::test]
async fn a_race_of_six_with_the_longest_names_by_buttons() {
    let world = world().await;
    let players: Vec<_> = (1..=6).map(|number| world.channel.member(&format!("{number}{}", "_".repeat(31)))).collect();
    let lobby = open_by_button(&players[0], "hare").await;
    race_by_buttons(world, &players, lobby).await;
}

#[tokio::test]
async fn a_classic_race_by_its_private_menus() {
    let world = world().await;
    let players = world.members(3);
    let lobby = players[0].run("/hare start rules:classic").await;
    race_by_buttons(world, &players, lobby).await;
}

#[tokio::test]
async fn two_duels_and_a_race_in_one_channel_each_get_their_own_moves() {
    let world = world().await;
    let players = world.members(4);
    let tables = [
        Table::duel(&players[0], &players[1], "").await,
        Table::duel(&players[2], &players[3], "").await,
        Table::race(&players, "").await,
    ];
    for (moves, table) in (2..).zip(&tables) {
        for by in [By::Commands, By::Buttons].into_iter().cycle().take(moves) {
            assert_eq!(table.step(by).await.table(), Some(table.id));
        }
    }
    world.settle().await;
    for (moves, table) in (2..).zip(&tables) {
        assert_eq!((table.entries(&world).await.len(), table.boards().len()), (moves, 1));
    }
}

#[tokio::test]
async fn when_the_host_of_four_leaves_on_their_turn_the_other_three_finish() {
    let world = world().await;
    let table = Table::race(&world.members(4), "").await;
    let host = &table.players[0];
    while table.mover().id() != host.id() {
        table.step(By::Buttons).await;
    }
    table.resign(host).await;
    let end = table.play_out(&world, By::Buttons).await;
    assert!(end.content.lines().any(|line| line.starts_with("`#4`") && line.ends_with("Player 1")), "{end}");
    assert_eq!(end.content.matches("1000 → ").count(), 3, "the host never moved, and is not rated:\n{end}");
}
