//! Tracks which shards are connected, and when each last received a frame.
//!
//! Game clocks run only while every shard is connected, so that nobody loses time in which they could not move.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::base::sync::lock;
use crate::runtime::play_clock::Clock;

#[derive(Default)]
pub struct Connectivity(Mutex<Vec<Option<Connected>>>);

#[derive(Clone, Copy)]
struct Connected {
    since: Instant,
    heard: Instant,
}

impl Connectivity {
    pub fn expect_shards(&self, count: u32) {
        *lock(&self.0) = vec![None; count as usize];
    }

    /// Records that a ready shard received a frame, and returns whether that shard has just connected.
    pub fn heard(&self, shard: u32, clock: &Clock) -> bool {
        let mut shards = lock(&self.0);
        let now = Instant::now();
        let since = shards[shard as usize].map(|connected| connected.since);
        shards[shard as usize] = Some(Connected { since: since.unwrap_or(now), heard: now });

        // `None` sorts first, so the minimum is `None` while any shard is disconnected.
        if let Some(quietest) = shards.iter().map(|shard| shard.map(|connected| connected.heard)).min().flatten() {
            if since.is_none() {
                clock.set_online(true);
            }
            clock.heard(now - quietest);
        }
        since.is_none()
    }

    /// Records that a shard has disconnected, and returns how long it was connected.
    pub fn lost(&self, shard: u32, clock: &Clock) -> Option<Duration> {
        let mut shards = lock(&self.0);
        let connected = shards[shard as usize].take()?;
        clock.set_online(false);
        Some(connected.since.elapsed())
    }

    /// Returns the number of connected shards and the total number of shards.
    pub fn counts(&self) -> (usize, usize) {
        let shards = lock(&self.0);
        (shards.iter().flatten().count(), shards.len())
    }
}
