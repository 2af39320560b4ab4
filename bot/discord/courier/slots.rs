//! What the courier remembers of the boards that it touched lately.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use crate::base::delivery::{BoardId, Shown};
use crate::base::ids::{ChannelId, MessageId};
use crate::base::sync::lock;
use crate::discord::payload::Layout;
use crate::discord::rest::{ReplyHandle, TOKEN_LIFE};

/// Past this many boards, a token is no longer reason enough to remember one.
const ROOM: usize = 20_000;
/// A request that read a board before its last report was written is done with it by then.
const LEAST_LIFE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Slot {
    /// The latest report, which the database may not have yet.
    pub shown: Option<Shown>,
    /// The version on the live message. The report lags behind it while a ping is owed.
    pub drawn: i64,
    /// The live message's layout, once this process has written it.
    pub layout: Option<Layout>,
    /// The live message must be drawn again, though the board has not changed.
    pub spoilt: bool,
    pub board: Option<ReplyHandle>,
    pub ping: Option<ReplyHandle>,
    /// The board's previous message. It has been removed, but a tap on it may still be on its way.
    pub retired: Option<MessageId>,
    /// Attempts that have failed in a row.
    pub failures: u32,
    /// Whether the last attempt was told that there is no such channel.
    pub is_unknown: bool,
    /// The channel that has been reported as out of reach because of this board.
    pub unreachable: Option<ChannelId>,
    /// A thread has been attempted, though the core may not have heard yet.
    pub thread_tried: bool,
    /// A busy board is not edited again before this.
    pub rests_until: Option<Instant>,
}

impl Slot {
    /// The way to the live message by a token, while that works.
    pub fn handle(&self, now: Instant) -> Option<ReplyHandle> {
        self.board.clone().filter(|handle| handle.token.works_at(now))
    }
}

#[derive(Default)]
pub struct Entry {
    pub slot: tokio::sync::Mutex<Slot>,
    queued: AtomicBool,
    /// Sets [`Slot::spoilt`] at the next refresh, without waiting for the slot.
    pub spoilt: AtomicBool,
}

impl Entry {
    /// False if a refresh that has yet to read the board is waiting already.
    pub fn enqueue(&self) -> bool {
        !self.queued.swap(true, Ordering::SeqCst)
    }

    pub fn dequeue(&self) {
        self.queued.store(false, Ordering::SeqCst);
    }
}

#[derive(Default)]
pub struct Slots(Mutex<HashMap<BoardId, (Arc<Entry>, Instant)>>);

impl Slots {
    pub fn entry(&self, id: BoardId) -> Arc<Entry> {
        let now = Instant::now();
        let mut slots = lock(&self.0);
        let (entry, used) = slots.entry(id).or_insert_with(|| (Arc::default(), now));
        *used = now;
        entry.clone()
    }

    /// The boards that have been touched since then.
    pub fn used_since(&self, since: Instant) -> Vec<BoardId> {
        lock(&self.0).iter().filter(|(_, (_, used))| *used >= since).map(|(&id, _)| id).collect()
    }

    pub fn len(&self) -> usize {
        lock(&self.0).len()
    }

    pub fn sweep(&self, needed: impl Fn(BoardId) -> bool) {
        self.sweep_at(Instant::now(), needed);
    }

    fn sweep_at(&self, now: Instant, needed: impl Fn(BoardId) -> bool) {
        let mut slots = lock(&self.0);
        let life = if slots.len() > ROOM { LEAST_LIFE } else { TOKEN_LIFE };
        slots.retain(|&id, (entry, used)| now < *used + life || Arc::strong_count(entry) > 1 || needed(id));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::TableId;

    fn table(id: usize) -> BoardId {
        BoardId::Table(TableId(id as i64))
    }

    #[test]
    fn a_board_is_forgotten_with_its_token_unless_it_is_in_use() {
        let slots = Slots::default();
        let _held = slots.entry(table(0));
        drop(slots.entry(table(1)));
        slots.sweep_at(Instant::now() + 2 * LEAST_LIFE, |_| false);
        assert_eq!(slots.len(), 2);
        slots.sweep_at(Instant::now() + TOKEN_LIFE, |_| false);
        assert_eq!(slots.len(), 1);
    }

    #[test]
    fn in_a_crowd_idle_boards_go_early() {
        let slots = Slots::default();
        let _held = slots.entry(table(0));
        (1..=ROOM).for_each(|id| drop(slots.entry(table(id))));
        slots.sweep_at(Instant::now() + 2 * LEAST_LIFE, |id| id == table(1));
        assert_eq!(slots.len(), 2);
    }
}
