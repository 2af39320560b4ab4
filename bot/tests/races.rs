//! Hare and Tortoise, from the lobby to the final board.

use menagerie_rules::Game;
use menagerie_rules::hare::{Move, Race};

use super::*;
use crate::base::kind::Kind;
use crate::base::reply::Row;

#[tokio::test]
async fn a_lobby_fills_and_its_host_begins() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let none = bob.run("/hare join").await;
    let lobby = ann.run("/hare start pace:live").await;
    snapshot!(
        none,
        lobby,
        ann.run("/hare begin").await,
        ann.tap(&lobby, "Join").await,
        bob.run("/hare start").await,
        bob.tap(&lobby, "Leave").await,
        bob.tap(&lobby, "Join").await,
        bob.run("/hare begin").await,
        bob.run("/hare move steps:1").await,
        ann.tap(&ann.world.refreshed(&lobby).await, "Begin").await,
        cat.tap(&lobby, "Join").await,
        bob.run("/hare leave").await,
    );
}

#[tokio::test]
async fn a_host_removes_a_seat_and_the_role_passes_on() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let lobby = ann.run("/hare start").await;
    bob.run("/hare join").await;
    cat.run("/hare join").await;
    let manage = ann.tap(&ann.tap(&lobby, "Settings").await, "Manage").await;
    let removed = ann.tap(&manage, &bob.to_string()).await;
    let handed_on = ann.run("/hare leave").await;
    snapshot!(manage, removed, handed_on, ann.tap(&manage, "Cancel").await, cat.run("/hare leave").await);
}

#[tokio::test]
async fn of_two_joins_for_the_last_seat_one_is_refused() {
    let players = World::new().await.members(["A", "B", "C", "D", "E", "F", "G"]);
    let lobby = players[0].run("/hare start").await;
    for player in &players[1..5] {
        player.tap(&lobby, "Join").await;
    }
    let (sixth, seventh) = tokio::join!(players[5].tap(&lobby, "Join"), players[6].tap(&lobby, "Join"));
    assert!(sixth.text().contains("6 of 6"));
    assert!(seventh.private().contains("All 6 seats are taken"));
}

#[tokio::test]
async fn a_typed_move_asks_which_runner_only_when_it_matters() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let (_, [one, two]) = race([&ann, &bob], "").await;
    let too_dear = one.run("/hare move steps:14").await;
    let first = one.run("/hare move steps:2").await;
    let taken = two.run("/hare move steps:2").await;
    two.run("/hare move steps:4").await.board();
    let (neither, question) = (one.run("/hare move steps:2").await, one.run("/hare move steps:5").await);
    let answered = one.tap(&question, "Runner B").await;
    let only_one_can = two.run("/hare move steps:5").await;
    snapshot!(too_dear, first, taken, neither, question, answered, only_one_can.text());
}

#[tokio::test]
async fn refusals_give_their_numbers() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let (_, [one, two, three]) = race([&ann, &bob, &cat], " rules:classic").await;
    let mut refusals = vec![two.run("/hare take").await];
    for line in [
        "move steps:0",
        "move steps:-3",
        "move steps:9999999999",
        "move steps:11",
        "move steps:1 runner:b",
        "back",
        "take",
        "pay",
    ] {
        refusals.push(one.run(&format!("/hare {line}")).await);
    }
    one.run("/hare move steps:10").await.board();
    for steps in [2, 5] {
        two.run(&format!("/hare move steps:{steps}")).await.board();
        three.run(&format!("/hare move steps:{}", steps - 1)).await;
    }
    snapshot!(refusals.iter().map(CheckedReply::private).collect::<Vec<_>>().join("\n"));
}

#[tokio::test]
async fn options_list_every_action_and_steps_complete() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let (_, [one, two]) = race([&ann, &bob], " rules:strategic").await;
    one.run("/hare move steps:2").await;
    let waiting = one.run("/hare options").await;
    two.run("/hare move steps:8").await;
    let suggested: String =
        one.suggest("/hare move steps:", "steps").await.iter().map(|found| format!("{}\n", found.label)).collect();
    snapshot!(waiting, one.run("/hare options").await.private(), suggested);
}

#[tokio::test]
async fn past_25_moves_the_last_entry_opens_the_rest() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    let (_, [one, two]) = race([&ann, &bob], " rules:strategic").await;
    one.run("/hare move steps:2").await;
    let mut board = two.run("/hare move steps:5").await;
    for _ in 0..190 {
        one.run("/hare take").await;
        board = two.run("/hare take").await;
    }
    let offered = |seen: &CheckedReply| {
        seen.controls()
            .into_iter()
            .map(|(value, _)| value)
            .filter(|value| value.parse::<Move>().is_ok())
            .collect::<Vec<_>>()
    };
    let mut all =
        [offered(&board), offered(&one.tap(&board, "@a").await), offered(&one.tap(&board, "@b").await)].concat();
    let legal = one.table(Kind::Hare).await.game::<Race>().unwrap().legal();
    let mut forward: Vec<String> =
        legal.iter().filter(|mv| matches!(mv, Move::Forward(..))).map(Move::to_string).collect();
    all.sort();
    forward.sort();
    assert_eq!(all, forward);
    assert!(board.text().contains("The race ends after round 200"));
    one.run("/hare options").await.private();
}

