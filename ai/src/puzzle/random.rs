//! The random numbers that puzzles are drawn with.

use crate::brain::mix;

/// SplitMix64, kept here so that no crate upgrade changes a day's puzzle.
pub(super) struct SplitMix(u64);

impl SplitMix {
    pub fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// A number from `least` to `most`, both included.
    pub fn roll(&mut self, least: u8, most: u8) -> u8 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        least + (mix(self.0) % (u64::from(most - least) + 1)) as u8
    }

    /// Takes one item out of a list that is not empty.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.roll(0, items.len() as u8 - 1).into())
    }
}
