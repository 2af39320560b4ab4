//! When a home gets its daily post.

use std::time::Duration;

use jiff::tz::TimeZone;

use super::model::Home;
use crate::base::ids::ServerId;
use crate::base::time::{MINUTE, WallTime};

/// The posts of one time zone are spread over this long after midnight.
const SPREAD: Duration = MINUTE.saturating_mul(30);

/// The posts pause after this many days in a row on which nobody finished a puzzle.
pub const QUIET_DAYS: i64 = 7;

/// How long after midnight a server's post comes. It is the same every day.
fn delay(server: ServerId) -> Duration {
    // Fibonacci hashing spreads ids evenly, however alike they are.
    let hash = server.0.cast_unsigned().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    Duration::from_secs((hash * SPREAD.as_secs()) >> 32)
}

/// When the home's next post is due, which may be in the past. The day on which the home was chosen has none.
pub fn next_post_at(home: &Home, zone: &TimeZone, now: WallTime) -> WallTime {
    let claim = home.messages.claim;
    let last_day = home.chosen_at.day_in(zone).max(claim.map_or(0, |claim| claim.day));
    let day = now.day_in(zone).max(last_day + 1);
    let earliest = claim.map(|claim| claim.day_ends).unwrap_or_default();
    WallTime::start_of_day(day, zone).max(earliest) + delay(home.server)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_thousand_homes_share_no_minute_unduly() {
        // Ids that were made one after another, and ids that differ only in their timestamps.
        for shift in [0, 22] {
            let mut by_minute = [0; 30];
            for server in 0..10_000 {
                by_minute[delay(ServerId((200_000_000_000 + server) << shift)).as_secs() as usize / 60] += 1;
            }
            assert!(by_minute.iter().all(|homes| (280..390).contains(homes)), "{by_minute:?}");
        }
    }
}
