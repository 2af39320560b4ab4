//! The courier's in-memory state for each recently used board.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use crate::base::delivery::{BoardId, Shown};
use crate::base::ids::{ChannelId, MessageId};
use crate::base::sync::lock;
use crate::discord::payload::Layout;
use crate::discord::rest::{ReplyHandle, RestError, TOKEN_LIFE};

/// The number of slots above which an idle board is forgotten even while its token still works.
const CAPACITY: usize = 20_000;
/// The shortest time for which a slot is kept. By then no request still holds a board that was read before the last
/// report.
const MIN_LIFETIME: Duration = Duration::from_secs(60);

/// The state of one board's messages. Its lock is held while they are written.
#[derive(Default)]
pub struct Slot {
    /// The latest report, which the database may not have yet.
    pub shown: Option<Shown>,
    /// The version that the live message shows. The reported version lags behind it while a ping is pending.
    pub drawn: i64,
    /// The live message's layout, once this process has written it.
    pub layout: Option<Layout>,
    /// Whether the live message must be drawn again although the board has not changed, as when it shows a deleted
    /// emoji.
    pub needs_redraw: bool,
    pub board: Option<ReplyHandle>,
    pub ping: Option<ReplyHandle>,
    /// The board's previous message. It has been removed, but a tap on it may still be on its way.
    pub previous_message: Option<MessageId>,
    /// The number of consecutive failed attempts.
    pub failures: u32,
    /// Whether the last attempt failed with "unknown channel".
    pub channel_was_unknown: bool,
    /// The channel that has been reported as out of reach because of this board.
    pub unreachable: Option<ChannelId>,
    /// Whether opening a thread has been tried. The app may not have the report yet.
    pub thread_tried: bool,
    /// The earliest time at which a board that many members change may be edited again.
    pub next_edit_at: Option<Instant>,
}

impl Slot {
    /// Returns the handle that edits the live message, unless its token has expired.
    pub fn handle(&self, now: Instant) -> Option<ReplyHandle> {
        self.board.clone().filter(|handle| handle.token.is_valid_at(now))
    }

    /// Stops using the live message's token if Discord refused it. The channel route then shows what is really wrong.
    pub fn drop_refused_token(&mut self, error: &RestError) {
        if error.is_refusal() {
            self.board = None;
        }
    }
}

#[derive(Default)]
pub struct SlotEntry {
    pub slot: tokio::sync::Mutex<Slot>,
    queued: AtomicBool,
    /// A flag that sets [`Slot::needs_redraw`] at the next refresh. It can be set without locking the slot.
    pub needs_redraw: AtomicBool,
}

impl SlotEntry {
    /// Asks for a refresh. Returns false if a refresh that has yet to read the board is waiting already.
    pub fn enqueue(&self) -> bool {
        !self.queued.swap(true, Ordering::SeqCst)
    }

    pub fn dequeue(&self) {
        self.queued.store(false, Ordering::SeqCst);
    }
}

#[derive(Default)]
pub struct Slots(Mutex<HashMap<BoardId, (Arc<SlotEntry>, Instant)>>);

impl Slots {
    pub fn entry(&self, id: BoardId) -> Arc<SlotEntry> {
        let now = Instant::now();
        let mut slots = lock(&self.0);
        let (entry, used) = slots.entry(id).or_insert_with(|| (Arc::default(), now));
        *used = now;
        entry.clone()
    }

    /// Returns the boards whose slots have been used since `since`.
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
        let life = if slots.len() > CAPACITY { MIN_LIFETIME } else { TOKEN_LIFE };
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
        slots.sweep_at(Instant::now() + 2 * MIN_LIFETIME, |_| false);
        assert_eq!(slots.len(), 2);
        slots.sweep_at(Instant::now() + TOKEN_LIFE, |_| false);
        assert_eq!(slots.len(), 1);
    }

    #[test]
    fn in_a_crowd_idle_boards_go_early() {
        let slots = Slots::default();
        let _held = slots.entry(table(0));
        (1..=CAPACITY).for_each(|id| drop(slots.entry(table(id))));
        slots.sweep_at(Instant::now() + 2 * MIN_LIFETIME, |id| id == table(1));
        assert_eq!(slots.len(), 2);
    }
}
