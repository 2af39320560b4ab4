//! Tunes the duel's small network by self-play.
//!
//! `cargo run --release -p menagerie-ai --example tune_duel -- [rounds] [games] [nodes]` starts from the
//! present weights and prints a new `src/beast/weights.rs`.
//!
//! The method is TD(λ): each round plays games, then fits the evaluation to what the search went on to find.

use fastrand::Rng;
use menagerie_ai::Budget;
use menagerie_ai::beast::tuning::{self, BARE, Description, FEATURES, FULL, LANES, UNITS, WEIGHTS, WHOLE, Weights};
use menagerie_rules::beast::{Duel, Move, Options, Rat};
use menagerie_rules::{Game, Seat};

/// How much of a position's target comes from later in the game.
const LAMBDA: f32 = 0.88;
/// The share of random moves, which show the evaluation positions that good play avoids.
const STRAYING: f32 = 0.04;
const EPOCHS: usize = 6;
const BATCH: usize = 256;
/// The weight decay, which keeps rare features near zero.
const DECAY: f32 = 2e-5;
const GAMES_TO_CHECK: u32 = 600;

struct Sample {
    seen: Description,
    target: f32,
}

type Lanes = [f32; LANES];

fn main() -> Result<(), std::num::ParseIntError> {
    let number = |index, default| std::env::args().nth(index).map_or(Ok(default), |text| text.parse());
    let (rounds, games, budget) = (number(1, 4)?, number(2, 2_000)?, Budget::nodes(number(3, 2_000)?));
    let (mut weights, mut samples, mut rng) = (WEIGHTS, Vec::new(), Rng::with_seed(games));
    for round in 1..=rounds {
        // Older games were played worse, but keeping most of them makes the fit more stable.
        samples.truncate(samples.len() / 5 * 4);
        for _ in 0..games {
            samples.extend(self_play(&weights, budget, &mut rng));
        }
        let error = fit(&mut weights, &mut samples, &mut rng);
        eprintln!("round {round}: {} positions, mean squared error {error:.4}", samples.len());
    }
    eprintln!("{:.1}% against the present weights", 100.0 * contest(&weights, budget, &mut rng));
    print(&weights);
    Ok(())
}

/// 1 if seat 0 is to move, else -1.
fn sign(duel: &Duel) -> f32 {
    if duel.to_move() == Some(Seat(0)) { 1.0 } else { -1.0 }
}

/// Plays `mv`, and returns what its luck was worth to seat 0. That averages to zero, so subtracting it from a result
/// removes most of the noise and adds no bias.
fn play(duel: &mut Duel, mv: Move, rng: &mut Rng) -> f32 {
    let worth = |animal| {
        let mut next = duel.clone();
        next.advance(mv, Some(animal)).expect("the animal is face down");
        sign(&next) * tuning::static_lead(&next, &WEIGHTS)
    };
    let outcomes: Vec<_> = duel.chances(mv).iter().map(|&(animal, _)| (animal, worth(animal))).collect();
    let met = rng.choice(&outcomes);
    duel.advance(mv, met.map(|&(animal, _)| animal)).expect("the move is legal");
    met.map_or(0.0, |(_, met)| met - outcomes.iter().map(|(_, worth)| worth).sum::<f32>() / outcomes.len() as f32)
}

/// The result for seat 0: 1, 0 or -1.
fn result(duel: &Duel) -> f32 {
    duel.outcome().map_or(0.0, |outcome| f32::from(outcome.places[1]) - f32::from(outcome.places[0]))
}

fn self_play(weights: &Weights, budget: Budget, rng: &mut Rng) -> Vec<Sample> {
    let mut options = Options::default();
    options.diagonal = rng.u8(..10) == 0;
    options.rat = if rng.u8(..10) == 0 { Rat::CatOnly } else { Rat::Any };
    let (mut duel, mut turns) = (Duel::new(options, 2).expect("a duel is for two"), Vec::new());
    while let Some((best, lead)) = tuning::think(&duel, weights, budget, rng) {
        let strays = rng.f32() < STRAYING;
        let mv = rng.choice(duel.legal()).filter(|_| strays).unwrap_or(best);
        turns.push((tuning::describe(&duel), sign(&duel), lead, strays, play(&mut duel, mv, rng)));
    }
    let mut later = result(&duel);
    let sample = |(described, sign, lead, strays, luck): (Option<_>, f32, f32, bool, f32)| {
        // What follows a random move says nothing of the position before it.
        let target = if strays { lead } else { lead + LAMBDA * (sign * (later - luck) - lead) };
        later = sign * target;
        described.map(|seen| Sample { seen, target })
    };
    turns.into_iter().rev().filter_map(sample).collect()
}

