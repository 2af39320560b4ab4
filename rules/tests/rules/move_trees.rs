//! The number of distinct records of each length, against figures from an independent program.

use menagerie_rules::Game;
use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::hare::{Preset, Race};

use crate::counting::records;

#[test]
fn races() {
    for (preset, players, expected) in [
        (Preset::Standard, 2, [56, 2664, 110_632]),
        (Preset::Standard, 3, [56, 2664, 106_848]),
        (Preset::Strategic, 2, [26, 624, 10_748]),
        (Preset::Strategic, 3, [26, 624, 13_728]),
        (Preset::Classic, 2, [66, 3648, 146_328]),
        (Preset::Classic, 3, [31, 765, 14_412]),
        (Preset::ClassicStrategic, 2, [24, 528, 8260]),
        (Preset::ClassicStrategic, 3, [10, 90, 720]),
    ] {
        let race = Race::new(preset, players).unwrap();
        assert_eq!([1, 2, 3].map(|entries| records(&race, entries)), expected, "{preset} for {players}");
    }
}

#[test]
fn duels() {
    let duel = Duel::new(Options::default(), 2).unwrap();
    assert_eq!([1, 2, 3].map(|entries| records(&duel, entries)), [256, 57_600, 11_293_056]);
}
