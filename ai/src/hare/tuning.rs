//! The table of turns laid open for the tuning tool. Nothing here is stable.

use menagerie_rules::hare::{Move, Preset, Race};

use super::eval::Judge;
pub use super::model::{Model, Numbers};
pub use super::table::Table;
use crate::budget::{Budget, Meter};

/// A whole table under other assumptions.
pub fn table(model: Model, preset: Preset, players: usize) -> Table {
    let mut table = Table::new(model, preset, players);
    while table.grow() {}
    table
}

/// What `hard` would play with this table.
pub fn think(race: &Race, table: &Table, budget: Budget, rng: &mut fastrand::Rng) -> Option<Move> {
    super::search::search(race, Judge(Some(table)), Meter::new(budget), Some(rng)).map(|(mv, _)| mv)
}
