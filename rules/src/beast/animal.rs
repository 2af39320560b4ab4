//! The sixteen animals.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use crate::NotationError;

/// One of the two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The side written `R`.
    Red,
    /// The side written `B`.
    Blue,
}

impl Side {
    /// Red, then Blue.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

/// An animal's number, from the elephant's 1 to the rat's 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The biggest animal, which only the rat eats.
    pub const ELEPHANT: Self = Self(1);
    /// The only animal that eats the rat under [`Rat::CatOnly`](super::Rat::CatOnly).
    pub const CAT: Self = Self(7);
    /// The smallest animal, which eats only the elephant.
    pub const RAT: Self = Self(8);

    /// The rank with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    /// Every rank, the elephant first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=8).map(Self)
    }

    /// The number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }
}

/// One animal, written `R3` or `B8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Animal {
    /// The animal's colour.
    pub side: Side,
    /// The animal's number.
    pub rank: Rank,
}

impl Animal {
    /// All sixteen: `R1` to `R8`, then `B1` to `B8`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self::at)
    }

    /// The animal's place in [`Animal::all`].
    pub const fn index(self) -> usize {
        self.side as usize * 8 + self.rank.0 as usize - 1
    }

    pub(super) const fn at(index: u8) -> Self {
        Self { side: if index < 8 { Side::Red } else { Side::Blue }, rank: Rank(index % 8 + 1) }
    }

    pub(super) const fn bit(self) -> u16 {
        1 << self.index()
    }
}

impl fmt::Display for Animal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.side == Side::Red { 'R' } else { 'B' }, self.rank.0)
    }
}

impl FromStr for Animal {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [b'R', digit @ b'1'..=b'8'] => Ok(Self::at(digit - b'1')),
            [b'B', digit @ b'1'..=b'8'] => Ok(Self::at(digit - b'1' + 8)),
            _ => Err(NotationError::new(text, "an animal, from R1 to R8 or B1 to B8")),
        }
    }
}