/// Least squares by RMSprop. Returns the last epoch's error.
fn fit(weights: &mut Weights, samples: &mut [Sample], rng: &mut Rng) -> f32 {
    // A little noise is added, because a unit whose weights are all zero has no gradient.
    let mut exact = weights.map(|lanes| lanes.map(|weight| f32::from(weight) / 1000.0 + 0.02 * (rng.f32() - 0.5)));
    let (mut scales, mut error) = ([[1e-4f32; LANES]; FEATURES], 0.0);
    for epoch in 0..EPOCHS {
        rng.shuffle(samples);
        error = 0.0;
        let rate = 0.003 * 0.55f32.powi(epoch as i32);
        for batch in samples.chunks(BATCH) {
            let mut slopes = exact.map(|lanes| lanes.map(|weight| DECAY * weight));
            error += batch.iter().map(|sample| learn(&exact, sample, &mut slopes)).sum::<f32>();
            let each = exact.as_flattened_mut().iter_mut().zip(scales.as_flattened_mut());
            for ((weight, scale), slope) in each.zip(slopes.as_flattened()) {
                *scale += 0.01 * (slope * slope - *scale);
                *weight -= rate * slope / (scale.sqrt() + 1e-6);
            }
        }
    }
    *weights = exact.map(|lanes| lanes.map(|weight| (1000.0 * weight).round() as i16));
    error / samples.len() as f32
}

/// Adds one sample's share of the batch's gradient, and returns its squared error.
fn learn(weights: &[Lanes], Sample { seen, target }: &Sample, slopes: &mut [Lanes]) -> f32 {
    let add = |to: &mut Lanes, from: &Lanes, times: f32| (0..LANES).for_each(|lane| to[lane] += times * from[lane]);
    let features =
        |side: usize| seen.sides[side].iter().map(|&(it, amount)| (it as usize, amount as f32 / WHOLE as f32));
    let mut sums = [[0.0; LANES]; 2];
    for (side, sum) in sums.iter_mut().enumerate() {
        features(side).for_each(|(feature, amount)| add(sum, &weights[feature], amount));
    }
    // How much each lane counts in this position. The network is linear once it is known which units fire.
    let mut parts = [[0.0; LANES]; 2];
    for (side, sign) in [(0, 1.0), (1, -1.0)] {
        (parts[side][FULL], parts[side][BARE]) = (sign * seen.fullness, sign * (1.0 - seen.fullness));
        for unit in (0..UNITS).filter(|&unit| sums[side][unit] + sums[1 - side][UNITS + unit] > 0.0) {
            (parts[side][unit], parts[1 - side][UNITS + unit]) = (sign, sign);
        }
    }
    let sum: f32 = sums.as_flattened().iter().zip(parts.as_flattened()).map(|(sum, part)| sum * part).sum();
    let miss = tuning::squash(sum) - target;
    let slope = miss / (1.0 + sum * sum).powf(1.5) / BATCH as f32;
    for (side, part) in parts.iter().enumerate() {
        features(side).for_each(|(feature, amount)| add(&mut slopes[feature], part, slope * amount));
    }
    miss * miss
}

/// The luck-adjusted score of `weights` in a match against the built-in weights.
fn contest(weights: &Weights, budget: Budget, rng: &mut Rng) -> f32 {
    let points = |game| {
        let (mut duel, seat) = (Duel::new(Options::default(), 2).expect("a duel is for two"), Seat(game as u8 % 2));
        let of = |duel: &Duel| if duel.to_move() == Some(seat) { weights } else { &WEIGHTS };
        let mut luck = 0.0;
        while let Some((mv, _)) = tuning::think(&duel, of(&duel), budget, rng) {
            luck += play(&mut duel, mv, rng);
        }
        0.5 + (result(&duel) - luck) * (0.5 - f32::from(seat.0))
    };
    (0..GAMES_TO_CHECK).map(points).sum::<f32>() / GAMES_TO_CHECK as f32
}

fn print(weights: &Weights) {
    println!("//! The duel evaluation's weights, as the example `tune_duel` prints them.\n");
    println!("use super::eval::Weights;\n\n/// The weights that self-play has found.");
    println!("#[rustfmt::skip]\npub static WEIGHTS: Weights = [");
    for lanes in weights {
        println!("    {},", format!("{lanes:?}").replace(' ', ""));
    }
    println!("];");
}
