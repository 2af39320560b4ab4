//! Failures that a test has lined up.

use std::{
    collections::{HashMap, VecDeque},
    time::Duration,
};

use super::Route;

/// What happens to a request instead of its normal answer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Fault {
    /// Refused with this HTTP status and Discord error code.
    Error { status: u16, code: u32 },
    /// Takes effect, and is answered with this HTTP status all the same.
    ErrorAfter { status: u16 },
    /// A 429 with this `retry_after`.
    RateLimit(Duration),
    /// The same, with this error code.
    RateLimitWithCode { wait: Duration, code: u32 },
    /// Cloudflare answers in HTML, with this status and a `Retry-After` of this many seconds.
    Cloudflare { status: u16, retry_after: u64 },
    /// Refused as an invalid body, over the field with this path.
    InvalidField(&'static str),
    /// Waits, then takes effect.
    DelayBefore(Duration),
    /// Takes effect, and the answer waits.
    DelayAfter(Duration),
    /// The connection drops, and nothing has happened.
    DropBefore,
    /// Takes effect, and the connection drops before the answer.
    DropAfter,
}

#[derive(Default)]
pub struct Faults(HashMap<Route, VecDeque<(Fault, usize)>>);

impl Faults {
    pub fn add(&mut self, route: Route, fault: Fault, times: usize) {
        if times > 0 {
            self.0.entry(route).or_default().push_back((fault, times));
        }
    }

    pub fn take(&mut self, route: Route) -> Option<Fault> {
        let queue = self.0.get_mut(&route)?;
        let (fault, times) = queue.pop_front()?;
        if times > 1 {
            queue.push_front((fault, times - 1));
        }
        Some(fault)
    }

    pub fn is_empty(&self) -> bool {
        self.0.values().all(VecDeque::is_empty)
    }
}
