//! Ratings: voiding, farming, and finding the true order. Run with `--nocapture` to see the figures.

use std::cmp::Ordering;

use super::*;
use crate::request::Role;
use crate::table::rating::{self, Meeting, Rating};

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
    assert!(gain(&farmer).await <= one_win / 10);

    let mut random = fastrand::Rng::with_seed(1);
    let alone = world.member("Alone");
    for _ in 0..20 {
        play_out(&[&alone], &alone.run("/beast computer level:easy").await, 1_000, &mut random).await;
    }
    assert_eq!(points(&alone).await, None);
}

/// Spearman's correlation between true strength and points in a league where each plays about 40 games.
fn league(seed: u64, weighted: bool) -> f64 {
    const PLAYERS: usize = 20;
    const GAMES_A_WEEK: usize = 100;
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut ratings, mut results) = ([Rating::default(); PLAYERS], Vec::<(usize, usize)>::new());
    while results.len() < 4 * GAMES_A_WEEK {
        // Half of all games are between friends, as on a real server.
        let one = random.usize(..PLAYERS);
        let other =
            if random.bool() { (one + PLAYERS / 2) % PLAYERS } else { (one + random.usize(1..PLAYERS)) % PLAYERS };
        // Neighbours are 40 Elo points apart.
        let chance = 1.0 / (1.0 + 10_f64.powf((other as f64 - one as f64) / 10.0));
        let (winner, loser) = if random.f64() < chance { (one, other) } else { (other, one) };
        let meeting = |&result: &(usize, usize)| match result {
            _ if result == (winner, loser) => Some(Meeting { place: Ordering::Less, length: 1.0 }),
            _ if result == (loser, winner) => Some(Meeting { place: Ordering::Greater, length: 1.0 }),
            _ => None,
        };
        let meetings: Vec<Meeting> = results.iter().rev().take(GAMES_A_WEEK).filter_map(meeting).collect();
        let weight = if weighted { rating::weight(1.0, [rating::lead(&meetings)]) } else { 1.0 };
        let after = rating::rate(&[(ratings[winner], 1), (ratings[loser], 2)], weight);
        (ratings[winner], ratings[loser]) = (after[0], after[1]);
        results.push((winner, loser));
    }
    let mut ranked: Vec<usize> = (0..PLAYERS).collect();
    ranked.sort_by_key(|&player| ratings[player].points());
    let squares: usize = ranked.iter().enumerate().map(|(rank, player)| player.abs_diff(rank).pow(2)).sum();
    1.0 - 6.0 * squares as f64 / (PLAYERS * (PLAYERS * PLAYERS - 1)) as f64
}

#[test]
fn the_ranking_still_finds_the_true_order_among_honest_players() {
    let mean = |weighted: bool| (0..200).map(|seed| league(seed, weighted)).sum::<f64>() / 200.0;
    let (with, without) = (mean(true), mean(false));
    println!("rank correlation with the true order: {with:.3}, and {without:.3} with every game counting in full");
    assert!(with > 0.88 && with > without - 0.02);
}
