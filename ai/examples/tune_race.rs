//! Tunes the assumptions behind the race's tables of turns, by self-play.
//!
//! `cargo run --release -p menagerie-ai --example tune_race -- [steps]` starts from the present models and
//! prints the rows for `TUNED` in `src/hare/model.rs`.
//!
//! The method is SPSA: each step nudges every assumption at random, plays the nudged model against its
//! mirror image, and moves towards the winner.

use fastrand::Rng;
use menagerie_ai::Budget;
use menagerie_ai::hare::tuning::{self, Model, Numbers, TurnTable};
use menagerie_rules::hare::{Preset, Race};
use menagerie_rules::{Game, Seat};

/// How far each assumption is nudged.
const NUDGES: Numbers = [0.1, 0.1, 0.12, 0.35, 0.1, 0.2, 0.15, 0.15];
/// The upper limit of each assumption.
const LIMITS: Numbers = [1.0, 1.0, 1.0, 5.0, 1.0, 3.0, 3.0, 2.0];
const GAMES_PER_STEP: u32 = 24;
const GAMES_TO_CHECK: u32 = 200;
const BUDGET: Budget = Budget::nodes(150);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let steps = std::env::args().nth(1).map_or(Ok(100), |steps| steps.parse())?;
    let mut rng = Rng::with_seed(1);
    for &preset in Preset::ALL {
        for players in [2, 4] {
            let (start, old) = (Race::new(preset, players)?, Model::tuned(preset, players).numbers());
            let new = tune(&start, old, steps, &mut rng);
            let gain = contest(&start, [new, old], GAMES_TO_CHECK, &mut rng);
            eprintln!("{preset} for {players}: {:.0}% against the present model", 50.0 + 50.0 * gain);
            println!("{new:.2?},");
        }
    }
    Ok(())
}

fn tune(start: &Race, mut numbers: Numbers, steps: u32, rng: &mut Rng) -> Numbers {
    for step in 0..steps {
        let nudge = NUDGES.map(|size| if rng.bool() { size } else { -size });
        let nudged = |by: f32| std::array::from_fn(|i| (numbers[i] + by * nudge[i]).clamp(0.0, LIMITS[i]));
        let lead = contest(start, [nudged(1.0), nudged(-1.0)], GAMES_PER_STEP, rng);
        numbers = nudged(lead * (0.9 - 0.7 * step as f32 / steps as f32));
    }
    numbers
}

/// The first model's wins less the second's, as a share of the games. They take alternate seats.
fn contest(start: &Race, models: [Numbers; 2], games: u32, rng: &mut Rng) -> f32 {
    let tables = models.map(|numbers| tuning::table(Model::of(numbers), start.rules(), start.players()));
    let lead = |game| {
        let side = |seat: Seat| (seat.index() + game as usize) % 2;
        let end = play(*start, |seat| &tables[side(seat)], rng);
        Seat::all(end.players()).filter(|&seat| end.place(seat) == 1).map(|seat| [1, -1][side(seat)]).sum::<i32>()
    };
    (0..games).map(lead).sum::<i32>() as f32 / games as f32
}

fn play<'a>(mut race: Race, table_of: impl Fn(Seat) -> &'a TurnTable, rng: &mut Rng) -> Race {
    while let Some(seat) = race.to_move() {
        // Without a random opening, the luck-free presets would play one game over and over.
        let mv = match race.round() {
            1 => rng.choice(race.legal().into_iter().take(9).collect::<Vec<_>>()),
            _ => tuning::think(&race, table_of(seat), BUDGET, rng),
        };
        let mv = mv.expect("a running race has a move");
        race.advance(mv, race.draw_luck(mv, |ways| rng.u32(..ways))).expect("the move is legal");
    }
    race
}
