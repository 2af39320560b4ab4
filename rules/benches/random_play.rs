//! Random games and moves a second on one core: `cargo bench -p menagerie-rules`.
//!
//! A move is listing the legal moves, picking one, drawing its luck and advancing. Each figure is the
//! best of many short runs of the same games, so that a busy machine spoils it less.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};

const GAMES: u32 = 100;
const RUNS: u32 = 100;

/// Plays the same games every time, and returns how many moves they took.
fn play<G: Game>(opening: &G) -> u32 {
    let (mut rng, mut played) = (Rng::with_seed(1973), 0);
    for _ in 0..GAMES {
        let mut game = opening.clone();
        while game.to_move().is_some() {
            let moves = game.legal();
            let mv = moves[rng.u32(..moves.len() as u32) as usize];
            let luck = game.draw_luck(mv, |ways| rng.u32(..ways));
            game.advance(mv, luck).expect("a listed move is legal");
            played += 1;
        }
    }
    played
}

fn measure<G: Game>(name: &str, opening: &G, expected: u32) {
    let mut best = Duration::MAX;
    let allocations = allocation_counter::measure(|| {
        for _ in 0..RUNS {
            let start = Instant::now();
            let moves = play(black_box(opening));
            best = best.min(start.elapsed());
            assert_eq!(moves, expected, "{name} played other games than before");
        }
    });
    assert_eq!(allocations.count_total, 0, "{name} allocated");
    let [games, moves] = [GAMES, expected].map(|count| f64::from(count) / best.as_secs_f64());
    println!("{name:<34} {games:>8.0} games/s {:>6.1} million moves/s", moves / 1e6);
}

fn main() {
    for (preset, players, moves) in [
        (Preset::Standard, 2, 17_442),
        (Preset::Standard, 6, 24_464),
        (Preset::Strategic, 4, 29_654),
        (Preset::Classic, 2, 36_749),
        (Preset::Classic, 6, 47_819),
        (Preset::ClassicStrategic, 4, 41_234),
    ] {
        let race = Race::new(preset, players).expect("a race seats 2 to 6");
        measure(&format!("hare, {preset}, {players} players"), &race, moves);
    }
    for (name, diagonal, moves) in [("beast", false, 8070), ("beast, diagonal", true, 7299)] {
        let mut options = Options::default();
        options.diagonal = diagonal;
        measure(name, &Duel::new(options, 2).expect("a duel seats 2"), moves);
    }
}
