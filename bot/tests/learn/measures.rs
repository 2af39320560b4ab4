//! The figures in `docs/learning.md`. They take minutes, so they run only when asked for.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use menagerie_ai::{Brain, Budget, Level, Puzzles};
use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};

/// The days of 2027.
const YEAR: std::ops::Range<u64> = 20_819..21_184;

/// Whether seat 0 wins alone by force with `turns` more moves. It shares nothing with the generator's
/// prover but the rules.
fn is_won<G: Game>(game: &G, turns: u8) -> bool {
    match game.to_move() {
        None => game.outcome().is_some_and(|outcome| outcome.places[..] == [1, 2]),
        Some(seat) if seat.0 == 0 => game.legal().iter().any(|&mv| wins_with(game, mv, turns)),
        Some(_) => game.legal().iter().all(|&mv| is_won(&after(game, mv), turns)),
    }
}

fn wins_with<G: Game>(game: &G, mv: G::Move, turns: u8) -> bool {
    turns > 0 && is_won(&after(game, mv), turns - 1)
}

fn after<G: Game>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    next.advance(mv, None).unwrap();
    next
}

fn a_year_of<G: Puzzles + Brain>() {
    let (mut positions, mut lengths) = (HashSet::new(), BTreeMap::<u8, u32>::new());
    let (mut choices, mut found_by_easy, mut times) = (Vec::new(), 0, Vec::new());
    for day in YEAR {
        let began = Instant::now();
        let puzzle = G::puzzle(day);
        times.push(began.elapsed());
        let (start, legal) = (&puzzle.start, puzzle.start.legal());
        let winners: Vec<G::Move> = legal.iter().copied().filter(|&mv| wins_with(start, mv, puzzle.turns)).collect();
        assert_eq!(winners, [puzzle.solution()], "day {day}");
        assert!(!is_won(start, puzzle.turns - 1), "day {day} can be won sooner");
        assert!(positions.insert(serde_json::to_string(&start.position()).unwrap()), "day {day} is a repeat");
        *lengths.entry(puzzle.turns).or_default() += 1;
        choices.push(legal.len());
        let easy = start.think(&G::Secrets::default(), Level::Easy, Budget::nodes(2_000), day);
        found_by_easy += usize::from(easy == Some(puzzle.solution()));
    }
    choices.sort_unstable();
    times.sort_unstable();
    let (days, middle) = (times.len(), times.len() / 2);
    println!("{}: lengths {lengths:?}, first moves {} (median {})", G::NAME, choices[0], choices[middle]);
    println!("  easy finds {found_by_easy} of {days}; made in {:.0?}, at worst {:.0?}", times[middle], times[days - 1]);
    assert!(lengths.len() > 1 && choices[0] >= 5 && found_by_easy < days / 2);
}

#[test]
#[ignore = "a measurement"]
fn a_year_of_puzzles_is_valid_varied_and_not_trivial() {
    a_year_of::<Race>();
    a_year_of::<Duel>();
}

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
    // About the time that a review gives each position.
    let time = Duration::from_millis(60);
    let sample = random.choose_multiple(positions, 4);
    let chances = sample.iter().map(|game| menagerie_ai::review(game, &[], &[], time).chances.remove(0));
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

#[test]
#[ignore = "a measurement"]
fn the_charted_chances_come_true_about_as_often_as_they_say() {
    menagerie_ai::warm_up();
    calibration::<Duel>("Duel", Options::default(), 2);
    calibration::<Race>("Race, standard, 2", Preset::Standard, 2);
    calibration::<Race>("Race, classic, 4", Preset::Classic, 4);
}
