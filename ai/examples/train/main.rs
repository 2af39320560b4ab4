//! Trains the networks of `hard` by self-play, in rounds of two commands.
//!
//! ```sh
//! cargo run --release -p menagerie-ai --example train -- play NETWORK GAMES NODES SEED >> games.txt
//! cargo run --release -p menagerie-ai --example train -- fit NETWORK EPOCHS < games.txt
//! ```
//!
//! `NETWORK` names a file in `networks/`, such as `duel`. `play` prints games, with a target for each position.
//! `fit` starts from that file's weights, or afresh if they are all zero, and writes it anew.

mod fit;
mod gradient;
mod self_play;

use std::error::Error;
use std::path::Path;

use fastrand::Rng;
use gradient::Learner;
use menagerie_ai::Budget;
use menagerie_rules::beast::{Duel, Options, Rat};
use menagerie_rules::hare::{Preset, Race};

const USAGE: &str = "give `play NETWORK GAMES NODES SEED` or `fit NETWORK EPOCHS`";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [command, network, numbers @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let numbers = numbers.iter().map(|number| number.parse()).collect::<Result<Vec<u64>, _>>()?;
    let mut duels = vec![(Options::default(), 2); 10];
    duels[9].0.rat = Rat::CatOnly;
    let races =
        |presets: [Preset; 2], sizes: &[usize]| sizes.iter().flat_map(|&size| presets.map(|it| (it, size))).collect();
    let (standard, classic) = ([Preset::Standard, Preset::Strategic], [Preset::Classic, Preset::ClassicStrategic]);
    let more = [3, 3, 4, 4, 4, 4, 5, 6];
    match network.as_str() {
        "duel" => run::<Duel>(command, network, &numbers, duels),
        "standard-2" => run::<Race>(command, network, &numbers, races(standard, &[2])),
        "standard-more" => run::<Race>(command, network, &numbers, races(standard, &more)),
        "classic-2" => run::<Race>(command, network, &numbers, races(classic, &[2])),
        "classic-more" => run::<Race>(command, network, &numbers, races(classic, &more)),
        _ => Err(format!("there is no networks/{network}.bin").into()),
    }
}

/// Games take the `setups`, each rules and a number of players, in turn.
fn run<G: Learner>(
    command: &str,
    network: &str,
    numbers: &[u64],
    setups: Vec<(G::Rules, usize)>,
) -> Result<(), Box<dyn Error>> {
    match (command, numbers) {
        ("play", &[games, nodes, seed]) => {
            let mut rng = Rng::with_seed(seed);
            for &(rules, players) in setups.iter().cycle().take(games as usize) {
                println!("{}", self_play::play(G::new(rules, players)?, Budget::nodes(nodes), &mut rng)?);
            }
            Ok(())
        }
        ("fit", &[epochs]) => {
            fit::fit::<G>(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("networks/{network}.bin")), epochs)
        }
        _ => Err(USAGE.into()),
    }
}
