//! Playing a match, several games at once.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use menagerie_rules::{Entry, Seat, SetupError};

use super::config::Config;
use super::contender::Contender;
use super::deal::Deal;
use super::report::{GameResult, Report};
use crate::brain::{after, mix, scores};
use crate::budget::Budget;
use crate::luck::luck;
use crate::warm_up::warm_up;

/// Plays the match. After each game, `on_progress` gets the report so far, on the calling thread.
///
/// # Errors
///
/// The rules do not allow the number of players.
pub fn run<G: Deal>(config: &Config<G>, on_progress: impl FnMut(&Report)) -> Result<Report, SetupError> {
    run_with(config, |_, _| Err("only `run_with` can ask it for a move".into()), on_progress)
}

/// Like [`run`], but calls `ask` for each move of a [`Contender::External`], with its name and the game so far. An
/// illegal move loses the game. So does an error, whose text should say what the contender did.
///
/// `ask` is told no secrets, so in such a match nobody scouts.
///
/// # Errors
///
/// The rules do not allow the number of players.
pub fn run_with<G: Deal>(
    config: &Config<G>,
    ask: impl Fn(&str, &[Entry<G>]) -> Result<G::Move, String> + Sync,
    mut on_progress: impl FnMut(&Report),
) -> Result<Report, SetupError> {
    let start = G::new(config.rules, config.players)?;
    warm_up();
    let threads = config.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get));
    let next = AtomicU32::new(0);
    let mut report = Report::new(config.challenger, config.opponent, config.players);
    thread::scope(|scope| {
        let (results, finished) = mpsc::channel();
        for _ in 0..threads.min(config.games as usize).max(1) {
            let (results, start, next, ask) = (results.clone(), &start, &next, &ask);
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mut numbers = numbers.take_while(|&number| number < config.games);
            scope.spawn(move || numbers.try_for_each(|number| results.send(play(config, start, number, ask))));
        }
        drop(results);
        for played in finished {
            report.add(played);
            on_progress(&report);
        }
    });
    Ok(report)
}

fn play<G: Deal>(
    config: &Config<G>,
    start: &G,
    number: u32,
    ask: impl Fn(&str, &[Entry<G>]) -> Result<G::Move, String>,
) -> GameResult {
    let players = config.players as u32;
    let (deal, challenger_seat) = (mix(mix(config.seed) ^ u64::from(number / players)), Seat((number % players) as u8));
    let has_outsider = [config.challenger, config.opponent].iter().any(|it| matches!(it, Contender::External(_)));
    let time = Duration::from_millis(config.millis);
    let budget = if has_outsider { Budget::time(time) } else { Budget::cpu(time) };
    let mut rng = fastrand::Rng::with_seed(mix(deal ^ u64::from(challenger_seat.0)));
    let (mut game, mut entries) = (start.clone(), Vec::new());
    let mut played = GameResult { challenger_seat, points: Default::default(), luck: None, forfeit: None };
    while let Some(seat) = game.to_move() {
        let contender = if seat == challenger_seat { config.challenger } else { config.opponent };
        let secrets = if has_outsider { G::Secrets::default() } else { game.dealt_secrets(deal, seat) };
        let choice = contender.choose(&game, &secrets, budget, &mut rng, |name| ask(name, &entries));
        let checked =
            |mv| game.check(mv).map(|()| mv).map_err(|why| format!("it played {mv}, which is illegal: {why}"));
        let mv = match choice.and_then(checked) {
            Ok(mv) => mv,
            Err(why) => {
                let winners =
                    Seat::all(config.players).filter(|&other| (other == challenger_seat) != (seat == challenger_seat));
                let share = 1.0 / winners.clone().count() as f32;
                winners.for_each(|winner| played.points[winner.index()] = share);
                let (game, entry) = (number + 1, entries.len());
                played.forfeit = Some(format!("{contender} loses game {game} at entry {entry}: {why}"));
                return played;
            }
        };
        let met = game.dealt_luck(deal, mv);
        if met.is_some() {
            let chances = if has_outsider { game.chances(mv) } else { game.unknown_luck(deal, mv) };
            *played.luck.get_or_insert(0.0) += luck(&game, mv, &chances, met)[challenger_seat.index()];
        }
        entries.push(Entry::Move(mv, met));
        game = after(&game, mv, met);
    }
    GameResult { points: game.outcome().as_ref().map(scores).unwrap_or_default(), ..played }
}
