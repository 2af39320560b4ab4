//! Which animals an endgame is played with.

use arrayvec::ArrayVec;

use crate::beast::board::{Board, RuleTables, bits};

pub(super) const MOST_ANIMALS: usize = 5;

/// The animals in play, which stay the same until the next flip, capture or trade. The fields are those of [`Board`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Material {
    pub shown: u16,
    pub hidden: u16,
    pub down: u16,
}

impl Material {
    pub fn of(board: &Board) -> Self {
        Self { shown: board.shown, hidden: board.hidden, down: board.down }
    }
}

/// The face-up animals in a table's order: the larger side first, and of each side the most dangerous first.
#[derive(Clone)]
pub(super) struct Lineup {
    pub animals: ArrayVec<usize, MOST_ANIMALS>,
    /// The larger side.
    pub first_side: usize,
}

impl Lineup {
    /// Orders the face-up animals in `shown`, of which there must be at most [`MOST_ANIMALS`].
    pub fn new(shown: u16, rules: &RuleTables) -> Self {
        let ranks = shown.to_le_bytes();
        let first_side = usize::from(ranks[1].count_ones() > ranks[0].count_ones());
        let mut animals: ArrayVec<_, _> = bits(shown).collect();
        animals.sort_by_key(|&animal| {
            let enemies = |among: [u8; 8]| (among[animal % 8] & ranks[1 - animal / 8]).count_ones();
            (animal / 8 != first_side, enemies(rules.predators), !enemies(rules.prey))
        });
        Self { animals, first_side }
    }

    /// The key of the endgame table. Only who eats whom matters, so many sets of animals share a table.
    pub fn pattern(&self, rules: &RuleTables) -> u32 {
        let (first, second) = self.animals.split_at(self.animals.partition_point(|it| it / 8 == self.first_side));
        let pairs = first.iter().flat_map(|&a| second.iter().flat_map(move |&b| [(a, b), (b, a)]));
        let attacks = pairs.fold(0, |set, (a, b)| set << 1 | u32::from(rules.may_attack(a, b)));
        let rules = u32::from(rules.diagonal) << 1 | u32::from(rules.bigger_wins_chase);
        attacks << 8 | (first.len() as u32) << 5 | (second.len() as u32) << 2 | rules
    }

    /// Extracts the animals' squares from [`Board::places`], four bits each and the first animal's lowest.
    #[inline]
    pub fn squares(&self, places: u64) -> usize {
        self.animals.iter().rev().fold(0, |squares, animal| squares << 4 | (places >> (4 * animal) & 15) as usize)
    }
}
