//! Each format from its signup to its winner.

use super::*;
use crate::base::request::Permission;
use crate::base::words::{Language, say};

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
    assert_eq!(tables(&world).await.iter().map(|table| table.participants.len()).collect::<Vec<_>>(), [3, 4]);
    play_round(&players).await;
    play_round(&players).await;
    let before_final = world.refreshed(&board).await;
    play_round(&players).await;
    snapshot!(before_final, world.refreshed(&board).await, all_told(&world).await);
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
    world.pass(BREAK).await;
    assert!(tables(&world).await[0].seats(players[1].id()), "Bob is the better seed");
}

#[tokio::test]
async fn cancelling_voids_the_games_under_way_and_an_idle_signup_expires() {
    let world = World::new().await;
    let players = world
        .members(["Ann", "Bob", "Cat"])
        .map(|it| Person { missing_permissions: vec![Permission::CreatePublicThreads], ..it });
    let board = start(&players, "game:beast").await;
    let game = players[2].run("/beast flip square:a1").await;
    let moderator = players[0].with_role(Role::Moderator);
    let (refused, question) = (players[1].run("/tournament cancel").await, moderator.run("/tournament cancel").await);
    let done = moderator.tap(&question, "Call it off").await;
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
        let games = tables(&world).await;
        let announced = all_told(&world).await;
        assert!(
            games.len() == 32 && games.iter().all(|table| announced.contains(&format!("<#{}>", table.place.channel)))
        );
    }
}

#[tokio::test]
async fn each_round_is_announced_after_a_break_that_ends_when_all_are_ready() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    let board = start(&players, "game:beast format:swiss rounds:2 name:Cup").await;
    assert!(new_posts(&world).await.is_empty(), "the links are not known yet");
    let threads: Vec<_> = world.changes().await.iter().filter_map(|seen| seen.board().thread.clone()).collect();
    assert_eq!(threads, ["Round 1 · Ann, Cat · Cup", "Round 1 · Dan, Bob · Cup"]);
    for table in tables(&world).await {
        decide(&table, &players).await;
    }
    let [first, pause] = new_posts(&world).await.try_into().unwrap();
    let (stranger, ready) = (world.member("Fay").tap(&pause, "Ready").await, players[0].tap(&pause, "Ready").await);
    let waiting = world.refreshed(&board).await;
    for player in &players[1..] {
        assert!(tables(&world).await.is_empty());
        player.tap(&waiting, "Ready").await.private();
    }
    play_round(&players).await;
    snapshot!(first, pause, stranger, ready, waiting, all_told(&world).await, world.refreshed(&board).await);
}
