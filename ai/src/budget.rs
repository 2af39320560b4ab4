//! How much thought a move may take.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// A limit on the time or the number of positions that one search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    limit: Limit,
    /// A cap on the nodes, which weakens the player on purpose.
    node_cap: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Limit {
    Wall(Duration),
    Spare(Duration),
    Cpu(Duration),
    Nodes(u64),
}

/// The approximate time that one node takes. It is used to size the transposition table.
const NANOS_PER_NODE: u64 = 100;

/// The clock is read once in this many nodes.
const NODES_PER_CLOCK_CHECK: u64 = 128;

/// Under [`Budget::spare_time`], the longest that a search keeps a waiting thread off the processor.
const YIELD_INTERVAL: Duration = Duration::from_micros(100);

impl Budget {
    const fn of(limit: Limit) -> Self {
        Self { limit, node_cap: None }
    }

    /// A budget of wall-clock time.
    pub const fn time(time: Duration) -> Self {
        Self::of(Limit::Wall(time))
    }

    /// Like [`Budget::time`], but the search keeps offering its core to any thread that waits for one.
    pub const fn spare_time(time: Duration) -> Self {
        Self::of(Limit::Spare(time))
    }

    /// A budget of about this many positions, which makes the answer repeatable. Building tables is not counted.
    pub const fn nodes(nodes: u64) -> Self {
        Self::of(Limit::Nodes(nodes))
    }

    /// A budget of the thread's own processor time, which other load does not shorten.
    pub(crate) const fn cpu(time: Duration) -> Self {
        Self::of(Limit::Cpu(time))
    }

    /// Adds a cap of `nodes` positions to this budget, which weakens the player on purpose.
    pub(crate) const fn capped_at(self, nodes: u64) -> Self {
        Self { node_cap: Some(nodes), ..self }
    }

    /// Whether the budget is that of a weakened player.
    pub(crate) const fn is_capped(self) -> bool {
        self.node_cap.is_some()
    }

    /// Estimates how many nodes the budget allows.
    pub(crate) fn likely_nodes(self) -> u64 {
        let nodes = match self.limit {
            Limit::Wall(time) | Limit::Spare(time) | Limit::Cpu(time) => {
                (time.as_nanos() / u128::from(NANOS_PER_NODE)) as u64
            }
            Limit::Nodes(nodes) => nodes,
        };
        self.node_cap.map_or(nodes, |node_cap| node_cap.min(nodes))
    }
}

/// Counts work against a budget.
pub(crate) struct Meter {
    limit: Limit,
    node_cap: Option<u64>,
    began: Instant,
    cpu_began: Option<ThreadTime>,
    nodes: u64,
    next_clock_check: u64,
    last_yield: Instant,
    spent: bool,
}

impl Meter {
    pub(crate) fn new(Budget { limit, node_cap }: Budget) -> Self {
        let cpu_began = matches!(limit, Limit::Cpu(_)).then(ThreadTime::now);
        let began = Instant::now();
        Self { limit, node_cap, began, cpu_began, nodes: 0, next_clock_check: 0, last_yield: began, spent: false }
    }

    /// A meter that never runs out.
    pub(crate) fn endless() -> Self {
        Self::new(Budget::nodes(u64::MAX))
    }

    /// Counts `nodes` of work, and returns whether to stop.
    #[inline]
    pub(crate) fn charge(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        if self.nodes >= self.next_clock_check {
            self.next_clock_check = self.nodes + NODES_PER_CLOCK_CHECK;
            self.yield_if_due();
            self.spent = self.spent || self.is_past(1.0);
        }
        self.spent
    }

    /// Under [`Budget::spare_time`], yields to any waiting thread. A low priority is not enough, because the system
    /// lets a running thread finish a time slice of some milliseconds.
    pub(crate) fn yield_if_due(&mut self) {
        if matches!(self.limit, Limit::Spare(_)) && self.last_yield.elapsed() >= YIELD_INTERVAL {
            std::thread::yield_now();
            self.last_yield = Instant::now();
        }
    }

    /// Whether [`Meter::charge`] has said to stop.
    pub(crate) fn is_spent(&self) -> bool {
        self.spent
    }

    /// Whether tables may still be built: in the first half of a time budget, and always under a node budget.
    pub(crate) fn may_build(&self) -> bool {
        !self.is_timed() || !self.is_past(0.5)
    }

    pub(crate) fn is_timed(&self) -> bool {
        !matches!(self.limit, Limit::Nodes(_))
    }

    /// Whether more than `share` of the budget is gone.
    pub(crate) fn is_past(&self, share: f64) -> bool {
        if self.node_cap.is_some_and(|node_cap| self.nodes as f64 >= node_cap as f64 * share) {
            return true;
        }
        let time = match self.limit {
            Limit::Nodes(nodes) => return self.nodes as f64 >= nodes as f64 * share,
            Limit::Wall(time) | Limit::Spare(time) | Limit::Cpu(time) => time,
        };
        // A little time is kept back for unwinding the search and freeing its memory.
        let allowed = (time.as_secs_f64() * 0.97 - 150e-6) * share;
        // The wall clock is read first because it is cheaper, and processor time is never ahead of it.
        self.began.elapsed().as_secs_f64() >= allowed
            && self.cpu_began.is_none_or(|began| began.elapsed().as_secs_f64() >= allowed)
    }
}