#[tokio::test]
async fn a_classic_board_shows_no_hand_and_opens_its_menus_in_private() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let (board, [one, two, _]) = race([&ann, &bob, &cat], " rules:classic").await;
    let menus = one.tap(&board, "Move").await;
    let (not_yours, played) = (two.tap(&board, "Move").await, one.tap(&menus, "a3").await);
    let after = ann.world.refreshed(&board).await;
    assert!(after.screen().rows.iter().all(|row| matches!(row, Row::Buttons(_))));
    snapshot!(menus, not_yours, played, after);
}

#[tokio::test]
async fn the_rules_are_those_of_the_callers_table() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    race([&ann, &bob], " rules:classic").await;
    let (usual, classic) = (cat.run("/hare rules").await, ann.run("/hare rules").await);
    let squares = ann.tap(&classic, "Next").await;
    snapshot!(usual, cat.tap(&usual, "Next").await, classic, squares, ann.tap(&squares, "Next").await);
}

#[tokio::test]
async fn when_the_host_of_four_leaves_on_their_turn_the_others_finish() {
    let world = World::new().await;
    let [ann, bob, cat, dan] = world.members(["Ann", "Bob", "Cat", "Dan"]);
    let (board, [one, two, three, four]) = race([&ann, &bob, &cat, &dan], "").await;
    let more = one.tap(&board, "More").await;
    let question = one.tap(&more, "Resign").await;
    let (resigned, left) = (one.tap(&question, "Resign").await, world.refreshed(&board).await);
    let out = one.tap(&left, "a1").await;
    let end = play_out(&[&two, &three, &four], &board, usize::MAX, &mut fastrand::Rng::with_seed(1)).await;
    assert!(world.table(&end).await.participant(one.id()).unwrap().points().is_none());
    snapshot!(more, question, resigned, left.text(), out, end);
}

#[tokio::test]
async fn a_spectator_is_shown_the_channels_games_in_private() {
    let [ann, bob, cat, dan, eve] = World::new().await.members(["Ann", "Bob", "Cat", "Dan", "Eve"]);
    let nothing = eve.run("/hare board").await;
    let (board, _) = race([&ann, &bob], "").await;
    ann.world.mark_shown(&board).await;
    let only = eve.run("/hare board").await;
    race([&cat, &dan], "").await;
    let several = eve.run("/hare board").await;
    let labels: Vec<String> = eve.tap(&several, "").await.controls().into_iter().map(|(label, _)| label).collect();
    assert_eq!(labels, ["Plan", "History", "More"]);
    snapshot!(nothing, only, several, ann.at(11).run("/hare board").await);
}

#[tokio::test]
async fn computers_move_in_one_update_and_stop_when_no_member_is_left() {
    let world = World::new().await;
    let ann = world.member("Ann");
    let lobby = ann.run("/hare computer level:easy").await;
    ann.tap(&lobby, "medium").await;
    ann.tap(&lobby, "hard").await;
    let board = ann.run("/hare begin").await;
    world.changes().await;
    ann.run("/hare move steps:2").await;
    let updates = world.changes().await;
    let hint = ann.run("/hare hint").await;
    resign(&ann, "hare").await;
    assert!(world.table(&board).await.stage.is_over());
    snapshot!(updates[0].text(), hint, world.refreshed(&board).await);
}

#[tokio::test]
async fn the_fullest_boards_fit_in_every_language_whatever_the_names() {
    let names = [
        "*".repeat(32),
        "_~".repeat(16),
        "@everyone <@&1> ||x|| `y` \u{202e}".into(),
        "😀".repeat(32),
        "𝓦".repeat(32),
        "https://example.com/[a](b)".into(),
    ];
    for (language, rules) in
        crate::base::words::Language::all().flat_map(|language| [(language, "standard"), (language, "classic")])
    {
        let world = World::new().await;
        let players = names.clone().map(|name| Person { language, ..world.member(&name) });
        let (mut board, _) = race(players.each_ref(), &format!(" rules:{rules}")).await;
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..40 {
            board = play_out(&players.each_ref(), &board, 3, &mut random).await;
            assert!(
                !["@everyone", "<@&", "://", "\u{202e}", "||"].iter().any(|raw| board.text().contains(raw)),
                "{board}"
            );
        }
        for player in &players {
            player.run("/hare options").await;
        }
        for player in &players[1..] {
            resign(player, "hare").await;
        }
        let end = world.refreshed(&board).await;
        players[0].tap(&end, "").await;
        world.changes().await;
        players[4].run("/profile").await;
        players[4].run("/leaderboard").await;
    }
}
