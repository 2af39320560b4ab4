//! Turns away redeliveries and floods before they cost anything.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use tokio::time::Instant;

use crate::ids::{MemberId, RequestId};

/// A member may send this many interactions at once,
const BURST: u32 = 2000;
/// and earns one back each time this passes.
const REFILL: Duration = Duration::from_millis(20);
/// At least this many of the latest interactions are known again. The database knows older moves.
const REMEMBERED: usize = 50_000;

#[derive(Default)]
pub struct Guard {
    recent: HashSet<RequestId>,
    older: HashSet<RequestId>,
    /// When each member will have their whole burst again.
    rested_at: HashMap<MemberId, Instant>,
}

impl Guard {
    pub fn is_new(&mut self, id: RequestId) -> bool {
        if self.recent.len() >= REMEMBERED {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.clear();
        }
        !self.older.contains(&id) && self.recent.insert(id)
    }

    /// Counts an interaction, unless it is over the member's limit.
    pub fn admits(&mut self, member: MemberId, now: Instant) -> bool {
        let rested_at = self.rested_at.entry(member).or_insert(now);
        let next = now.max(*rested_at) + REFILL;
        let admitted = next <= now + REFILL * BURST;
        if admitted {
            *rested_at = next;
        }
        admitted
    }

    pub fn sweep(&mut self, now: Instant) {
        self.rested_at.retain(|_, rested_at| *rested_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_cut_off_for_that_member_alone_and_for_a_moment() {
        let (mut guard, now) = (Guard::default(), Instant::now());
        assert_eq!((0..5000).filter(|_| guard.admits(MemberId(1), now)).count(), 2000);
        assert!(guard.admits(MemberId(2), now));
        let later = now + Duration::from_secs(1);
        assert_eq!((0..5000).filter(|_| guard.admits(MemberId(1), later)).count(), 50);
        guard.sweep(now + Duration::from_secs(60));
        assert!(guard.rested_at.is_empty());
    }

    #[test]
    fn recent_interactions_are_known_in_bounded_memory() {
        let mut guard = Guard::default();
        assert!((0..220_000).all(|id| guard.is_new(RequestId(id))));
        assert!(!guard.is_new(RequestId(170_000)));
        assert!(guard.recent.len() + guard.older.len() <= 2 * REMEMBERED);
    }
}
