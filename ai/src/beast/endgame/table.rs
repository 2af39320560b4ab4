//! A solved endgame with every animal face up, packed for the cache. A table of five animals takes 192 KB.

use super::material::Lineup;
use super::retrograde::{Grid, TURNS, WIN};
use crate::beast::board::SYMMETRY;

/// For each side to move and each position, the turns to the next capture: positive if the mover wins, negative if
/// they lose, and 0 for a draw. By symmetry the last animal is on a1, b1 or b2, and each other one is numbered
/// among the squares that are still free.
pub(super) struct EndgameTable([Box<[i8]>; 2]);

/// The square a2. The table leaves it out for the last animal, because transposing the board turns it into b1.
const A2: usize = 4;

impl EndgameTable {
    pub fn pack(grid: &Grid, animals: usize) -> Self {
        Self([0, 1].map(|turn| {
            let mut turns = Vec::with_capacity((17 - animals..16).product::<usize>() * 3);
            for (_, scores) in grid.scores(turn).filter(|(row, _)| row >> (4 * animals - 8) != A2) {
                turns.extend(scores.map(|score| (score.signum() * WIN * TURNS - score) as i8));
            }
            turns.into()
        }))
    }

    pub fn bytes(&self) -> usize {
        2 * self.0[0].len()
    }

    /// The result for the side `mover` (1, 0 or -1), and the turns to the next capture.
    #[inline]
    pub fn read(&self, lineup: &Lineup, places: u64, mover: usize) -> (i32, i32) {
        let index = match *lineup.animals {
            [a, b, c, d, e] => index([a, b, c, d, e], places),
            [a, b, c, d] => index([a, b, c, d], places),
            [a, b, c] => index([a, b, c], places),
            _ => index([lineup.animals[0], lineup.animals[1]], places),
        };
        let turns = i32::from(self.0[mover ^ lineup.first_side][index]);
        (turns.signum(), turns.abs())
    }
}

#[inline]
fn index<const N: usize>(animals: [usize; N], places: u64) -> usize {
    let square = |who: usize| (places >> (4 * animals[who]) & 15) as usize;
    let turned = &SYMMETRY[square(N - 1)];
    let squares: [usize; N] = std::array::from_fn(|who| turned[square(who)].into());
    let mut index = squares[N - 1].min(2);
    for who in (0..N - 1).rev() {
        let taken_before = squares[who + 1..].iter().filter(|&&placed| placed < squares[who]).count();
        index = index * (17 - N + who) + squares[who] - taken_before;
    }
    index
}
