//! Who is in a tournament, and who has a say in that.

use super::*;
use crate::base::words::say;

#[tokio::test]
async fn nobody_is_entered_without_accepting_and_the_removed_need_an_invitation() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    create(&ann, "game:beast", &[]).await;
    let (add, remove) = (format!("/tournament add member:{bob}"), format!("/tournament remove member:{bob}"));
    let (by_another, invitation) = (cat.run(&add).await, ann.run(&add).await);
    assert!(!stored(&world).await.expects(bob.id()));
    let declined = cat.tap(&ann.run(&format!("/tournament add member:{cat}")).await, "Decline").await;
    snapshot!(
        by_another,
        invitation,
        ann.run("/tournament add member:other-bot").await,
        cat.tap(&invitation, "Accept").await,
        bob.tap(&invitation, "Accept").await,
        ann.run(&add).await,
        declined,
        ann.run(&format!("/tournament add member:{cat}")).await,
        ann.run(&remove).await,
        ann.run(&remove).await,
        bob.run("/tournament join").await,
        bob.tap(&invitation, "Accept").await,
    );
    bob.tap(&ann.run(&add).await, "Accept").await;
    assert!(stored(&world).await.expects(bob.id()));
}

#[tokio::test]
async fn erasing_a_member_forgets_that_they_were_invited_or_removed() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    create(&ann, "game:beast", &[]).await;
    cat.run("/tournament join").await;
    ann.run(&format!("/tournament add member:{bob}")).await;
    ann.run(&format!("/tournament remove member:{cat}")).await;
    for member in [bob, cat] {
        assert!(world.dump().await.contains(&format!("|{member}|")));
        member.tap(&member.run("/forget").await, "Erase").await;
        assert!(!world.dump().await.contains(&format!("|{member}|")));
    }
}

#[tokio::test]
async fn a_host_who_plays_needs_a_moderator_to_remove_or_to_finish() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    let (ann, moderator) = (&players[0], world.member("Mod").with_role(Role::Moderator));
    let board = start(&players, "game:beast format:swiss").await;
    let remove = |player: &Person| format!("/tournament remove member:{player}");
    let refused = ann.run(&remove(&players[4])).await;
    assert_eq!(ann.run("/tournament finish").await.private(), refused.private());
    let question = moderator.run(&remove(&players[4])).await;
    assert_eq!(ann.tap(&question, "Remove").await.text(), refused.private());
    moderator.tap(&question, "Remove").await;
    let games = tables(&world).await;
    decide(&games[0], &players).await;
    let finishing = moderator.run("/tournament finish").await;
    let running = world.refreshed(&board).await;
    moderator.tap(&finishing, "Finish").await;
    assert!(tables(&world).await.is_empty());
    snapshot!(refused, question, running, finishing, world.refreshed(&board).await);
}

#[tokio::test]
async fn a_host_who_has_left_the_signup_stays_host_and_needs_no_moderator() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    create(&ann, "game:beast format:round-robin", &[]).await;
    ann.run("/tournament leave").await.board();
    join(&[bob, cat.clone(), dan]).await;
    ann.run("/tournament start").await.board();
    assert!(tables(&world).await[0].seats(cat.id()));
    confirm(&ann, &format!("/tournament remove member:{cat}")).await;
    assert!(tables(&world).await.is_empty() && !stored(&world).await.expects(cat.id()));
    confirm(&ann, "/tournament finish").await;
    assert!(matches!(stored(&world).await.phase, Phase::Over { champion: None, .. }));
}

#[tokio::test]
async fn until_somebody_moves_every_format_takes_a_latecomer() {
    for options in ["game:beast", "game:beast format:swiss", "game:beast format:round-robin", "game:hare"] {
        let world = World::new().await;
        let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"]);
        start(&players[..4], options).await;
        for late in &players[4..6] {
            assert!(late.run("/tournament join").await.private().contains("in the first round"));
        }
        let games = tables(&world).await;
        assert_eq!(Vec::from_iter(games.iter().map(|table| table.id)).len(), stored(&world).await.games().len());
        assert!(games.iter().any(|table| table.seats(players[5].id())), "{options}");
        make_moves(&games[0], &players, 1).await;
        let last = players[6].run("/tournament join").await;
        assert_eq!(last.private().contains("too late"), !options.contains("swiss"), "{last}");
    }
}

#[tokio::test]
async fn a_swiss_takes_latecomers_in_its_first_half_and_the_hosts_guests_after_it() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]);
    let (board, [.., gus, hal]) = (start(&players[..6], "game:beast rounds:4").await, &players);
    play_round(&players).await;
    let late = gus.tap(&world.refreshed(&board).await, "Join").await;
    play_round(&players).await;
    let too_late = hal.run("/tournament join").await;
    hal.tap(&players[0].run(&format!("/tournament add member:{hal}")).await, "Accept").await;
    play_round(&players).await;
    assert_eq!(tables(&world).await.len(), 4);
    snapshot!(late, too_late, world.refreshed(&board).await);
}

#[tokio::test]
async fn whoever_wins_every_round_and_then_withdraws_is_the_champion() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
    start(&players, "game:beast format:swiss").await;
    play_round(&players).await;
    play_round(&players).await;
    decide(&tables(&world).await[0], &players).await;
    assert!(confirm(&players[0], "/tournament leave").await.text().contains("You have left"));
    play_round(&players).await;
    assert_eq!((ranking(&world).await[0].as_str(), champion(&world).await.as_deref()), ("Ann", Some("Ann")));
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

#[tokio::test]
async fn rounds_that_a_small_field_has_no_room_for_come_back_with_latecomers() {
    let world = World::new().await;
    let players = world.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"]);
    let board = start(&players[..4], "game:beast rounds:6").await;
    make_moves(&tables(&world).await[0], &players, 1).await;
    assert!(all_told(&world).await.contains("3 rounds instead of 6"));
    for late in &players[4..] {
        late.run("/tournament join").await;
    }
    assert!(world.refreshed(&board).await.text().contains("Round 1 of 6"));
}
