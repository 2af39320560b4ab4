//! Seeded matches between levels and baselines.
//!
//! ```
//! use menagerie_ai::arena::{self, Config};
//! use menagerie_rules::beast::Duel;
//!
//! let mut config = Config::<Duel>::new("easy".parse()?, "random".parse()?);
//! config.games = 10;
//! let report = arena::run(&config, |_so_far| ())?;
//! assert_eq!(report.games, 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contender;
mod report;
mod uct;

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use menagerie_rules::{Game, Seat, SetupError};

pub use contender::{Contender, UnknownContender};
pub use report::Report;

use crate::brain::{Brain, Shares, after, mix, shares};
use crate::budget::Budget;
use crate::warm_up::warm_up;

/// A match. Start from [`Config::new`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config<G: Game> {
    /// Takes one seat. The report is from its side.
    pub challenger: Contender,
    /// Takes every other seat.
    pub opponent: Contender,
    pub rules: G::Rules,
    pub players: usize,
    /// Each deal is played once with the challenger in each seat, so a multiple of `players` is fairest.
    pub games: u32,
    /// Each move's budget, in the thread's processor time.
    pub millis: u64,
    pub seed: u64,
    /// `None` uses every core.
    pub threads: Option<usize>,
}

impl<G: Game> Config<G> {
    /// 100 two-player games under the default rules, at 100 ms a move.
    pub fn new(challenger: Contender, opponent: Contender) -> Self {
        let rules = G::Rules::default();
        Self { challenger, opponent, rules, players: 2, games: 100, millis: 100, seed: 1, threads: None }
    }
}

/// Plays the match. After each game, `on_progress` gets the report so far, on the calling thread.
pub fn run<G: Brain>(config: &Config<G>, mut on_progress: impl FnMut(&Report)) -> Result<Report, SetupError> {
    let start = G::new(config.rules, config.players)?;
    warm_up();
    let threads = config.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get));
    let next = AtomicU32::new(0);
    let mut report = Report::new(config.challenger, config.opponent, config.players);
    thread::scope(|scope| {
        let (results, finished) = mpsc::channel();
        for _ in 0..threads.min(config.games as usize).max(1) {
            let (results, start, next) = (results.clone(), &start, &next);
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let numbers = numbers.take_while(|&number| number < config.games);
            scope
                .spawn(move || numbers.map(|number| play(config, start, number)).try_for_each(|end| results.send(end)));
        }
        drop(results);
        for (seat, points) in finished {
            report.add(points[seat.index()], points[0], points.iter().all(|&share| share < 1.0));
            on_progress(&report);
        }
    });
    Ok(report)
}

/// Plays game `number`, and returns the challenger's seat and everybody's points.
fn play<G: Brain>(config: &Config<G>, start: &G, number: u32) -> (Seat, Shares) {
    let players = config.players as u32;
    let (deal, chair) = (mix(mix(config.seed) ^ u64::from(number / players)), Seat((number % players) as u8));
    let budget = Budget::cpu(Duration::from_millis(config.millis));
    let mut rng = fastrand::Rng::with_seed(mix(deal ^ u64::from(chair.0)));
    let mut game = start.clone();
    while let Some(seat) = game.to_move() {
        let contender = if seat == chair { config.challenger } else { config.opponent };
        let Some(mv) = contender.choose(&game, &game.shown_to(deal, seat), budget, &mut rng) else { break };
        game = after(&game, mv, game.dealt(deal, mv));
    }
    (chair, game.outcome().as_ref().map(shares).unwrap_or_default())
}
