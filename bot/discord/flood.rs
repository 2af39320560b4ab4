//! Limits each member's rate of interactions, before they cost any work.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use crate::base::ids::MemberId;

/// The most interactions that a member may send at once.
const BURST: u32 = 2000;
/// The time in which a member earns back one interaction.
const REFILL: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct FloodLimit {
    /// The time at which each member's allowance will be full again.
    refilled_at: HashMap<MemberId, Instant>,
}

impl FloodLimit {
    /// Counts an interaction, and returns whether it is within the member's limit.
    pub fn admits(&mut self, member: MemberId, now: Instant) -> bool {
        let refilled_at = self.refilled_at.entry(member).or_insert(now);
        let next = now.max(*refilled_at) + REFILL;
        let admitted = next <= now + REFILL * BURST;
        if admitted {
            *refilled_at = next;
        }
        admitted
    }

    pub fn sweep(&mut self, now: Instant) {
        self.refilled_at.retain(|_, refilled_at| *refilled_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_cut_off_for_that_member_alone_and_for_a_moment() {
        let mut limit = FloodLimit::default();
        let now = Instant::now();
        assert_eq!((0..5000).filter(|_| limit.admits(MemberId(1), now)).count(), 2000);
        assert!(limit.admits(MemberId(2), now));
        let later = now + Duration::from_secs(1);
        assert_eq!((0..5000).filter(|_| limit.admits(MemberId(1), later)).count(), 50);
        limit.sweep(now + Duration::from_secs(60));
        assert!(limit.refilled_at.is_empty());
    }
}
