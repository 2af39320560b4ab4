//! The rule that moves a player's opponent up after a win and down after a loss.
//!
//! It is a staircase method with Kesten's rule: the step shrinks only when a win follows a loss or a loss follows a
//! win. So a run of wins crosses the scale in a few games, and mixed results settle the strength.

use std::cmp::Ordering;

use super::strength::Strength;

/// A newcomer's strength, between `easy` and `medium`.
const START: u16 = 300;
/// How far one game moves the strength, by the number of reversals so far.
const STRIDES: [u16; 6] = [160, 100, 70, 50, 40, 30];
/// After this many equal results in a row the step grows again, since the player's skill has probably changed.
const LONG_RUN: i8 = 4;

/// Where one player stands against the computer, in one game.
///
/// ```
/// use std::cmp::Ordering;
/// use menagerie_ai::Ladder;
///
/// let after_a_win = Ladder::default().after(Ordering::Greater);
/// assert!(after_a_win.strength().step() > Ladder::default().strength().step());
/// assert_eq!(Ladder::from_bits(after_a_win.to_bits()), after_a_win);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    strength: Strength,
    /// An index into [`STRIDES`].
    settled: u8,
    /// The length of the current run: positive for wins, and negative for losses.
    run: i8,
}

impl Default for Ladder {
    /// A newcomer's place on the ladder.
    fn default() -> Self {
        Self { strength: Strength::from_points(START), settled: 0, run: 0 }
    }
}

impl Ladder {
    /// The strength to play next.
    pub fn strength(self) -> Strength {
        self.strength
    }

    /// The place after one more game. `result` compares the player with the computer, so [`Ordering::Greater`] is a
    /// win. A draw changes nothing.
    #[must_use]
    pub fn after(self, result: Ordering) -> Self {
        if result.is_eq() {
            return self;
        }
        let way = result as i8;
        let has_turned = self.run.signum() == -way;
        let run = if has_turned { way } else { (self.run + way).clamp(-LONG_RUN, LONG_RUN) };
        let settled = match has_turned {
            true => (self.settled + 1).min(STRIDES.len() as u8 - 1),
            false => self.settled.saturating_sub((run.abs() == LONG_RUN).into()),
        };
        let stride = STRIDES[usize::from(settled)].cast_signed() * i16::from(way);
        Self { strength: Strength::from_points(self.strength.points().saturating_add_signed(stride)), settled, run }
    }

    /// Packs the place into one number, for storage.
    pub fn to_bits(self) -> u32 {
        let [low, high] = self.strength.points().to_le_bytes();
        u32::from_le_bytes([low, high, self.settled, self.run.cast_unsigned()])
    }

    /// Reads [`Ladder::to_bits`]. Any other number gives a valid place too.
    pub fn from_bits(bits: u32) -> Self {
        let [low, high, settled, run] = bits.to_le_bytes();
        Self {
            strength: Strength::from_points(u16::from_le_bytes([low, high])),
            settled: settled.min(STRIDES.len() as u8 - 1),
            run: run.cast_signed().clamp(-LONG_RUN, LONG_RUN),
        }
    }
}
