//! Avoids the ban that Discord puts on an address that gets 10,000 responses of 401, 403 or 429 in ten minutes.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

const WINDOW: Duration = Duration::from_secs(10 * 60);
/// The number of bad responses from which a request that was refused before is not retried.
const MANY: usize = 2500;
/// The number of bad responses from which only interactions' first responses are sent.
const TOO_MANY: usize = 8000;

/// The times of the latest answers of 401, 403 or 429, oldest first.
#[derive(Default)]
pub struct InvalidRequests(VecDeque<Instant>);

impl InvalidRequests {
    pub fn count(&mut self, now: Instant) {
        while self.0.len() >= TOO_MANY || self.0.front().is_some_and(|&oldest| oldest + WINDOW <= now) {
            self.0.pop_front();
        }
        self.0.push_back(now);
    }

    pub fn are_many(&self, now: Instant) -> bool {
        !self.until_fewer_than(MANY, now).is_zero()
    }

    /// Returns how long requests must be held back.
    pub fn hold(&self, now: Instant) -> Duration {
        self.until_fewer_than(TOO_MANY, now)
    }

    fn until_fewer_than(&self, count: usize, now: Instant) -> Duration {
        let oldest = self.0.len().checked_sub(count).map(|index| self.0[index]);
        oldest.map_or(Duration::ZERO, |oldest| (oldest + WINDOW).saturating_duration_since(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sender_who_heeds_the_hold_is_never_banned() {
        let mut bad = InvalidRequests::default();
        let start = Instant::now();
        let mut sent = Vec::new();
        // This simulates half an hour of nothing but refusals, at the global rate limit.
        for now in (0..90_000).map(|tick| start + Duration::from_millis(20) * tick) {
            if bad.hold(now).is_zero() {
                bad.count(now);
                sent.push(now);
            }
        }
        assert!(sent.len() > 20_000, "the hold never ends");
        assert!(sent.windows(10_000).all(|run| run[9999] - run[0] > WINDOW));
    }

    #[test]
    fn retries_stop_long_before_anything_else_does() {
        let mut bad = InvalidRequests::default();
        let now = Instant::now();
        (1..MANY).for_each(|_| bad.count(now));
        assert!(!bad.are_many(now));
        bad.count(now);
        assert!(bad.are_many(now) && bad.hold(now).is_zero() && !bad.are_many(now + WINDOW));
    }
}
