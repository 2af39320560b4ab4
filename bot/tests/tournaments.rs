//! Tournaments, from the signup to the winner. Their pairings are tested in `tournament`.

use std::sync::Arc;

use super::*;
use crate::app::PlaceEvent;
use crate::delivery::BoardId;
use crate::ids::{ChannelId, TournamentId};
use crate::request::{Permission, Role};
use crate::table::Table;
use crate::tournament::{Phase, Tournament};
use crate::words::{Language, say};

/// A tournament that has started, with `players` entered in that order.
async fn start(players: &[Person], options: &str) -> Seen {
    players[0].run(&format!("/tournament create {options}")).await.board();
    for player in &players[1..] {
        player.run("/tournament join").await.board();
    }
    players[0].run("/tournament start").await
}

async fn stored(world: &Arc<World>) -> Tournament {
    world.app().await.begin().db.tournament(TournamentId(1)).await.unwrap().unwrap()
}

/// The games under way, each in the thread that it asked for.
async fn tables(world: &Arc<World>) -> Vec<Table> {
    let app = world.app().await;
    let load = async || app.begin().db.tournament_tables(TournamentId(1)).await.unwrap();
    for table in load().await {
        let version = app.board(BoardId::Table(table.id)).await.unwrap().unwrap().version;
        let thread = Some(ChannelId(1000 * version + table.id.0));
        app.report(PlaceEvent::Thread { board: BoardId::Table(table.id), thread }).await.unwrap();
    }
    load().await
}

/// A table's players in its channel, in the order in which they were made.
fn seated(table: &Table, players: &[Person]) -> Vec<Person> {
    let here = |player: &Person| Person { parent: Some(CHANNEL), ..player.at(table.place.channel.0) };
    players.iter().filter(|player| table.seats(player.id())).map(here).collect()
}

/// Ends every game under way, in favour of whoever was made first.
async fn play_round(players: &[Person]) {
    for table in tables(&players[0].world).await {
        for loser in seated(&table, players)[1..].iter().rev() {
            resign(loser, &table.terms.kind.to_string()).await;
        }
    }
}

#[tokio::test]
async fn a_signup_fills_and_only_its_host_starts_it() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let none = bob.run("/tournament join").await;
    let (heats, stray) = (
        ann.run("/tournament create game:beast format:heats").await,
        ann.run("/tournament create game:hare scout:true").await,
    );
    let signup = ann.run("/tournament create game:beast format:swiss pace:live diagonal:true").await;
    snapshot!(
        none,
        heats,
        stray,
        signup,
        bob.run("/tournament create game:hare").await,
        ann.tap(&signup, "Join").await,
        bob.tap(&signup, "Leave").await,
        bob.tap(&signup, "Join").await,
        ann.tap(&signup, "Start").await,
        cat.run("/tournament join").await,
        bob.tap(&signup, "Start").await,
        ann.tap(&signup, "Start").await,
        cat.tap(&signup, "Join").await,
    );
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_and_runs_to_its_winner_across_restarts() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    beat(&players[4], &players[3], 16).await;
    let first = start(&players, "game:beast").await;
    let names: Vec<String> = stored(&world).await.entrants.into_iter().map(|entrant| entrant.player.name).collect();
    assert_eq!(names, ["Eve", "Ann", "Bob", "Cat", "Dan"]);
    let table = tables(&world).await.remove(0);
    let gathered = world.changes().await.into_iter().find(|seen| seen.board().id == BoardId::Table(table.id)).unwrap();
    let (games, hint) = (players[2].tap(&first, "Games").await, seated(&table, &players)[0].run("/beast hint").await);
    play_round(&players).await;
    let second = world.refreshed(&first).await;
    for _ in 0..2 {
        world.restart(HOUR).await;
        play_round(&players).await;
    }
    let over = players[0].run("/tournament join").await;
    snapshot!(first, gathered, games, hint, second, world.refreshed(&first).await, over);
    assert!(players[0].run("/profile").await.text().contains("Won a tournament"));
}

#[tokio::test]
async fn races_run_in_heats_and_a_final() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"]);
    let board = start(&players, "game:hare rules:classic").await;
    assert_eq!(tables(&world).await.iter().map(|table| table.sitters.len()).collect::<Vec<_>>(), [3, 4]);
    play_round(&players).await;
    let before_final = world.refreshed(&board).await;
    play_round(&players).await;
    snapshot!(before_final, world.refreshed(&board).await);
}

#[tokio::test]
async fn a_drawn_knockout_game_is_played_again_with_the_first_move_swapped() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    start(&players, "game:beast").await;
    let mut starters = Vec::new();
    for _ in 0..2 {
        let table = tables(&world).await.remove(0);
        starters.push(table.mover().unwrap().name.clone());
        for player in seated(&table, &players) {
            player.run("/beast draw").await.board();
        }
    }
    assert_eq!(starters, ["Cat", "Bob"]);
    assert!(tables(&world).await[0].seats(players[1].id()), "Bob is the better seed");
}

#[tokio::test]
async fn a_tournament_in_which_nobody_shows_up_still_ends() {
    for options in ["game:beast", "game:beast format:swiss", "game:beast format:round-robin", "game:hare"] {
        let world = World::new().await;
        start(&[(); 7].map(|()| world.member("Absent")), options).await;
        for _ in 0..12 {
            world.pass(24 * HOUR).await;
        }
        assert!(stored(&world).await.winner().is_some(), "{options}");
    }
}

