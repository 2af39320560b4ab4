//! Simulated leagues, in which each player's true strength is known.

use std::cmp::Ordering;

use crate::table::rating::{self, Meeting, Rating};

/// They are numbered from the weakest.
const PLAYERS: usize = 20;

/// Spearman's correlation between true strength and points.
fn correlation(ratings: &[Rating; PLAYERS]) -> f64 {
    let mut ranked: Vec<usize> = (0..PLAYERS).collect();
    ranked.sort_by_key(|&player| ratings[player].points());
    let squares: usize = ranked.iter().enumerate().map(|(rank, player)| player.abs_diff(rank).pow(2)).sum();
    1.0 - 6.0 * squares as f64 / (PLAYERS * (PLAYERS * PLAYERS - 1)) as f64
}

fn mean(of_seed: impl Fn(u64) -> f64) -> f64 {
    (0..200).map(of_seed).sum::<f64>() / 200.0
}

/// The [`correlation`] after about 40 duels each.
fn duels(seed: u64, weighted: bool) -> f64 {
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
            _ if result == (winner, loser) => Some(Meeting { place: Ordering::Less, length: 1.0, is_erased: false }),
            _ if result == (loser, winner) => Some(Meeting { place: Ordering::Greater, length: 1.0, is_erased: false }),
            _ => None,
        };
        let meetings: Vec<Meeting> = results.iter().rev().take(GAMES_A_WEEK).filter_map(meeting).collect();
        let weight = if weighted { rating::weight(1.0, [rating::lead(&meetings)]) } else { 1.0 };
        let after = rating::rate(&[(ratings[winner], 1), (ratings[loser], 2)], weight);
        (ratings[winner], ratings[loser]) = (after[0], after[1]);
        results.push((winner, loser));
    }
    correlation(&ratings)
}

#[test]
fn the_ranking_still_finds_the_true_order_among_honest_players() {
    let (with, without) = (mean(|seed| duels(seed, true)), mean(|seed| duels(seed, false)));
    println!("rank correlation with the true order: {with:.3}, and {without:.3} with every game counting in full");
    assert!(with > 0.88 && with > without - 0.02);
}

/// The [`correlation`] after `count` races of two to six, where neighbours are `gap` Elo points apart.
fn races(seed: u64, count: usize, gap: f64, scale: fn(usize) -> f64) -> f64 {
    let (mut random, mut ratings) = (fastrand::Rng::with_seed(seed), [Rating::default(); PLAYERS]);
    for _ in 0..count {
        let size = random.usize(2..=6);
        // With Gumbel noise on their form, any two finish in the order that Elo's formula predicts.
        let mut field: Vec<(f64, usize)> = (random.choose_multiple(0..PLAYERS, size).into_iter())
            .map(|player| (player as f64 * gap * std::f64::consts::LN_10 / 400.0 - (-random.f64().ln()).ln(), player))
            .collect();
        field.sort_by(|one, other| other.0.total_cmp(&one.0));
        let placed: Vec<(Rating, u8)> = field.iter().map(|&(_, player)| ratings[player]).zip(1..).collect();
        for (&(_, player), after) in field.iter().zip(rating::rate(&placed, scale(size))) {
            ratings[player] = after;
        }
    }
    correlation(&ratings)
}

#[test]
fn scaling_races_down_finds_the_true_order_no_worse() {
    for (gap, count) in [15.0, 40.0].into_iter().flat_map(|gap| [25, 75, 200].map(|count| (gap, count))) {
        let (scaled, whole) =
            (mean(|seed| races(seed, count, gap, rating::scale)), mean(|seed| races(seed, count, gap, |_| 1.0)));
        println!("{count} races, {gap} Elo apart: {scaled:.3} scaled, {whole:.3} in full");
        assert!(scaled > whole - 0.005);
    }
}
