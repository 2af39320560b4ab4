//! What differs between Discord, the terminal and the tests.

use std::time::Duration;

use menagerie_ai::Budget;

use crate::base::time::WallTime;
use crate::table::{Pace, Seed};

#[derive(Clone, Copy)]
pub struct AppOptions {
    /// For a server that has chosen none.
    pub default_pace: Pace,
    /// Whether boards can fail to reach their players, so that clocks must wait for them to be shown.
    pub waits_for_delivery: bool,
    pub wall_time: fn() -> WallTime,
    pub new_seed: fn() -> Seed,
    /// How far a search may go in the time that it is given.
    pub budget: fn(Duration) -> Budget,
    /// What makes one computer's move differ from another in the same position.
    pub random_seed: fn() -> u64,
}

impl AppOptions {
    /// With real time and real luck.
    pub fn new(default_pace: Pace) -> Self {
        let (wall_time, new_seed) = (WallTime::system, Seed::random);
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
