//! Access to the table of turns, for the example `tune_race`.

use menagerie_rules::hare::{Move, Preset, Race};

use super::eval::Evaluator;
pub use super::model::{Model, Numbers};
pub use super::table::TurnTable;
use crate::budget::{Budget, Meter};

/// Builds a whole table of turns from `model`.
pub fn table(model: Model, preset: Preset, players: usize) -> TurnTable {
    let mut table = TurnTable::new(model, preset, players);
    while table.grow() {}
    table
}

/// What `hard` would play with this table.
pub fn think(race: &Race, table: &TurnTable, budget: Budget, rng: &mut fastrand::Rng) -> Option<Move> {
    super::search::search(race, Evaluator(Some(table)), Meter::new(budget), Some(rng)).map(|(mv, _)| mv)
}
