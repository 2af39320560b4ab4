//! The Discord front end, and the only place that names serenity. `docs/discord.md` tells how it behaves.

mod courier;
mod doctor;
mod events;
mod exchange;
mod gateway;
mod guard;
mod identity;
mod incoming;
mod metrics;
mod payload;
mod register;
mod rest;
mod serve;
mod status;
mod test_clock;

use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio_util::task::TaskTracker;
use tracing::warn;

use self::courier::Courier;
pub use self::doctor::doctor;
use self::guard::Guard;
use self::metrics::Metrics;
use self::rest::Rest;
pub use self::serve::serve;
use self::test_clock::Time;
use crate::app::App;
use crate::delivery::BoardId;
use crate::ids::MemberId;

/// What every task of the running bot shares.
struct Bot {
    app: App,
    rest: Arc<Rest>,
    courier: Arc<Courier>,
    metrics: Arc<Metrics>,
    time: Arc<Time>,
    /// Answers and deliveries that are under way.
    work: TaskTracker,
    /// The tasks from which more work can come.
    listeners: TaskTracker,
    /// The bot's own id, known before the gateway is opened.
    user: OnceLock<MemberId>,
    changes: Mutex<UnboundedReceiver<BoardId>>,
    guard: Mutex<Guard>,
    /// Whether each shard is connected.
    shards: Mutex<Vec<bool>>,
}

impl Bot {
    fn user(&self) -> MemberId {
        self.user.get().copied().unwrap_or(MemberId(0))
    }

    fn expect_shards(&self, count: u32) {
        *lock(&self.shards) = vec![false; count as usize];
    }

    /// Clocks run only while every shard is connected, so that nobody loses time who could not move.
    fn set_connected(&self, shard: u32, connected: bool) {
        let mut shards = lock(&self.shards);
        shards[shard as usize] = connected;
        self.app.clock().set_online(shards.iter().all(|&connected| connected));
    }

    /// How many shards are connected, and how many there are.
    fn shard_counts(&self) -> (usize, usize) {
        let shards = lock(&self.shards);
        (shards.iter().filter(|&&connected| connected).count(), shards.len())
    }

    async fn tick(&self) {
        if let Err(error) = self.app.tick().await {
            warn!("the clocks could not be checked: {error}");
        }
    }

    /// Hands the courier each board that changes or is due another try, for ever.
    async fn deliver(&self) {
        let mut retries = tokio::time::interval(Duration::from_millis(250));
        loop {
            let changed = poll_fn(|cx| lock(&self.changes).poll_recv(cx).map(|id| id.map(|id| self.courier.nudge(id))));
            tokio::select! {
                Some(()) = changed => {}
                _ = retries.tick() => self.courier.retry_due(),
            }
        }
    }

    /// Hands the courier the changes so far, without waiting for [`Self::deliver`] to get to them.
    fn take_changes(&self) {
        let mut changes = lock(&self.changes);
        while let Ok(id) = changes.try_recv() {
            self.courier.nudge(id);
        }
    }
}

/// Every lock here guards data that is whole between statements, so a poisoned one is still good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A second, doubled for each earlier failure up to `longest`, and scattered so that retries do not come together.
fn backoff(failures: u32, longest: Duration) -> Duration {
    Duration::from_secs(1 << failures.min(20)).min(longest).mul_f64(rand::random_range(0.75..=1.0))
}
