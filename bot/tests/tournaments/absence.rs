//! Players who do not come, and games that cannot go on where they are.

use super::*;

/// Long enough for any turn at the usual pace.
async fn let_time_run_out(world: &Arc<World>) {
    world.pass(3 * DAY).await;
}

/// A Swiss of four in whose first round Cat misses her game against Ann, while the other is still going.
async fn with_a_missed_game() -> (Arc<World>, [Person; 4], [Table; 2], CheckedReply) {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    start(&players, "game:beast format:swiss").await;
    let Ok([missed, other]) = <[Table; 2]>::try_from(tables(&world).await) else { panic!("not two tables") };
    make_moves(&missed, &players, 1).await;
    while tables(&world).await.len() == 2 {
        make_moves(&other, &players, 1).await;
        world.pass(DAY / 2).await;
    }
    let notice = new_posts(&world).await.pop().unwrap();
    (world, players, [missed, other], notice)
}

#[tokio::test]
async fn whoever_misses_a_game_is_told_and_sits_out_until_they_come_back() {
    let (world, players, [_, other], notice) = with_a_missed_game().await;
    let (cat, standings) = (&players[2], players[0].run("/tournament standings").await);
    decide(&other, &players).await;
    world.pass(3 * HOUR).await;
    assert!(tables(&world).await.is_empty(), "at this pace the break gives her time");
    world.pass(HOUR).await;
    assert!(tables(&world).await.iter().any(|table| table.seats(players[0].id())));
    assert!(tables(&world).await.iter().all(|table| !table.seats(cat.id())));
    let back = cat.tap(&notice, "Come back").await;
    play_round(&players).await;
    assert!(tables(&world).await.iter().any(|table| table.seats(cat.id())));
    snapshot!(notice, standings, back);
}

#[tokio::test]
async fn a_missed_game_that_is_voided_is_played_again() {
    let (world, players, [missed, _], _) = with_a_missed_game().await;
    void(&players[0], &missed).await;
    assert_eq!(Vec::from_iter(tables(&world).await[1].members()), Vec::from_iter(missed.members()));
}

#[tokio::test]
async fn a_tournament_in_which_nobody_moves_ends_with_no_champion() {
    for options in ["game:beast", "game:beast format:swiss", "game:beast format:round-robin", "game:hare"] {
        let world = World::new().await;
        let players = [(); 7].map(|()| world.member("Absent"));
        let board = start(&players, options).await;
        for _ in 0..24 {
            let_time_run_out(&world).await;
        }
        assert!(matches!(stored(&world).await.phase, Phase::Over { champion: None, .. }), "{options}");
        assert!(!format!("{}{}", world.refreshed(&board).await, all_told(&world).await).contains('🏆'));
        for player in &players {
            assert!(!player.run("/profile").await.text().contains('🏆'));
        }
    }
}

#[tokio::test]
async fn a_game_leaves_a_locked_thread_and_the_host_is_told() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    start(&players, "game:beast").await;
    let (app, thread) = (world.app().await, tables(&world).await[0].place.channel);
    world.pass(5 * MINUTE).await;
    new_posts(&world).await;
    for event in [PlaceEvent::Locked(thread), PlaceEvent::Unlocked(thread)] {
        app.report(event).await.unwrap();
        world.pass(MINUTE / 2).await;
    }
    assert_eq!(tables(&world).await[0].place.channel, thread, "a hiccup moves nothing");
    app.report(PlaceEvent::Locked(thread)).await.unwrap();
    world.pass(MINUTE).await;
    let moved = tables(&world).await.remove(0);
    assert!(moved.place.channel == CHANNEL && moved.deadline().is_some());
    let rehoused = all_told(&world).await;

    app.report(PlaceEvent::Locked(CHANNEL)).await.unwrap();
    for _ in 0..8 {
        assert!(stored(&world).await.is_running());
        world.pass(DAY).await;
    }
    assert!(!stored(&world).await.is_running() && tables(&world).await.is_empty());
    snapshot!(rehoused, all_told(&world).await);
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
    assert!(matches!(stored(&world).await.phase, Phase::CalledOff { why: CallOff::Cancelled, .. }));
    assert!(tables(&world).await.is_empty());
}

#[tokio::test]
async fn a_racer_whose_runners_a_computer_takes_over_has_missed_the_heat() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat"]);
    start(&players, "game:hare").await;
    let heat = tables(&world).await.remove(0);
    let absent = heat.mover().unwrap().id().unwrap();
    let_time_run_out(&world).await;
    make_moves(&heat, &players, 4).await;
    resign(&seated(&tables(&world).await[0], &players)[1], "hare").await;
    assert!(
        new_posts(&world)
            .await
            .iter()
            .any(|seen| seen.text().contains("you missed") && seen.screen().pings == [absent])
    );
    let tournament = stored(&world).await;
    assert!(!tournament.schedule().unwrap().has_played(tournament.number_of(absent).unwrap()));
}

#[tokio::test]
async fn the_board_of_a_missed_game_says_only_that_it_is_not_rated() {
    let (world, _, [missed, _], _) = with_a_missed_game().await;
    let board = world.app().await.board(BoardId::Table(missed.id)).await.unwrap().unwrap().screen.text;
    assert!(board.contains("not rated") && !board.contains("· rated"), "{board}");
}
