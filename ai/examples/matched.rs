//! Shows that the ladder gives players of any strength about half of the points.
//!
//! `cargo run --release -p menagerie-ai --example matched -- [careers] [seed]` lets five fixed players each start
//! as a newcomer `careers` times, and prints a table of how they did from their tenth game on.

use std::cmp::Ordering;

use fastrand::Rng;
use menagerie_ai::{Brain, Budget, Ladder, Level, Strength};
use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};

const GAMES: u32 = 30;
const FIRST_COUNTED: u32 = 10;
/// Stands in for the ladder's thinking time, so that a run can be repeated.
const BUDGET: Budget = Budget::nodes(20_000);

/// A name, a level, the positions that it may search, and the share of its moves that are random.
type Player = (&'static str, Level, u64, f32);

const PLAYERS: [Player; 5] = [
    ("`easy`, one move in ten at random", Level::Easy, 1_000, 0.1),
    ("`easy`", Level::Easy, 1_000, 0.0),
    ("`medium`", Level::Medium, 20_000, 0.0),
    ("`hard` at 300 positions, one move in twenty at random", Level::Hard, 300, 0.05),
    ("`hard` at 1,000 positions", Level::Hard, 1_000, 0.0),
];

fn main() -> Result<(), std::num::ParseIntError> {
    let number = |index, default| std::env::args().nth(index).map_or(Ok(default), |text| text.parse());
    let (careers, mut rng) = (number(1, 30)?, Rng::with_seed(number(2, 1)?));
    println!("| Player | Duel: score | Mean step | Race: score | Mean step |\n|---|---|---|---|---|");
    for player in PLAYERS {
        let duels = simulate::<Duel>(player, &[Options::default()], careers, &mut rng);
        println!("| {} | {duels} | {} |", player.0, simulate::<Race>(player, Preset::ALL, careers, &mut rng));
    }
    Ok(())
}

/// Two cells of the table. Careers take the `rules` in turn.
fn simulate<G: Brain>(player: Player, rules: &[G::Rules], careers: u64, rng: &mut Rng) -> String {
    let (mut lead, mut steps, mut counted) = (0.0, 0.0, 0.0);
    for &rules in rules.iter().cycle().take(careers as usize) {
        let mut ladder = Ladder::default();
        for game in 1..=GAMES {
            let result = play::<G>(rules, player, ladder.strength(), rng);
            if game >= FIRST_COUNTED {
                lead += f64::from(result as i8);
                steps += f64::from(ladder.strength().step());
                counted += 1.0;
            }
            ladder = ladder.after(result);
        }
    }
    format!("{:.1}% | {:.1}", 50.0 + 50.0 * lead / counted, steps / counted)
}

fn play<G: Brain>(rules: G::Rules, (_, level, nodes, slips): Player, strength: Strength, rng: &mut Rng) -> Ordering {
    let mut game = G::new(rules, 2).expect("two can play");
    let (chair, secrets) = (rng.usize(..2), G::Secrets::default());
    while let Some(seat) = game.to_move() {
        let mv = match seat.index() == chair {
            true if rng.f32() < slips => rng.choice(game.legal().iter().copied()),
            true => game.think(&secrets, level, Budget::nodes(nodes), rng.u64(..)),
            false => strength.think(&game, &secrets, BUDGET, rng.u64(..)),
        };
        let mv = mv.expect("a running game has a move");
        game.advance(mv, game.draw_luck(mv, |ways| rng.u32(..ways))).expect("the move is legal");
    }
    game.outcome().map_or(Ordering::Equal, |outcome| outcome.places[1 - chair].cmp(&outcome.places[chair]))
}
