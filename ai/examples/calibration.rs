//! Measures how well a review's winning chances come true.
//!
//! `cargo run --release -p menagerie-ai --example calibration` prints the table in `docs/strength.md`.

use menagerie_ai::{Brain, Budget, Level};
use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};

/// About the budget that a review gives each point of its chart.
const CHART_BUDGET: Budget = Budget::nodes(20_000);

/// Plays a game against itself, and returns each seat's charted chances with the share that it got.
fn forecasts<G: Brain>(mut game: G, random: &mut fastrand::Rng) -> Vec<(f32, f32)> {
    let (public, mut positions) = (G::Secrets::default(), Vec::new());
    while let Some(mv) = game.think(&public, Level::Hard, Budget::nodes(3_000), random.u64(..)) {
        positions.push(game.clone());
        game.advance(mv, game.draw_luck(mv, |ways| random.u32(..ways))).unwrap();
    }
    let places = game.outcome().unwrap().places;
    let share = 1.0 / places.iter().filter(|&&place| place == 1).count() as f32;
    let results = || places.iter().map(|&place| if place == 1 { share } else { 0.0 });
    let sample = random.choose_multiple(positions, 4);
    let chances = sample.iter().map(|game| game.winning_chances(&public, CHART_BUDGET));
    chances.flat_map(|chances| chances.into_iter().zip(results())).collect()
}

fn calibration<G: Brain>(name: &str, rules: G::Rules, players: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    let all: Vec<(f32, f32)> = (0..300).flat_map(|_| forecasts(G::new(rules, players).unwrap(), &mut random)).collect();
    let mean = |values: Vec<f32>| values.iter().sum::<f32>() / values.len().max(1) as f32;
    let (mut bands, mut error) = (String::new(), 0.0);
    for band in 0..5 {
        let (said, got): (Vec<f32>, Vec<f32>) =
            all.iter().copied().filter(|&(chance, _)| ((chance * 5.0) as usize).min(4) == band).unzip();
        let (weight, said, got) = (said.len() as f32 / all.len() as f32, 100.0 * mean(said), 100.0 * mean(got));
        bands += &format!(" {said:.0} → {got:.0} |");
        error += weight * (said - got).abs();
    }
    let brier = mean(all.iter().map(|(said, got)| (said - got).powi(2)).collect());
    let blind = mean(all.iter().map(|(_, got)| (1.0 / players as f32 - got).powi(2)).collect());
    println!("| {name} |{bands} {error:.1} | {brier:.3} ({blind:.3}) |");
    assert!(error < 8.0 && brier < blind);
}

fn main() {
    menagerie_ai::warm_up();
    calibration::<Duel>("Duel", Options::default(), 2);
    let mut diagonal = Options::default();
    diagonal.diagonal = true;
    calibration::<Duel>("Duel, diagonal", diagonal, 2);
    calibration::<Race>("Race, standard, 2", Preset::Standard, 2);
    calibration::<Race>("Race, classic, 4", Preset::Classic, 4);
    calibration::<Race>("Race, classic-strategic, 4", Preset::ClassicStrategic, 4);
}
