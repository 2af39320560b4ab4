//! Code that both games' networks share. Weights are 16-bit integers, in rows whose sums vectorise.

use arrayvec::ArrayVec;

/// The number of weights in a row, which is also the number of hidden units for each animal or player.
pub const WIDTH: usize = 32;
/// The stored value of a weight of 1.
pub const ONE: f32 = 512.0;

pub(crate) type Row = [i16; WIDTH];

/// A network's weights. Each row fills one cache line.
#[repr(align(64))]
pub(crate) struct Network<const ROWS: usize>(pub [Row; ROWS]);

/// The indices of the weight rows that describe one player of a race.
pub(crate) type Features = ArrayVec<u16, 64>;

/// Declares a constant for the first index of each group of features, and `$total` for the number of features.
macro_rules! feature_groups {
    ($total:ident = $start:expr;) => {
        /// The number of features.
        pub const $total: usize = $start;
    };
    ($total:ident = $start:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$doc])* const $name: usize = $start;
        feature_groups!($total = $name + $size; $($rest)*);
    };
}
pub(crate) use feature_groups;

/// Reads a file that the example `train` wrote. Each weight is a little-endian `i16`.
pub(crate) const fn read<const ROWS: usize>(bytes: &[u8]) -> Network<ROWS> {
    assert!(bytes.len() == 2 * WIDTH * ROWS, "the weights were trained for other features");
    let (mut rows, mut index) = ([[0; WIDTH]; ROWS], 0);
    while index < WIDTH * ROWS {
        rows[index / WIDTH][index % WIDTH] = i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    Network(rows)
}

// Training keeps every sum in range. The addition wraps only because overflow checks would stop it from vectorising.
#[inline]
pub(crate) fn add(sum: Row, row: &Row) -> Row {
    std::array::from_fn(|unit| sum[unit].wrapping_add(row[unit]))
}

#[inline]
pub(crate) fn dot(one: &[i16], other: &[i16]) -> i32 {
    one.iter().zip(other).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a).wrapping_mul(b.into())))
}

/// The hidden units: the sum of the rows of `features`, passed through a ReLU.
#[inline]
pub(crate) fn units(rows: &[Row], features: &[u16]) -> Row {
    relu(features.iter().fold([0; WIDTH], |sum, &feature| add(sum, &rows[usize::from(feature)])))
}

/// Replaces each negative sum by zero.
#[inline]
pub(crate) fn relu(sum: Row) -> Row {
    std::array::from_fn(|unit| sum[unit].max(0))
}

/// What a network sees of a position, for training.
pub struct Inputs {
    /// The features of each animal or player. An animal comes with its side (0 for the mover's), and a player with
    /// their seat.
    pub items: Vec<(usize, Vec<u16>)>,
    /// Inputs that are not learnt. In a duel, the factor by which a lead has faded. In a race, each seat's log-odds of
    /// winning before the network's correction.
    pub given: Vec<f32>,
}
