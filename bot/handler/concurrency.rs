//! Limits on concurrent expensive reads, such as downloads, reviews, hints and profiles, so that everybody gets a fair
//! share.

use std::sync::{Arc, Mutex};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::base::ids::{MemberId, ServerId};
use crate::base::sync::lock;

/// How many expensive reads one member may have in progress at once.
const MOST_PER_MEMBER: usize = 2;
const MOST_PER_SERVER: usize = 8;

type Holders = Arc<Mutex<Vec<(MemberId, ServerId)>>>;

pub struct ConcurrencyLimits {
    holders: Holders,
    long_reads: Arc<Semaphore>,
}

impl Default for ConcurrencyLimits {
    fn default() -> Self {
        Self { holders: Holders::default(), long_reads: Arc::new(Semaphore::new(1)) }
    }
}

/// Permission to do one expensive read. Dropping the permit releases it.
pub struct Permit {
    holder: (MemberId, ServerId),
    holders: Holders,
    long_reads: Arc<Semaphore>,
}

impl ConcurrencyLimits {
    /// Returns a permit, or `None` if the member or their server has reached its limit.
    pub fn take(&self, member: MemberId, server: ServerId) -> Option<Permit> {
        let mut holders = lock(&self.holders);
        let has_room = holders.iter().filter(|it| it.0 == member).count() < MOST_PER_MEMBER
            && holders.iter().filter(|it| it.1 == server).count() < MOST_PER_SERVER;
        has_room.then(|| {
            holders.push((member, server));
            Permit {
                holder: (member, server),
                holders: Arc::clone(&self.holders),
                long_reads: Arc::clone(&self.long_reads),
            }
        })
    }
}

impl Permit {
    /// Waits until a read whose cost grows with history may run. Such reads run one at a time, so that the other
    /// database readers stay free.
    pub async fn long_read(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.long_reads).acquire_owned().await.ok()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut holders = lock(&self.holders);
        if let Some(index) = holders.iter().position(|&holder| holder == self.holder) {
            holders.swap_remove(index);
        }
    }
}
