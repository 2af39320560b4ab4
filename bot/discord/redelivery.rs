//! Recognises an interaction that arrives a second time.

use std::collections::HashSet;

use crate::base::ids::RequestId;

/// The least number of recent interactions that are recognised. The database recognises older ones that changed
/// anything.
const REMEMBERED: usize = 50_000;

#[derive(Default)]
pub struct SeenInteractions {
    recent: HashSet<RequestId>,
    older: HashSet<RequestId>,
}

impl SeenInteractions {
    /// Remembers an interaction, and returns whether it is new.
    pub fn insert(&mut self, id: RequestId) -> bool {
        if self.recent.len() >= REMEMBERED {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.clear();
        }
        !self.older.contains(&id) && self.recent.insert(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recent_interactions_are_known_in_bounded_memory() {
        let mut seen = SeenInteractions::default();
        assert!((0..220_000).all(|id| seen.insert(RequestId(id))));
        assert!(!seen.insert(RequestId(170_000)));
        assert!(seen.recent.len() + seen.older.len() <= 2 * REMEMBERED);
    }
}
