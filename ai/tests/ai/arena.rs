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
fn taking_the_luck_out_narrows_the_interval_and_favours_nobody() {
    for scout in [false, true] {
        let mut config = Config::<Duel>::new(parsed("medium"), parsed("medium"));
        (config.games, config.millis, config.rules.scout) = (200, 60_000, scout);
        let report = arena::run(&config, |_| ()).unwrap();
        let ((_, (low, high)), plain) = (report.luck_adjusted().unwrap(), report.interval());
        assert!(low < 0.5 && 0.5 < high && high - low < 0.9 * (plain.1 - plain.0), "{report}");
    }
}

#[test]
fn an_outside_player_that_fails_loses_the_game_at_a_table_of_any_size() {
    let (outsider, easy) = (Contender::External("guest"), parsed("easy"));
    for (challenger, opponent, wins) in [(outsider, easy, 0), (easy, outsider, 3)] {
        let mut config = Config::<Race>::new(challenger, opponent);
        (config.players, config.games, config.threads) = (3, 3, Some(1));
        let report = arena::run_with(&config, |_, _| Ok(parsed("a60")), |_| ()).unwrap();
        assert_eq!((report.wins, report.draws, report.forfeits.len()), (wins, 0, 3));
        assert!(report.forfeits[0].starts_with("guest loses game 1 at entry"), "{:?}", report.forfeits);
    }
}

#[test]
fn a_table_size_that_the_game_lacks_is_refused() {
    let mut config = Config::<Duel>::new(parsed("easy"), parsed("easy"));
    config.players = 3;
    assert!(arena::run(&config, |_| ()).is_err());
}

#[test]
fn a_contender_is_written_as_it_is_read() {
    for name in
        ["easy", "hard", "random", "material", "cautious", "trader", "uct", "uct:10000", "uct@0.5", "uct:10@1.5"]
    {
        assert_eq!(parsed::<Contender>(name).to_string(), name);
    }
    for name in ["", "uct:0", "uct:", "uct@-1", "uct@NaN", "easy:5", "random@1", "trader:5"] {
        assert!(name.parse::<Contender>().is_err(), "{name}");
    }
}
