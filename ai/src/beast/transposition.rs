//! The transposition table. Each search has its own, sized to its budget.

use super::board::Ply;
use super::eval::SURE;

/// The most entries. At 12 bytes for an entry and 8 for a cached evaluation, they take 2.5 MB.
const MOST_ENTRIES: u64 = 1 << 17;

#[derive(Clone, Copy, Default)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    pub fn of(value: i32, alpha: i32, beta: i32) -> Self {
        match value {
            _ if value <= alpha => Self::AtMost,
            _ if value >= beta => Self::AtLeast,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct TableEntry {
    check: u32,
    value: i16,
    depth: u8,
    bound: Bound,
    pub ply: Ply,
}

impl TableEntry {
    /// The stored value, if it is enough to answer a search to `depth` in this window.
    pub fn decides(self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let value = i32::from(self.value);
        let enough = match self.bound {
            Bound::AtMost => value <= alpha,
            Bound::AtLeast => value >= beta,
            Bound::Exact => true,
        };
        (enough && i32::from(self.depth) >= depth).then_some(value)
    }
}

pub(super) struct TranspositionTable {
    entries: Vec<TableEntry>,
    /// The evaluation cache: the high half of a position's key, and its static value.
    evaluation: Vec<(u32, i32)>,
}

impl TranspositionTable {
    pub fn new(nodes: u64) -> Self {
        let size = |wanted: u64| wanted.clamp(16, MOST_ENTRIES).next_power_of_two() as usize;
        Self { entries: vec![TableEntry::default(); size(nodes / 16)], evaluation: vec![(0, 0); size(nodes / 2)] }
    }

    /// The static value of the position `key`. `evaluator` is called only if the value is not cached.
    #[inline]
    pub fn evaluation(&mut self, key: u64, evaluator: impl FnOnce() -> i32) -> i32 {
        let (slot, check) = (key as usize & (self.evaluation.len() - 1), (key >> 32) as u32 | 1);
        if self.evaluation[slot].0 != check {
            self.evaluation[slot] = (check, evaluator());
        }
        self.evaluation[slot].1
    }

    /// Looks up the position `key`, which is `distance` turns from the root.
    pub fn probe(&self, key: u64, distance: i32) -> Option<TableEntry> {
        let entry = self.entries[self.slot(key)];
        (entry.check == (key >> 32) as u32)
            .then(|| TableEntry { value: shifted(entry.value.into(), -distance), ..entry })
    }

    pub fn store(&mut self, key: u64, distance: i32, depth: i32, value: i32, bound: Bound, ply: Ply) {
        let slot = self.slot(key);
        self.entries[slot] =
            TableEntry { check: (key >> 32) as u32, value: shifted(value, distance), depth: depth as u8, bound, ply };
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}

/// Shifts the value of a win by `distance`, because the table stores it relative to the position and not to the root.
fn shifted(value: i32, distance: i32) -> i16 {
    (if value.abs() > SURE { value + value.signum() * distance } else { value }) as i16
}
