//! Rations the day's identifies. Using up all 1,000 makes Discord reset the token.
//!
//! Nothing is kept on disk: Discord says how many are left, so a killed process leaves no back-off behind.

use std::time::Duration;

use serenity::all::SessionStartLimit;

/// The number of identifies that are never spent, in case another process is identifying with the same token.
const RESERVE: u64 = 10;

/// Returns how long to wait before identifying. There is no wait while over half of the identifies are left. After
/// that, the rest are spread over the time until the count is reset.
pub fn wait(limit: &SessionStartLimit) -> Duration {
    spread_over(limit.remaining, limit.total, Duration::from_millis(limit.reset_after))
}

fn spread_over(remaining: u64, total: u64, until_reset: Duration) -> Duration {
    if remaining > total / 2 {
        return Duration::ZERO;
    }
    let spare = u32::try_from(remaining.saturating_sub(RESERVE)).unwrap_or(u32::MAX);
    until_reset / spare.saturating_add(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Duration = Duration::from_secs(86_400);

    #[test]
    fn thirty_restarts_in_a_row_do_not_wait() {
        assert!((970..=1000).all(|remaining| spread_over(remaining, 1000, DAY).is_zero()));
    }

    #[test]
    fn a_crash_loop_lasts_the_day_and_keeps_the_reserve() {
        let mut remaining = 1000;
        let mut left = DAY;
        loop {
            let wait = spread_over(remaining, 1000, left);
            assert!(wait < Duration::from_secs(180), "the bot would be away for {wait:?}");
            left -= wait;
            if left.is_zero() {
                break;
            }
            remaining -= 1;
        }
        assert_eq!(remaining, RESERVE);
    }
}
