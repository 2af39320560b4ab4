//! Trains the networks of `hard` by self-play, in rounds of two commands.
//!
//! ```sh
//! cargo run --release -p menagerie-ai --example train -- play NETWORK GAMES NODES SEED >> games.txt
//! cargo run --release -p menagerie-ai --example train -- fit NETWORK EPOCHS < games.txt
//! ```
//!
//! `NETWORK` names a file in `networks/`, such as `duel`. `play` prints games, with a target for each position.
//! `spar` does the same for duels in which the sparring players take turns to face `hard`. `fit` starts from that
//! file's weights, or from random weights if they are all zero, and overwrites the file.

mod fit;
mod gradient;
mod self_play;

use std::error::Error;
use std::path::Path;

use fastrand::Rng;
use gradient::Learner;
use menagerie_ai::Budget;
use menagerie_ai::arena::Sparring;
use menagerie_rules::beast::{Duel, Options, Rat};
use menagerie_rules::hare::{Preset, Race};

const USAGE: &str = "give `play NETWORK GAMES NODES SEED`, `spar NETWORK GAMES NODES SEED` or `fit NETWORK EPOCHS`";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [command, network, numbers @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let numbers = numbers.iter().map(|number| number.parse()).collect::<Result<Vec<u64>, _>>()?;
    let race = |setups| run::<Race>(command, network, &numbers, setups);
    match network.as_str() {
        "duel" => run::<Duel>(command, network, &numbers, duels(false)),
        "diagonal" => run::<Duel>(command, network, &numbers, duels(true)),
        "standard-2" => race(vec![(Preset::Standard, 2), (Preset::Strategic, 2)]),
        "classic-2" => race(vec![(Preset::Classic, 2), (Preset::ClassicStrategic, 2)]),
        "standard-more" => race([larger_races(Preset::Standard), larger_races(Preset::Strategic)].concat()),
        "classic-more" => race(larger_races(Preset::Classic)),
        "classic-strategic-more" => race(larger_races(Preset::ClassicStrategic)),
        _ => Err(format!("there is no networks/{network}.bin").into()),
    }
}

/// The setups of races of three to six players.
fn larger_races(preset: Preset) -> Vec<(Preset, usize)> {
    [3, 4, 4, 5, 6, 6].map(|players| (preset, players)).to_vec()
}

/// The setups of ten duels, one of which has the option `rat=cat-only`.
fn duels(diagonal: bool) -> Vec<(Options, usize)> {
    let mut options = Options::default();
    options.diagonal = diagonal;
    let mut setups = vec![(options, 2); 10];
    setups[9].0.rat = Rat::CatOnly;
    setups
}

/// Runs one command. A setup is the rules and the number of players, and games use the `setups` in turn.
fn run<G: Learner>(
    command: &str,
    network: &str,
    numbers: &[u64],
    setups: Vec<(G::Rules, usize)>,
) -> Result<(), Box<dyn Error>> {
    match (command, numbers) {
        ("spar", _) if !G::HAS_SPARRING => Err("the sparring players play only duels".into()),
        ("play" | "spar", &[games, nodes, seed]) => {
            let mut rng = Rng::with_seed(seed);
            let mut partners = Sparring::ALL.into_iter().cycle();
            for &(rules, players) in setups.iter().cycle().take(games as usize) {
                let partner = if command == "spar" { partners.next() } else { None };
                println!("{}", self_play::play(G::new(rules, players)?, partner, Budget::nodes(nodes), &mut rng)?);
            }
            Ok(())
        }
        ("fit", &[epochs]) => {
            fit::fit::<G>(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("networks/{network}.bin")), epochs)
        }
        _ => Err(USAGE.into()),
    }
}
