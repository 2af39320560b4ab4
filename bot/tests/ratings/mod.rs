//! Ratings: voiding, farming, and what a race is worth. Run with `--nocapture` to see the figures.

mod leagues;
mod stakes;
mod standings;
mod voiding;

use super::*;
use crate::base::kind::Kind;
use crate::base::request::Role;
use crate::features::ratings;
use crate::features::ratings::model::{ALL_TIME, Leaderboard};
use crate::table::rating::{self, Rating};

#[tokio::test]
async fn voiding_a_game_gives_the_ratings_of_a_server_that_never_played_it() {
    let results = [(0, 1), (0, 1), (2, 0), (0, 1), (1, 2), (3, 2)];
    let ratings = async |skipped: Option<usize>, voided: Option<usize>| {
        let players = World::new().await.members(["Ann", "Bob", "Cat", "Dan"]);
        for (_, &(winner, loser)) in results.iter().enumerate().filter(|&(index, _)| Some(index) != skipped) {
            beat(&players[winner], &players[loser], 10).await;
        }
        let admin = players[0].with_role(Role::Admin);
        if let Some(index) = voided {
            admin.tap(&admin.run(&format!("/table void number:{}", index + 1)).await, "Void").await;
        }
        [admin.run("/leaderboard").await, admin.run("/leaderboard season:all").await].map(|it| it.text().to_owned())
    };
    let whole = ratings(None, None).await;
    for index in [0, 2, 5] {
        let without = ratings(Some(index), None).await;
        assert_eq!(ratings(None, Some(index)).await, without);
        assert_ne!(whole, without);
    }
}

#[tokio::test]
async fn farming_one_friend_or_the_computer_barely_moves_a_rating() {
    let world = World::new().await;
    let gain = async |player: &Person| points(player).await.map_or(0, |points| points - Rating::default().points());
    let [honest, rival, spree] = world.members(["Honest", "Rival", "Spree"]);
    beat(&honest, &rival, 16).await;
    let one_win = gain(&honest).await;
    for _ in 0..20 {
        beat(&spree, &world.member("Somebody"), 16).await;
    }
    println!("one whole win: {one_win}; 20 over different members: {}", gain(&spree).await);

    for (what, moves, most) in
        [("no move", 0, 0), ("one move each", 2, one_win / 5), ("whole games", 16, 5 * one_win / 2)]
    {
        let [farmer, friend] = world.members(["Farmer", "Friend"]);
        for _ in 0..20 {
            beat(&farmer, &friend, moves).await;
        }
        println!("20 resignations by one friend after {what}: {}", gain(&farmer).await);
        assert!(gain(&farmer).await <= most);
    }

    let [farmer, friend] = world.members(["Farmer", "Friend"]);
    for _ in 0..20 {
        duel(&farmer, &friend, "").await;
        farmer.run("/beast draw").await;
        friend.run("/beast draw").await.board();
    }
    println!("20 draws agreed at once: {}", gain(&farmer).await);
    assert_eq!(points(&farmer).await, None);

    let mut random = fastrand::Rng::with_seed(1);
    let alone = world.member("Alone");
    for _ in 0..20 {
        play_out(&[&alone], &alone.run("/beast computer level:easy").await, 1_000, &mut random).await;
    }
    assert_eq!(points(&alone).await, None);
}

#[test]
fn no_race_is_worth_more_than_two_duels() {
    let newcomer = Rating::default();
    let won = |own: Rating| rating::rate(&[(own, 1), (newcomer, 2)], rating::scale(2))[0];
    let two_duels = won(won(newcomer)).points();
    for size in 3..=6 {
        let field: Vec<(Rating, u8)> = (1..=size).map(|place| (newcomer, place)).collect();
        let first = rating::rate(&field, rating::scale(field.len()))[0].points();
        println!("a race of {size}: {}; two duels: {}", first - newcomer.points(), two_duels - newcomer.points());
        assert!(won(newcomer).points() < first && first < two_duels);
    }

    // Among players of any standing, nobody moves by more than twice the most that one of those rivals could move them.
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2_000 {
        let size = random.u8(3..=6);
        let mut anybody = || Rating { skill: 10.0 + 30.0 * random.f64(), uncertainty: 1.0 + 7.3 * random.f64() };
        let field: Vec<(Rating, u8)> = (1..=size).map(|place| (anybody(), place)).collect();
        for (&own, after) in field.iter().zip(rating::rate(&field, rating::scale(field.len()))) {
            let change = |after: Rating| (after.points() - own.0.points()).abs();
            let duels =
                field.iter().filter(|rival| rival.1 != own.1).map(|&rival| change(rating::rate(&[own, rival], 1.0)[0]));
            assert!(change(after) <= 2 * duels.max().unwrap() + 1, "{field:?}");
        }
    }
}

/// A race of ten turns each, which all but the first then resign, the last first.
async fn race_in_order<const N: usize>(players: [&Person; N]) {
    play_out(&players, &race(players, "").await.0, 10 * N, &mut fastrand::Rng::with_seed(1)).await;
    for player in players[1..].iter().rev() {
        resign(player, "hare").await;
    }
}

async fn race_points(player: &Person) -> i64 {
    let leaderboard = Leaderboard { server: player.server, kind: Kind::Hare, season: ALL_TIME };
    ratings::queries::standing(&mut player.world.app().await.begin().db, leaderboard, player.id())
        .await
        .unwrap()
        .unwrap()
        .points
}

#[tokio::test]
async fn a_race_keeps_its_formula_through_a_recomputation() {
    let field = [1, 2, 3, 4].map(|place| (Rating::default(), place));
    for (is_old, scale) in [(true, 1.0), (false, 0.5)] {
        let world = World::new().await;
        let players = world.members(["Ann", "Bob", "Cat", "Dan"]);
        race_in_order(players.each_ref()).await;
        race_in_order(players.each_ref()).await;
        if is_old {
            world.tamper("UPDATE rated_games SET scale = 1, weight = weight / scale").await;
        }
        let admin = players[0].with_role(Role::Admin);
        admin.tap(&admin.run("/table void number:1").await, "Void").await;
        assert_eq!(race_points(&players[0]).await, rating::rate(&field, scale)[0].points());
    }
}
