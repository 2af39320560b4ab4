//! The options that differ between Discord, the terminal and the tests.

use std::time::Duration;

use menagerie_ai::Budget;

use crate::base::time::WallTime;
use crate::table::{Pace, Seed};

#[derive(Clone, Copy)]
pub struct AppOptions {
    /// The pace for a server that has not chosen one.
    pub default_pace: Pace,
    /// Whether boards can fail to reach their players, so that clocks must wait for them to be shown.
    pub waits_for_delivery: bool,
    pub wall_time: fn() -> WallTime,
    pub new_seed: fn() -> Seed,
    /// Converts the time that a search is given into its budget.
    pub budget: fn(Duration) -> Budget,
    /// Returns the seed that makes a computer's moves vary in the same position.
    pub random_seed: fn() -> u64,
}

impl AppOptions {
    /// Returns options that use the system clock and real randomness.
    pub fn new(default_pace: Pace) -> Self {
        let wall_time = WallTime::system;
        let new_seed = Seed::random;
        Self {
            default_pace,
            waits_for_delivery: true,
            wall_time,
            new_seed,
            budget: Budget::spare_time,
            random_seed: rand::random,
        }
    }
}
