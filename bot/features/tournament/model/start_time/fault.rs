//! Why a start time is refused.

use crate::base::time::WallTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStart {
    Unreadable,
    /// It names only a day.
    NoTime,
    /// Such as `8`, which could be in the morning or the evening.
    WhichHalf,
    /// Such as `1/8` or `next friday`, which people read differently.
    WhichDay,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back over it, so it could be either of these.
    Twice(WallTime, WallTime),
    Past(WallTime),
    TooFar,
}

pub(super) type Reading<T> = Result<T, BadStart>;
