//! The transposition table. Each search has its own, sized to its budget.

use super::board::Ply;
use super::eval::SURE;

/// At 12 bytes a note and 8 a judgement, 2.5 MB.
const MOST_NOTES: u64 = 1 << 17;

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
pub(super) struct Note {
    check: u32,
    value: i16,
    depth: u8,
    bound: Bound,
    pub ply: Ply,
}

impl Note {
    /// The value, if it answers a search to `depth` in this window.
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

pub(super) struct Transpositions {
    notes: Vec<Note>,
    /// The high half of a key, and the value that its position was judged to have.
    judged: Vec<(u32, i32)>,
}

impl Transpositions {
    pub fn new(nodes: u64) -> Self {
        let size = |wanted: u64| wanted.clamp(16, MOST_NOTES).next_power_of_two() as usize;
        Self { notes: vec![Note::default(); size(nodes / 16)], judged: vec![(0, 0); size(nodes / 2)] }
    }

    /// What `judge` says of the position `key`, which is asked only if the answer is not remembered.
    #[inline]
    pub fn judged(&mut self, key: u64, judge: impl FnOnce() -> i32) -> i32 {
        let (slot, check) = (key as usize & (self.judged.len() - 1), (key >> 32) as u32 | 1);
        if self.judged[slot].0 != check {
            self.judged[slot] = (check, judge());
        }
        self.judged[slot].1
    }

    /// What is known of the position `key`, met `distance` turns from the root.
    pub fn recall(&self, key: u64, distance: i32) -> Option<Note> {
        let note = self.notes[self.slot(key)];
        (note.check == (key >> 32) as u32).then(|| Note { value: shifted(note.value.into(), -distance), ..note })
    }

    pub fn note(&mut self, key: u64, distance: i32, depth: i32, value: i32, bound: Bound, ply: Ply) {
        let slot = self.slot(key);
        self.notes[slot] =
            Note { check: (key >> 32) as u32, value: shifted(value, distance), depth: depth as u8, bound, ply };
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.notes.len() - 1)
    }
}

/// A win is kept by its distance from the position, not from the root.
fn shifted(value: i32, distance: i32) -> i16 {
    (if value.abs() > SURE { value + value.signum() * distance } else { value }) as i16
}
