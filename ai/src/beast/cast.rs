//! Which animals an endgame is played with.

use arrayvec::ArrayVec;

use super::board::bits;

pub(super) const MOST_ANIMALS: usize = 4;

/// The animals of an endgame in a table's order: the larger side first, each side by rank.
pub(super) struct Cast {
    pub animals: ArrayVec<usize, MOST_ANIMALS>,
    /// How many belong to the first side.
    pub first: usize,
}

impl Cast {
    /// `alive` must hold at most [`MOST_ANIMALS`], of both sides.
    pub fn new(alive: u16) -> Self {
        let (red, blue) = (alive & 0xff, alive & 0xff00);
        let (more, fewer) = if red.count_ones() >= blue.count_ones() { (red, blue) } else { (blue, red) };
        Self { animals: bits(more).chain(bits(fewer)).collect(), first: more.count_ones() as usize }
    }
}
