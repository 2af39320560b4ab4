//! The time for which a member may stop their clocks.

use std::time::Duration;

use crate::base::time::{DAY, PlayTime};

/// In any year a member may be away for this many days.
pub const AWAY_DAYS: u32 = 30;
pub const AWAY_YEAR: Duration = DAY.saturating_mul(365);

/// Where a member stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Absence {
    /// If they are away now.
    pub until: Option<PlayTime>,
    /// The time that they have been away in the year up to now.
    pub spent: Duration,
}

impl Absence {
    /// For how long they could be away from now on.
    pub fn allowance(self) -> Duration {
        (AWAY_DAYS * DAY).saturating_sub(self.spent)
    }

    /// The same to the nearest day.
    pub fn days_left(self) -> u32 {
        ((self.allowance() + DAY / 2).as_secs() / DAY.as_secs()) as u32
    }
}
