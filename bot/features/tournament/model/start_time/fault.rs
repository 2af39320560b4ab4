//! Why a start time is refused.

use crate::base::time::WallTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStart {
    Unreadable,
    /// The text names a day, but no time of day.
    NoTime,
    /// An hour such as `8` could be in the morning or the evening.
    WhichHalf,
    /// People read a day such as `1/8` or `next friday` in different ways.
    WhichDay,
    /// The time does not exist, because the clocks go forward then.
    Skipped,
    /// The clocks go back then, so the time could be either of these two.
    Twice(WallTime, WallTime),
    Past(WallTime),
    TooFar,
}

pub(super) type Reading<T> = Result<T, BadStart>;
