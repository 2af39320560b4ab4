//! Perfect play with up to five animals, of which up to three are face down.

mod choice;
mod material;
mod retrograde;
mod solver;
mod table;
mod table_cache;

pub(super) use choice::choose;
pub(super) use solver::{Solver, is_tabled};
