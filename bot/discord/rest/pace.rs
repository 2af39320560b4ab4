//! Keeps requests within Discord's limits: 50 a second overall, and each route's own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::header::HeaderMap;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep, sleep_until};

use super::failure::{Failure, number, seconds};
use super::{PATIENCE, Route};
use crate::discord::sync::lock;
use crate::ids::ChannelId;

const PER_SECOND: usize = 50;

/// When a route next takes a request. Holding the lock is the turn to send one.
type Bucket = Arc<tokio::sync::Mutex<Instant>>;

pub struct Pace {
    overall: Arc<Semaphore>,
    paused_until: Mutex<Instant>,
    buckets: Mutex<HashMap<(&'static str, Option<ChannelId>), Bucket>>,
}

/// Leave to send one request.
pub struct Turn<'a> {
    pace: &'a Pace,
    opens: OwnedMutexGuard<Instant>,
    permit: OwnedSemaphorePermit,
}

impl Pace {
    pub fn new() -> Self {
        Self {
            overall: Arc::new(Semaphore::new(PER_SECOND)),
            paused_until: Mutex::new(Instant::now()),
            buckets: Mutex::default(),
        }
    }

    /// Waits for a turn. A long wait is left to the caller, who may have something better to do.
    pub async fn turn(&self, route: Route<'_>) -> Result<Turn<'_>, Failure> {
        let fresh = || Arc::new(Instant::now().into());
        let bucket = lock(&self.buckets).entry((route.name(), route.channel())).or_insert_with(fresh).clone();
        let opens = bucket.lock_owned().await;
        wait_for(*opens, false).await?;
        let permit = self.overall.clone().acquire_owned().await;
        let permit = permit.map_err(|closed| Failure::Unreachable(closed.to_string()))?;
        let paused_until = *lock(&self.paused_until);
        wait_for(paused_until, true).await?;
        Ok(Turn { pace: self, opens, permit })
    }

    /// Forgets the routes that are open and unused.
    pub fn sweep(&self) {
        let now = Instant::now();
        let closed = |bucket: &Bucket| bucket.try_lock().is_ok_and(|opens| *opens > now);
        lock(&self.buckets).retain(|_, bucket| Arc::strong_count(bucket) > 1 || closed(bucket));
    }
}

async fn wait_for(opens: Instant, global: bool) -> Result<(), Failure> {
    let wait = opens.saturating_duration_since(Instant::now());
    if wait > PATIENCE {
        return Err(Failure::Limited { wait, global });
    }
    if !wait.is_zero() {
        sleep_until(opens).await;
    }
    Ok(())
}

impl Turn<'_> {
    /// Learns from the answer.
    pub fn end(mut self, headers: &HeaderMap, failure: Option<&Failure>) {
        let now = Instant::now();
        if number(headers, "x-ratelimit-remaining").is_some_and(|remaining| remaining < 1.0) {
            *self.opens = now + number(headers, "x-ratelimit-reset-after").and_then(seconds).unwrap_or_default();
        }
        match failure {
            Some(&Failure::Limited { wait, global: true }) => *lock(&self.pace.paused_until) = now + wait,
            Some(&Failure::Limited { wait, global: false }) => *self.opens = now + wait,
            _ => {}
        }
        // A second counted from the answer, so that no delay on the way can bunch requests up.
        let permit = self.permit;
        tokio::spawn(async move {
            sleep(Duration::from_secs(1)).await;
            drop(permit);
        });
    }
}
