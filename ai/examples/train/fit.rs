//! Fitting a network to the games on standard input, by AdamW.

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use fastrand::Rng;
use menagerie_ai::training::{ONE, WIDTH};

use crate::gradient::{Learner, Row, Sample};
use crate::self_play::replay;

const BATCH: usize = 1_024;
/// The learning rate at the start. It falls linearly to zero.
const RATE: f32 = 0.003;
const DECAY: f32 = 0.03;
/// The limit on a weight's size, which keeps the network's integer sums from overflowing.
const LARGEST: f32 = 2.0;
/// One game in this many is held out for validation.
const HELD_OUT: usize = 25;

pub fn fit<G: Learner>(file: &Path, epochs: u64) -> Result<(), Box<dyn Error>> {
    let (mut rng, mut samples, mut held_out) = (Rng::with_seed(epochs), Vec::new(), Vec::new());
    for (number, line) in io::stdin().lines().enumerate() {
        let into = if number % HELD_OUT == 0 { &mut held_out } else { &mut samples };
        replay(&line?, |game: &G, target| into.extend(game.sample(target, rng.f32())))?;
    }
    if samples.len() < BATCH {
        return Err("give more games on standard input, as `play` prints them".into());
    }
    let stored: Vec<f32> =
        fs::read(file)?.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / ONE).collect();
    let mut weights = stored.as_chunks::<WIDTH>().0.to_vec();
    let blank = vec![[0.0; WIDTH]; weights.len()];
    let mean_error = |weights: &[Row], samples: &[Sample], slopes: &mut [Row]| {
        samples.iter().map(|sample| G::learn(weights, sample, slopes)).sum::<f32>() / samples.len() as f32
    };
    let before = mean_error(&weights, &held_out, &mut blank.clone());
    if weights == blank {
        for (index, row) in weights.iter_mut().enumerate() {
            row.fill_with(|| (rng.f32() - 0.5) * if index < G::FEATURES { 0.1 } else { 0.4 });
        }
    }

    let (mut means, mut squares, mut error) = (vec![0.0; stored.len()], vec![0.0; stored.len()], 0.0);
    let (batches, mut step) = (samples.len() / BATCH, 0);
    for _ in 0..epochs {
        rng.shuffle(&mut samples);
        error = 0.0;
        for batch in samples.chunks_exact(BATCH) {
            let mut slopes = blank.clone();
            error += mean_error(&weights, batch, &mut slopes) / batches as f32;
            step += 1;
            let warmth = (step as f32 / 200.0).min(1.0) * (1.0 - 0.995f32.powi(step)).sqrt();
            let rate = RATE * warmth * (1.0 - step as f32 / (batches as u64 * epochs) as f32);
            let moments = means.iter_mut().zip(&mut squares);
            for ((weight, slope), (mean, square)) in
                weights.as_flattened_mut().iter_mut().zip(slopes.as_flattened()).zip(moments)
            {
                // The small terms keep unused features from decaying into slow, subnormal numbers.
                *mean += 0.1 * (slope + 1e-12 - *mean);
                *square += 0.005 * (slope * slope + 1e-4 - *square);
                *weight = (*weight - rate * (*mean / square.sqrt() + DECAY * *weight)).clamp(-LARGEST, LARGEST);
            }
        }
    }
    let after = mean_error(&weights, &held_out, &mut blank.clone());
    eprintln!("{} positions, squared error {error:.5}; held out {after:.5}, from {before:.5}", samples.len());
    let bytes = weights.as_flattened().iter().flat_map(|weight| ((weight * ONE).round() as i16).to_le_bytes());
    Ok(fs::write(file, bytes.collect::<Vec<u8>>())?)
}
