//! Nobody gains by calling a tournament off, joining it late or erasing their data.

use super::*;

async fn forget(member: &Person) {
    member.tap(&member.run("/forget").await, "Erase").await;
    member.world.app().await.settle().await;
}

#[tokio::test]
async fn a_host_who_plays_cannot_call_off_a_running_tournament() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    create(&players[0], "game:beast format:swiss", &[]).await;
    join(&players[1..]).await;
    let question = players[0].run("/tournament cancel").await;
    players[0].run("/tournament start").await;
    for refusal in [players[0].tap(&question, "Call it off").await, players[0].run("/tournament cancel").await] {
        assert!(refusal.text().contains("takes a moderator"), "{refusal}");
    }
    assert_eq!(tables(&world).await.len(), 2);
}

#[tokio::test]
async fn a_latecomer_is_not_placed_above_a_winner() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    start(&players[..4], "game:beast rounds:2").await;
    make_moves(&tables(&world).await[0], &players, 1).await;
    players[4].run("/tournament join").await;
    play_round(&players).await;
    assert!(tables(&world).await.iter().any(|table| table.seats(players[4].id())), "she has a game and no bye");
    play_round(&players).await;
    assert_eq!(ranking(&world).await[4], "Eve");
}

#[tokio::test]
async fn joining_and_erasing_leaves_no_ghosts() {
    let formats = ["game:beast format:swiss", "game:beast format:round-robin", "game:beast", "game:hare"];
    for (options, size, has_moves) in formats.into_iter().flat_map(|it| [(it, 4, false), (it, 5, false), (it, 4, true)])
    {
        let world = World::new().await;
        let players: Vec<Person> = (0..size).map(|_| world.member("Player")).collect();
        let ghost = world.member("Ghost");
        start(&players, options).await;
        if has_moves {
            make_moves(&tables(&world).await[0], &players, 1).await;
        }
        for _ in 0..3 {
            ghost.run("/tournament join").await;
            forget(&ghost).await;
        }
        assert_eq!(stored(&world).await.entrants.len(), size, "{options}");
        for _ in 0..5 {
            play_round(&players).await;
        }
        assert!(champion(&world).await.is_some(), "{options}");
    }
}

#[tokio::test]
async fn an_erased_entrant_keeps_only_a_place_that_they_played_for() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    start(&players, "game:beast format:swiss").await;
    let games = tables(&world).await;
    make_moves(&games[0], &players, 2).await;
    for game in &games {
        forget(&seated(game, &players)[1]).await;
    }
    assert_eq!(ranking(&world).await.len(), 3);
}

#[tokio::test]
async fn the_signup_of_an_erased_host_passes_on_or_is_called_off() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob"]);
    create(&players[0], "game:beast", &[("starts", "in 300 days")]).await;
    join(&players[1..]).await;
    forget(&players[0]).await;
    assert_eq!(stored(&world).await.host, Some(players[1].id()));

    players[1].run("/tournament leave").await;
    forget(&players[1]).await;
    assert!(!stored(&world).await.is_open());
    create(&players[0], "game:beast", &[]).await.board();
}

#[tokio::test]
async fn a_date_that_is_long_past_is_skipped() {
    for pace in ["live", "slow"] {
        let world = World::new().await;
        let players = world.members(["Ann", "Bob", "Cat"]);
        create(&players[0], &format!("game:beast repeat:weekly pace:{pace}"), &[("starts", "in 2 hours")]).await;
        join(&players[1..]).await;
        world.restart(DAY).await;
        world.pass(MINUTE).await;
        let (missed, next) = (stored(&world).await, numbered(&world, 2).await.unwrap());
        assert!(matches!(missed.phase, Phase::CalledOff { why: CallOff::Missed, .. }));
        assert_eq!(next.plan.starts, missed.plan.starts.map(|starts| starts + 7 * DAY));
        assert!(all_told(&world).await.contains("offline at its start time"));
    }
}
