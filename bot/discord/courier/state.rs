//! What the courier remembers between deliveries.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::context::Context;
use super::panels::Panels;
use super::slots::Slots;
use crate::base::delivery::BoardId;

/// The number of failures after which a refused board is not retried until it changes or the bot restarts. They take
/// about an hour.
pub(super) const MOST_REFUSALS: u32 = 15;

pub struct Courier {
    pub(super) context: Context,
    pub(super) slots: Slots,
    pub(super) panels: Panels,
    pub(super) jobs: JobRounds,
    pub(super) by_channel_routes: Semaphore,
    /// The next retry of each board that could not be shown.
    pub(super) retries: Mutex<HashMap<BoardId, Retry>>,
}

pub(super) struct Retry {
    pub(super) at: Instant,
    pub(super) was_refused: bool,
}

/// A gate that lets one round of jobs run at a time, with at most one more waiting.
#[derive(Default)]
pub(super) struct JobRounds {
    pub(super) under_way: tokio::sync::Mutex<()>,
    pub(super) is_waiting: AtomicBool,
}
