//! The 65 squares, and what it costs to cross them.

use std::fmt;

/// A number of carrots.
pub type Carrots = u32;

const LAYOUT: &[u8; 65] = b"SHCH3CHF24LT3CHTF24T3CL2THC432THFCH23TCHC2LT34H2FCTH324CTLHCFCHCZ";

/// The squares marked `letter`, a bit each. The finish needs no bit.
const fn squares_marked(letter: u8) -> u64 {
    let (mut bits, mut square) = (0, 0);
    while square < 64 {
        if LAYOUT[square] == letter {
            bits |= 1 << square;
        }
        square += 1;
    }
    bits
}

pub(super) const TORTOISES: u64 = squares_marked(b'T');
pub(super) const LETTUCES: u64 = squares_marked(b'L');

/// What is printed on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Square 0, which holds any number of runners.
    Start,
    /// Square 64, which holds any number of runners.
    Finish,
    /// Brings a die roll, a card or a missed turn, depending on the preset.
    Hare,
    /// Lets the player take or pay 10 carrots instead of moving.
    Carrot,
    /// The player spends the next turn eating a lettuce here.
    Lettuce,
    /// A runner can go back to it and earn carrots.
    Tortoise,
    /// Pays a runner of this rank: 2, 3 or 4.
    Number(u8),
    /// Pays a runner of rank 1, 5 or 6.
    Flag,
}

impl Tile {
    /// Whether a runner of `rank` collects here.
    pub const fn pays(self, rank: u8) -> bool {
        match self {
            Self::Number(number) => number == rank,
            Self::Flag => matches!(rank, 1 | 5 | 6),
            _ => false,
        }
    }
}

/// A square of the track, from 0 to 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square on which every runner begins.
    pub const START: Self = Self(0);
    /// The last square.
    pub const FINISH: Self = Self(64);

    /// The square with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number <= Self::FINISH.0 { Some(Self(number)) } else { None }
    }

    /// Every square, from start to finish.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::FINISH.0).map(Self)
    }

    /// The square's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// What is printed on the square.
    pub const fn tile(self) -> Tile {
        match LAYOUT[self.0 as usize] {
            b'S' => Tile::Start,
            b'Z' => Tile::Finish,
            b'H' => Tile::Hare,
            b'C' => Tile::Carrot,
            b'L' => Tile::Lettuce,
            b'T' => Tile::Tortoise,
            b'F' => Tile::Flag,
            digit => Tile::Number(digit - b'0'),
        }
    }

    /// The nearest tortoise behind this square.
    pub const fn tortoise_behind(self) -> Option<Self> {
        match (TORTOISES & self.behind()).checked_ilog2() {
            Some(number) => Some(Self(number as u8)),
            None => None,
        }
    }

    /// The squares before this one, a bit each.
    pub(super) const fn behind(self) -> u64 {
        ((1u128 << self.0) - 1) as u64
    }

    /// This square's bit, or none for start and finish, which hold any number of runners.
    pub(super) const fn bit(self) -> u64 {
        (1u128 << self.0) as u64 & !1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The price of going `steps` squares forward: 1 + 2 + … + `steps`.
pub const fn cost(steps: u8) -> Carrots {
    steps as Carrots * (steps as Carrots + 1) / 2
}

/// The most squares that `carrots` pay for, up to the length of the track.
pub const fn reach(carrots: Carrots) -> u8 {
    if carrots >= cost(64) {
        return 64;
    }
    (((8 * carrots + 1).isqrt() - 1) / 2) as u8
}
