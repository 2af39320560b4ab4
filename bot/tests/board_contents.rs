//! What a board tells at a glance, and what is a tap away.

use menagerie_rules::hare::Race;
use menagerie_rules::{Game, Seat};

use super::*;
use crate::base::kind::Kind;
use crate::base::reply::Reply;
use crate::base::words::Language;
use crate::ui::{text, tiles};

fn log(board: &CheckedReply) -> Vec<&str> {
    let is_sentence = |line: &&str| !line.contains(" · ") && line.ends_with(['.', '🥕', '🏁', '🚩', '\u{20e3}']);
    board.text().lines().filter(|line| line.starts_with("-# ")).filter(is_sentence).collect()
}

#[tokio::test]
async fn a_race_of_six_lists_its_players_by_standing_and_tells_everybodys_turn() {
    for rules in [" rules:standard", " rules:strategic", " rules:classic"] {
        let players = World::new().await.members(["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]);
        let (board, seated) = race(players.each_ref(), rules).await;
        let mut random = fastrand::Rng::with_seed(1);
        play_out(&players.each_ref(), &board, 8, &mut random).await;
        for _ in 0..50 {
            let board = play_out(&players.each_ref(), &board, 1, &mut random).await;
            let table = seated[0].table(Kind::Hare).await;
            let race = table.game::<Race>().unwrap();
            assert!(board.text().starts_with("**Your turn,**") && !board.text().contains("fair-luck code"), "{board}");

            let mut seats: Vec<Seat> = Seat::all(6).collect();
            seats.sort_by_key(|&seat| board.text().find(&format!("**{}**", seated[seat.index()].member.name)).unwrap());
            let foremost = |seat: &Seat| race.player(*seat).squares().iter().copied().max();
            assert!(seats.iter().rev().map(foremost).is_sorted(), "{board}");

            let since = table.last_move_by(race.to_move().unwrap()).unwrap();
            for seat in table.moves.iter().skip(since).filter_map(|played| played.seat) {
                let colour =
                    [["🔴", "🟥"], ["🔵", "🟦"], ["🟡", "🟨"], ["🟢", "🟩"], ["🟣", "🟪"], ["⚪", "⬜"]][seat.index()];
                assert!(log(&board).iter().any(|line| colour.iter().any(|it| line.contains(it))), "{seat:?}:\n{board}");
            }
        }
    }
}

#[tokio::test]
async fn a_classic_mover_is_told_their_card_and_hand_on_one_private_message() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let (board, [one, two, three]) = race([&ann, &bob, &cat], " rules:classic-strategic").await;
    let menus = one.tap(&board, "Move").await;
    let played = one.tap(&menus, "a2").await;
    assert!(played.text().contains("ran to 2") && played.text().contains("You have **65**"), "{played}");
    two.run("/hare move steps:4").await.board();
    three.run("/hare move steps:5").await.board();
    let again = one.tap(&played, "My next move").await;
    assert!(matches!((&played.0, &again.0), (Reply::Update(_), Reply::Update(_))));
    assert!([&menus, &played, &again].iter().all(|seen| seen.screen().panel_of == Some(board.board().id)));
    assert!(one.tap(&again, "Take 10").await.text().contains("You have **75**"));

    let [dan, eve] = [ann.at(11), bob.at(11)];
    let (board, [one, _]) = race([&dan, &eve], " rules:classic").await;
    assert!(one.tap(&one.tap(&board, "Move").await, "a1").await.text().contains(" drew **"));
}

#[tokio::test]
async fn history_steps_through_a_running_game_and_keeps_its_secrets() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let board = duel(&ann, &bob, " scout:true").await;
    let board = play_out(&[&ann, &bob], &board, 3, &mut fastrand::Rng::with_seed(1)).await;
    let latest = cat.tap(&board, "History").await;
    assert_eq!(latest.private(), ann.tap(&board, "History").await.private());
    let before = cat.tap(&latest, "Previous").await;
    snapshot!(latest, before, cat.tap(&before, "First").await);

    let (board, _) = race([&ann, &bob], " rules:classic").await;
    let board = play_out(&[&ann, &bob], &board, 4, &mut fastrand::Rng::with_seed(1)).await;
    let history = cat.tap(&board, "History").await;
    for seen in [cat.tap(&history, "Previous").await, cat.tap(&history, "First").await, history] {
        assert!(seen.text().lines().filter(|line| line.contains("🥬5")).all(|line| !line.contains('🥕')), "{seen}");
        assert_eq!(seen.text().matches("🥬5").count(), 2);
    }
}

#[tokio::test]
async fn a_spectator_sees_the_tiles_that_are_public() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let board = duel(&ann, &bob, " scout:true").await;
    let board = play_out(&[&ann, &bob], &board, 9, &mut fastrand::Rng::with_seed(1)).await;
    let tiles = cat.tap(&board, "My view").await;
    assert_eq!(tiles.private(), cat.run("/beast tiles").await.private());
    snapshot!(tiles);
}

#[tokio::test]
async fn a_racer_who_ran_out_of_time_has_not_left() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let (board, [one, ..]) = race([&ann, &bob, &cat], " pace:live").await;
    world.pass(5 * MINUTE).await;
    let board = world.refreshed(&board).await;
    assert!(board.text().contains(&format!("{} ran out of time", one.member.name)), "{board}");
}

#[tokio::test]
async fn names_that_show_nothing_can_be_told_apart() {
    let names = ["🦊🦊", "🐼", "\u{3164}", "\u{2800}\u{2800}", "\u{115f}\u{1160}", "\u{301}\u{301}", "\u{100010}"];
    let mut shown = names.map(|name| text::member_name(name, Language::default())).to_vec();
    assert!(shown.iter().all(|name| name.starts_with("Player ") && !tiles::has_tiles(name)), "{shown:?}");
    shown.sort();
    shown.dedup();
    assert_eq!(shown.len(), names.len());

    let [ann, twin] = World::new().await.members(["Ann🔥", "Ann💧"]);
    assert!(beat(&twin, &ann, 2).await.text().starts_with("🏆 **Ann wins.**"));
    assert!(beat(&ann, &twin, 2).await.text().contains("Ann (2)"));
}
