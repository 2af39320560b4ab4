//! The time for which a member may stop their clocks.

use std::time::Duration;

use crate::base::time::{DAY, PlayTime};

/// The number of days for which a member may be away in any year.
pub const AWAY_DAYS: u32 = 30;
pub const AWAY_YEAR: Duration = DAY.saturating_mul(365);

/// A member's current absence, and how much of their allowance they have used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Absence {
    /// The end of the current absence, or `None` if the member is not away.
    pub until: Option<PlayTime>,
    /// The time that the member has been away in the past year.
    pub spent: Duration,
}

impl Absence {
    /// Returns how long the member could be away from now on.
    pub fn allowance(self) -> Duration {
        (AWAY_DAYS * DAY).saturating_sub(self.spent)
    }

    /// Returns the allowance, rounded to the nearest day.
    pub fn days_left(self) -> u32 {
        ((self.allowance() + DAY / 2).as_secs() / DAY.as_secs()) as u32
    }
}
