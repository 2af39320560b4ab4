//! The log of a game's entries: its moves, and other steps such as resignations.

use menagerie_rules::Seat;

use crate::base::time::WallTime;

/// One stored entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played<'a> {
    /// The entry in the notation of a game record.
    pub entry: &'a str,
    /// The seat whose player chose the move, or `None` if no player chose this entry.
    pub seat: Option<Seat>,
    pub at: WallTime,
}

/// A game's entries in order. The log takes only two allocations however long it is, because thousands of live games
/// are kept in memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveLog {
    text: String,
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Mark {
    /// Where the entry ends in `text`.
    end: u32,
    seat: Option<Seat>,
    at: WallTime,
}

impl MoveLog {
    pub fn push(&mut self, Played { entry, seat, at }: Played<'_>) {
        self.text.push_str(entry);
        self.marks.push(Mark { end: self.text.len() as u32, seat, at });
    }

    /// Keeps the first `entries` entries and drops the rest.
    pub(super) fn truncate(&mut self, entries: usize) {
        self.marks.truncate(entries);
        self.text.truncate(self.marks.last().map_or(0, |mark| mark.end as usize));
    }

    pub fn len(&self) -> usize {
        self.marks.len()
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Played<'_>> + ExactSizeIterator {
        self.marks.iter().enumerate().map(|(number, &Mark { end, seat, at })| {
            let start = number.checked_sub(1).map_or(0, |before| self.marks[before].end);
            Played { entry: &self.text[start as usize..end as usize], seat, at }
        })
    }

    /// Returns the number of bytes that the log holds on the heap.
    pub fn heap_bytes(&self) -> usize {
        self.text.capacity() + self.marks.capacity() * size_of::<Mark>()
    }
}
