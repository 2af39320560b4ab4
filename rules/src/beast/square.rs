//! Squares, and moves between them.

use std::fmt;
use std::str::FromStr;

use crate::NotationError;

/// A square: files `a` to `d` from the left, rows `1` to `4` from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

/// Each square's neighbours, a bit each: without diagonals, then with them.
const NEIGHBOURS: [[u16; 16]; 2] = {
    let mut table = [[0; 16]; 2];
    let mut pair = 0usize;
    while pair < 256 {
        let (from, to) = (pair / 16, pair % 16);
        let (across, down) = ((from % 4).abs_diff(to % 4), (from / 4).abs_diff(to / 4));
        if across + down == 1 {
            table[0][from] |= 1 << to;
        }
        if from != to && across <= 1 && down <= 1 {
            table[1][from] |= 1 << to;
        }
        pair += 1;
    }
    table
};

/// The numbers of the bits that are set, lowest first.
pub(super) fn bits(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

impl Square {
    /// The square with this [`Square::index`], if there is one.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 16 { Some(Self(index as u8)) } else { None }
    }

    /// Every square in reading order: a1, b1, c1, d1, a2 and so on.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// The square's place in [`Square::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The squares one step away.
    pub fn neighbours(self, diagonal: bool) -> impl Iterator<Item = Self> {
        bits(self.around(diagonal)).map(Self)
    }

    pub(super) const fn around(self, diagonal: bool) -> u16 {
        NEIGHBOURS[diagonal as usize][self.index()]
    }

    pub(super) const fn bit(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 4), self.0 / 4 + 1)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'd', row @ b'1'..=b'4'] => Ok(Self((row - b'1') * 4 + file - b'a')),
            _ => Err(NotationError::new(text, "a square, from a1 to d4")),
        }
    }
}

/// A player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Turn an animal face up: `b2`.
    Flip(Square),
    /// Move, eat or trade, from the first square to the second: `b2-b3`.
    Step(Square, Square),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(square) => square.fmt(f),
            Self::Step(from, to) => write!(f, "{from}-{to}"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mv = match text.split_once('-') {
            None => text.parse().map(Self::Flip),
            Some((from, to)) => from.parse().and_then(|from| Ok(Self::Step(from, to.parse()?))),
        };
        mv.map_err(|_| NotationError::new(text, "a move, such as b2 or b2-b3 (squares run from a1 to d4)"))
    }
}
