//! Matches between contenders that do not read the clock.

use menagerie_ai::arena::{self, Config, Contender, Report};
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;

use crate::support::parsed;

fn duels(challenger: &str, opponent: &str, seed: u64, threads: usize) -> Report {
    let mut config = Config::<Duel>::new(parsed(challenger), parsed(opponent));
    (config.games, config.seed, config.threads) = (40, seed, Some(threads));
    arena::run(&config, |_| ()).unwrap()
}

#[test]
fn the_seed_decides_a_match_and_the_number_of_threads_does_not() {
    assert_eq!(duels("random", "uct:2", 1, 1), duels("random", "uct:2", 1, 3));
    assert_ne!(duels("random", "uct:2", 1, 1), duels("random", "uct:2", 2, 1));
}

#[test]
fn the_interval_is_wilsons() {
    let mut config = Config::<Race>::new(parsed("medium"), parsed("random"));
    (config.games, config.millis) = (10, 60_000);
    let mut reports = 0;
    let report = arena::run(&config, |_| reports += 1).unwrap();
    assert_eq!((report.wins, reports), (10, 10));
    let (low, high) = report.interval();
    assert_eq!(format!("{low:.3} {high:.3}"), "0.722 1.000");
}

#[test]
fn a_table_size_that_the_game_lacks_is_refused() {
    let mut config = Config::<Duel>::new(parsed("easy"), parsed("easy"));
    config.players = 3;
    assert!(arena::run(&config, |_| ()).is_err());
}

#[test]
fn a_contender_is_written_as_it_is_read() {
    for name in ["easy", "hard", "random", "uct", "uct:10000", "uct@0.5", "uct:10@1.5"] {
        assert_eq!(parsed::<Contender>(name).to_string(), name);
    }
    for name in ["", "uct:0", "uct:", "uct@-1", "uct@NaN", "easy:5", "random@1"] {
        assert!(name.parse::<Contender>().is_err(), "{name}");
    }
}
