//! What the two games' networks share: rows of whole-number weights, sized so that their sums vectorise.

use arrayvec::ArrayVec;

/// The weights in a row, and so the units that each animal or player is judged by.
pub const WIDTH: usize = 32;
/// A weight of 1 is stored as this.
pub const ONE: f32 = 512.0;

pub(crate) type Row = [i16; WIDTH];

/// A network's weights, each row on a cache line of its own.
#[repr(align(64))]
pub(crate) struct Network<const ROWS: usize>(pub [Row; ROWS]);

/// The numbers of the rows that describe one animal or player.
pub(crate) type Features = ArrayVec<u16, 64>;

/// Declares `$total`, and where each group of features starts.
macro_rules! feature_groups {
    ($total:ident = $start:expr;) => { pub const $total: usize = $start; };
    ($total:ident = $start:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$doc])* const $name: usize = $start;
        feature_groups!($total = $name + $size; $($rest)*);
    };
}
pub(crate) use feature_groups;

/// Reads a file that the example `train` wrote: each weight in two bytes, the low one first.
pub(crate) const fn read<const ROWS: usize>(bytes: &[u8]) -> Network<ROWS> {
    assert!(bytes.len() == 2 * WIDTH * ROWS, "the weights were trained for other features");
    let (mut rows, mut index) = ([[0; WIDTH]; ROWS], 0);
    while index < WIDTH * ROWS {
        rows[index / WIDTH][index % WIDTH] = i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    Network(rows)
}

// Training keeps every sum in range; wrapping keeps debug builds vectorised.
#[inline]
pub(crate) fn add(sum: Row, row: &Row) -> Row {
    std::array::from_fn(|unit| sum[unit].wrapping_add(row[unit]))
}

#[inline]
pub(crate) fn dot(one: &[i16], other: &[i16]) -> i32 {
    one.iter().zip(other).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a).wrapping_mul(b.into())))
}

/// The sum of the rows of `features`, with nothing below zero.
#[inline]
pub(crate) fn units(rows: &[Row], features: &[u16]) -> Row {
    let sum = features.iter().fold([0; WIDTH], |sum, &feature| add(sum, &rows[usize::from(feature)]));
    std::array::from_fn(|unit| sum[unit].max(0))
}

/// What a network sees of a position, for training.
pub struct Inputs {
    /// Each animal's side, 0 for the mover's, or each player's seat; and its features.
    pub items: Vec<(usize, Vec<u16>)>,
    /// In a duel, the factor by which the lead has faded. In a race, each seat's log-odds without the network.
    pub given: Vec<f32>,
}
