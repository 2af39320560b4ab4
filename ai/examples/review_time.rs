//! Measures the processor time that reviews and practice puzzles take, and how many mistakes get a reason.
//!
//! `cargo run --release -p menagerie-ai --example review_time -- [games]` prints the figures in `docs/strength.md`.

use std::time::Duration;

use cpu_time::ThreadTime;
use menagerie_ai::{Budget, Coach, Level, Puzzles, Reviewer};
use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};
use menagerie_rules::{Entry, Game, SetupError};

/// How many practice puzzles of each length are made.
const PUZZLES: usize = 10;

/// The entries of a game in which `medium` has seat 0, and `easy` every other seat.
fn play<G: Coach>(mut game: G, seed: u64) -> Vec<Entry<G>> {
    let (mut rng, mut entries) = (fastrand::Rng::with_seed(seed), Vec::new());
    while let Some(seat) = game.to_move() {
        let level = if seat.0 == 0 { Level::Medium } else { Level::Easy };
        let Some(mv) = game.think(&G::Secrets::default(), level, Budget::nodes(2_000), rng.u64(..)) else { break };
        let luck = game.draw_luck(mv, |ways| rng.u32(..ways));
        entries.push(Entry::Move(mv, luck));
        assert!(game.advance(mv, luck).is_ok());
    }
    entries
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    format!("median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

fn time_reviews<G: Coach>(name: &str, start: &G, games: u64) {
    let (mut reviews, mut steps, mut mistakes) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..games {
        let mut reviewer = Reviewer::new(start, &play(start.clone(), seed), &[]);
        let began = ThreadTime::now();
        while !reviewer.is_done() {
            let step = ThreadTime::now();
            reviewer.step();
            steps.push(step.elapsed());
        }
        reviews.push(began.elapsed());
        mistakes.extend(reviewer.finish().mistakes);
    }
    let explained = mistakes.iter().filter(|mistake| mistake.assessment.flaw.is_some()).count();
    println!("{name}: review {}; step {}", median_and_worst(reviews), median_and_worst(steps));
    println!("  {explained} of {} mistakes have a simple reason", mistakes.len());
}

fn time_practice<G: Puzzles>() {
    for turns in 1..=G::LONGEST_PRACTICE {
        let mut puzzles = (0..).filter_map(|seed| G::practice_puzzle(turns, seed));
        let time_next = |_| {
            let began = ThreadTime::now();
            puzzles.next();
            began.elapsed()
        };
        println!("{} practice of {turns}: {}", G::NAME, median_and_worst((0..PUZZLES).map(time_next).collect()));
    }
}

fn main() -> Result<(), SetupError> {
    let games = std::env::args().nth(1).and_then(|games| games.parse().ok()).unwrap_or(10).max(1);
    time_reviews("Duel", &Duel::new(Options::default(), 2)?, games);
    let mut options = Options::default();
    options.diagonal = true;
    time_reviews("Duel, diagonal", &Duel::new(options, 2)?, games);
    time_reviews("Race, standard, 2", &Race::new(Preset::Standard, 2)?, games);
    time_reviews("Race, classic, 6", &Race::new(Preset::Classic, 6)?, games);
    time_practice::<Duel>();
    time_practice::<Race>();
    Ok(())
}
