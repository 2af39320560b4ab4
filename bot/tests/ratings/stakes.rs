//! Which games are rated, and for whom.

use menagerie_rules::Departure;
use menagerie_rules::beast::Square;

use super::race_points;
use crate::base::request::Role;
use crate::base::time::DAY;
use crate::table::{Player, Unrated};
use crate::tests::{CheckedReply, Person, World, beat, duel, play_out, points, race, resign};

async fn agree_draw(one: &Person, two: &Person, moves: usize) -> CheckedReply {
    duel(one, two, "").await;
    for (square, player) in Square::all().take(moves).zip([one, two].into_iter().cycle()) {
        player.run(&format!("/beast flip square:{square}")).await.board();
    }
    one.run("/beast draw").await;
    two.run("/beast draw").await
}

#[tokio::test]
async fn a_duel_is_rated_only_once_both_have_moved() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    for quitter in [&ann, &bob] {
        let board = duel(&ann, &bob, "").await;
        ann.run("/beast flip square:a1").await.board();
        resign(quitter, "beast").await;
        let board = ann.world.refreshed(&board).await;
        assert!(board.text().contains("not rated, because fewer than two players made a move"), "{board}");
        assert_eq!((points(&ann).await, points(&bob).await), (None, None));
    }
    assert!(!beat(&ann, &bob, 2).await.text().contains("not rated"));
    assert!(points(&ann).await > points(&bob).await);
}

#[tokio::test]
async fn a_draw_is_rated_only_after_a_whole_game() {
    let [ann, bob] = World::new().await.members(["Ann", "Bob"]);
    for moves in [0, 2, 15] {
        let board = agree_draw(&ann, &bob, moves).await;
        assert!(board.text().contains("not rated, because"), "{board}");
        assert_eq!(points(&ann).await, None);
    }
    agree_draw(&ann, &bob, 16).await;
    assert!(points(&ann).await > Some(1000));
}

#[tokio::test]
async fn a_race_that_is_unrated_for_a_member_does_not_answer_their_wins() {
    let world = World::new().await;
    let [ann, bob, cat] = world.members(["Ann", "Bob", "Cat"]);
    let mut random = fastrand::Rng::with_seed(1);
    let mut gains = Vec::new();
    let mut before = 1000;
    for _ in 0..3 {
        play_out(&[&ann, &bob], &race([&ann, &bob], "").await.0, 16, &mut random).await;
        resign(&bob, "hare").await;
        gains.push(race_points(&ann).await - before);
        before = race_points(&ann).await;

        let (board, _) = race([&ann, &bob, &cat], "").await;
        resign(&ann, "hare").await;
        let board = play_out(&[&bob, &cat], &board, 2_000, &mut random).await;
        assert!(board.text().contains("Players who made no move keep their rating"), "{board}");
        assert_eq!(race_points(&ann).await, before);
    }
    assert!(2 * gains[2] < gains[0], "{gains:?}");
}

#[tokio::test]
async fn a_rival_who_is_erased_during_a_race_gives_no_points() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let (board, [first, second, third]) = race([&ann, &bob, &cat], "").await;
    resign(&third, "hare").await;
    play_out(&[&first, &second], &board, 20, &mut fastrand::Rng::with_seed(1)).await;
    let mut table = ann.world.table(&board).await;
    let joined = table.participants.iter().position(|it| it.id() == Some(second.id())).unwrap();
    let _ = table.depart(second.id(), Departure::Resign, ann.world.app().await.clock().now()).unwrap();
    assert_eq!(table.rated_participants().len(), 2);

    table.participants[joined].player = Player::Anonymous;
    assert_eq!((table.rated_participants(), table.why_unrated()), (Vec::new(), Some(Unrated::Erased)));
}

#[tokio::test]
async fn a_loser_who_erases_their_data_gives_the_winner_no_advantage() {
    let world = World::new().await;
    let [honest, friend, farmer, second_account] = world.members(["Honest", "Friend", "Farmer", "Second"]);
    for _ in 0..20 {
        beat(&honest, &friend, 16).await;
        beat(&farmer, &second_account, 16).await;
        second_account.tap(&second_account.run("/forget").await, "Erase").await;
        assert!(points(&farmer).await <= points(&honest).await);
    }
    println!("20 whole wins over a friend who erases after each: {}", points(&farmer).await.unwrap() - 1000);

    let pseudonym =
        crate::store::pseudonyms::key(&mut world.app().await.begin().db).await.unwrap().of(second_account.id());
    assert!(world.dump().await.contains(&format!("|{pseudonym}|")));
    world.pass(8 * DAY).await;
    assert!(!world.dump().await.contains(&format!("|{pseudonym}|")));
}

#[tokio::test]
async fn a_final_board_says_that_a_ban_made_the_game_unrated() {
    let [ann, bob, cat] = World::new().await.members(["Ann", "Bob", "Cat"]);
    let (board, _) = race([&ann, &bob, &cat], "").await;
    play_out(&[&ann, &bob, &cat], &board, 6, &mut fastrand::Rng::with_seed(1)).await;
    let admin = ann.with_role(Role::Admin);
    let asked = admin.run(&format!("/table ban member:{cat}")).await;
    admin.tap(&asked, "Ban").await;
    ann.world.app().await.settle().await;
    resign(&bob, "hare").await;
    let board = ann.world.refreshed(&board).await;
    assert!(board.text().contains("because a moderator banned"), "{board}");
    crate::discord::gallery::check("unrated", [("after a ban", board.screen())]);
}
