//! Which shards are connected, and when each was last heard.
//!
//! Clocks run only while every shard is connected, so that nobody loses time in which they could not move.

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

    /// Notes a frame on a shard that is ready, and returns whether that shard has only now connected.
    pub fn heard(&self, shard: u32, clock: &Clock) -> bool {
        let (mut shards, now) = (lock(&self.0), Instant::now());
        let since = shards[shard as usize].map(|connected| connected.since);
        shards[shard as usize] = Some(Connected { since: since.unwrap_or(now), heard: now });
        // `None` comes first, so this is `None` while any shard is missing.
        if let Some(quietest) = shards.iter().map(|shard| shard.map(|connected| connected.heard)).min().flatten() {
            if since.is_none() {
                clock.set_online(true);
            }
            clock.heard(now - quietest);
        }
        since.is_none()
    }

    /// Notes that a shard has no connection, and returns how long it had one.
    pub fn lost(&self, shard: u32, clock: &Clock) -> Option<Duration> {
        let mut shards = lock(&self.0);
        let connected = shards[shard as usize].take()?;
        clock.set_online(false);
        Some(connected.since.elapsed())
    }

    /// The number of connected shards, and the number of all shards.
    pub fn counts(&self) -> (usize, usize) {
        let shards = lock(&self.0);
        (shards.iter().flatten().count(), shards.len())
    }
}
