//! The members whose requests failed through no fault of theirs, and who are owed a fresh turn.

use std::collections::HashSet;
use std::sync::Mutex;

use crate::base::ids::MemberId;
use crate::base::place::Place;
use crate::base::sync::lock;

/// The failed requests are kept in memory rather than in the `jobs` table, because the usual cause is that the database
/// cannot be written.
#[derive(Default)]
pub(super) struct FailedRequests(Mutex<HashSet<(MemberId, Place)>>);

impl FailedRequests {
    pub fn insert(&self, member: MemberId, place: Place) {
        lock(&self.0).insert((member, place));
    }

    pub fn remove(&self, member: MemberId, place: Place) {
        lock(&self.0).remove(&(member, place));
    }

    pub fn all(&self) -> Vec<(MemberId, Place)> {
        lock(&self.0).iter().copied().collect()
    }
}