#[tokio::test]
async fn withdrawing_resigns_the_game_and_hands_later_opponents_the_point() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let board = start(&players, "game:beast format:round-robin").await;
    let elsewhere = players[0].at(99);
    let question = elsewhere.run("/tournament leave").await;
    let (done, twice) = (elsewhere.tap(&question, "Withdraw").await, elsewhere.tap(&question, "Withdraw").await);
    for _ in 0..3 {
        assert_eq!(tables(&world).await.len(), 1);
        play_round(&players).await;
    }
    snapshot!(question, done, twice, world.refreshed(&board).await);
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_goes_on_in_a_new_one() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    start(&players, "game:beast").await;
    let before = tables(&world).await.remove(0);
    seated(&before, &players)[1].run("/beast flip square:a1").await.board();
    world.app().await.report(PlaceEvent::ChannelGone(before.place.channel)).await.unwrap();
    world.app().await.settle().await;
    let after = tables(&world).await.remove(0);
    assert_eq!((after.id, after.moves.len()), (before.id, 1));
    assert!(after.place.channel != before.place.channel && after.place.channel != CHANNEL);

    world.app().await.report(PlaceEvent::ChannelGone(CHANNEL)).await.unwrap();
    world.app().await.settle().await;
    assert_eq!(stored(&world).await.phase, Phase::Cancelled);
    assert!(tables(&world).await.is_empty());
}

#[tokio::test]
async fn a_void_game_is_played_again_and_a_removed_player_is_out() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    start(&players, "game:beast format:swiss").await;
    let (admin, first) = (players[0].with_role(Role::Admin), tables(&world).await.remove(0));
    resign(&seated(&first, &players)[1], "beast").await;
    admin.tap(&admin.run(&format!("/table void number:{}", first.id)).await, "Void").await;
    let again = tables(&world).await.remove(1);
    assert_eq!(again.members().collect::<Vec<_>>(), first.members().collect::<Vec<_>>());

    let admin = admin.at(again.place.channel.0);
    admin.tap(&admin.run(&format!("/table remove member:{}", players[2])).await, "Take").await;
    assert!(!stored(&world).await.expects(players[2].id()));
}

#[tokio::test]
async fn cancelling_voids_the_games_under_way_and_an_idle_signup_expires() {
    let world = World::new().await;
    let players =
        world.members(["Ann", "Bob", "Cat"]).map(|it| Person { missing: vec![Permission::CreatePublicThreads], ..it });
    let board = start(&players, "game:beast").await;
    let game = players[2].run("/beast flip square:a1").await;
    let (refused, question) = (players[1].run("/tournament cancel").await, players[0].run("/tournament cancel").await);
    let done = players[0].tap(&question, "Call it off").await;
    world.app().await.settle().await;
    let table = world.table(&game).await;
    assert!(table.stage.is_void() && table.stage.is_over());

    let idle = players[0].run("/tournament create game:hare").await;
    world.pass(14 * 24 * HOUR).await;
    snapshot!(board, refused, question, done, world.refreshed(&board).await, world.refreshed(&idle).await);
}

#[tokio::test]
async fn the_largest_field_fits_in_every_language_whatever_the_names() {
    for language in Language::all() {
        let world = World::new().await;
        let players = [(); 65].map(|()| Person { language, ..world.member(&"*".repeat(32)) });
        let options =
            "game:beast format:round-robin diagonal:true rat:cat-only order:leopard-first chase:bigger scout:true";
        players[0].run(&format!("/tournament create {options}")).await;
        for player in &players[1..64] {
            player.run("/tournament join").await.board();
        }
        assert!(players[64].run("/tournament join").await.private().contains("64"));
        let board = players[0].run("/tournament start").await;
        let mut page = players[63].run("/tournament standings").await;
        assert!(page.text().contains("`#64`"), "the caller's own line is on every page");
        for _ in 0..6 {
            page = players[63].tap(&page, &say!(language, "button-next")).await;
        }
        assert!(page.text().contains("`#61`"));
        players[63].tap(&board, &say!(language, "button-games")).await.private();
    }
}

#[tokio::test]
async fn a_moderator_of_one_channel_has_no_say_over_a_tournament_in_another() {
    let world = World::new().await;
    let [ann, bob] = world.members(["Ann", "Bob"]);
    ann.run("/tournament create game:beast").await;
    bob.run("/tournament join").await;
    let refusal = say!(bob.language, "tournament-host-only");
    for command in ["/tournament cancel", "/tournament start"] {
        assert_eq!(bob.at(11).with_role(Role::Moderator).run(command).await.private(), refusal);
        assert_ne!(bob.with_role(Role::Moderator).run(command).await.private(), refusal);
        assert_ne!(bob.at(11).with_role(Role::Admin).run(command).await.private(), refusal);
    }
}

#[tokio::test]
async fn a_void_game_is_not_played_again_with_a_loser_who_has_been_erased() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    players[0].run("/tournament create game:beast").await;
    for player in &players[1..] {
        player.run("/tournament join").await;
    }
    players[0].run("/tournament start").await;
    let game = tables(&world).await.remove(0);
    let loser = seated(&game, &players).remove(1);
    resign(&loser, "beast").await;
    loser.tap(&loser.run("/forget").await, "Erase").await;
    let admin = players[0].with_role(Role::Admin);
    admin.tap(&admin.run(&format!("/table void number:{}", game.id)).await, "Void").await;
    assert!(tables(&world).await.iter().all(|table| table.members().count() == 2));
}
