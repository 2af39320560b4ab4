//! Deciding when each board is drawn, and what follows when it cannot be.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, debug, error_span, field, warn};

use super::conversations::Conversations;
use super::delivery::DeliveryAttempt;
use super::jobs::JobRounds;
use super::outbox::Outbox;
use super::panels::Panels;
use super::reports::ReportQueue;
use super::slots::{Slot, Slots};
use crate::app::{App, PlaceEvent};
use crate::base::delivery::BoardId;
use crate::base::reply::Board;
use crate::base::sync::lock;
use crate::discord::directory::Directories;
use crate::discord::messenger::Messenger;
use crate::discord::rest::{RestError, code};
use crate::discord::retry::backoff;
use crate::discord::time::Time;

/// How many boards may wait on channel routes at once. The others wait without holding their slot.
const AT_ONCE: usize = 32;
const LONGEST_BACKOFF: Duration = Duration::from_secs(10 * 60);
/// After about an hour, a refused board is left until it changes again or the bot restarts. But one whose place is out
/// of reach is tried every hour, since nothing else would tell that its clock can run again.
const MOST_REFUSALS: u32 = 15;
const HOURLY: Duration = Duration::from_secs(60 * 60);
const BUSY_BOARD_REST: Duration = Duration::from_secs(2);

pub struct Courier {
    pub(super) outbox: Outbox,
    pub(super) slots: Slots,
    pub(super) panels: Panels,
    jobs: JobRounds,
    by_channel_routes: Semaphore,
    /// The boards that could not be shown.
    retries: Mutex<HashMap<BoardId, Retry>>,
}

struct Retry {
    at: Instant,
    was_refused: bool,
}

impl Courier {
    pub fn new(
        app: App,
        messenger: Arc<Messenger>,
        directories: Arc<Directories>,
        time: Arc<Time>,
        work: TaskTracker,
    ) -> Arc<Self> {
        Arc::new(Self {
            outbox: Outbox {
                reports: ReportQueue::new(app.clone()),
                app,
                messenger,
                directories,
                time,
                work,
                conversations: Conversations::default(),
            },
            slots: Slots::default(),
            panels: Panels::default(),
            jobs: JobRounds::default(),
            by_channel_routes: Semaphore::new(AT_ONCE),
            retries: Mutex::default(),
        })
    }

    /// Brings a board up to date, soon. One whose delivery panics is left until it next changes.
    pub fn redraw(self: &Arc<Self>, id: BoardId) {
        let entry = self.slots.entry(id);
        if !entry.enqueue() {
            return;
        }
        let courier = self.clone();
        self.outbox.work.spawn(async move {
            let rests_until = entry.slot.lock().await.rests_until;
            if let Some(until) = rests_until {
                tokio::time::sleep(until.saturating_duration_since(courier.outbox.time.now())).await;
            }
            // A board that a token reaches is outside the overall limit, and need not queue behind it.
            let by_token = entry.slot.lock().await.handle(courier.outbox.time.now()).is_some();
            let _turn = if by_token { None } else { Some(courier.by_channel_routes.acquire().await) };
            let mut slot = entry.slot.lock().await;
            entry.dequeue();
            slot.spoilt |= entry.spoilt.swap(false, Relaxed) && slot.layout.is_some();
            let span = error_span!("board", server = field::Empty, channel = field::Empty, game = %Game(id));
            // Boxed, so that a long queue of boards stays small.
            let refresh = Box::pin(courier.refresh(id, &mut slot));
            courier.outbox.app.supervisor().guard("delivery", refresh).instrument(span).await;
        });
    }

    async fn refresh(&self, id: BoardId, slot: &mut Slot) {
        match self.outbox.app.board(id).await {
            Ok(Some(board)) if board.place.is_direct() && self.outbox.conversations.holds(board.place.channel, id) => {}
            Ok(Some(board)) => {
                let span = tracing::Span::current();
                span.record("server", board.place.server.map(field::display));
                span.record("channel", field::display(board.place.channel));
                // An earlier process may have left its place marked as out of reach.
                let is_left_over =
                    slot.shown.is_none() && board.shown.board.is_some() && board.shown.version < board.version;
                slot.unreachable = slot.unreachable.or(is_left_over.then_some(board.place.channel));
                let outcome = DeliveryAttempt::new(&self.outbox, slot, &board).catch_up().await;
                self.conclude(slot, &board, outcome);
            }
            Ok(None) => self.report_reachable(slot),
            Err(error) => {
                warn!("the board could not be read: {error}");
                self.retry(id, slot, Duration::ZERO, false);
            }
        }
    }

    pub(super) fn conclude(&self, slot: &mut Slot, board: &Board, outcome: Result<(), RestError>) {
        slot.rests_until = board.screen.is_busy.then(|| self.outbox.time.now() + BUSY_BOARD_REST);
        let Err(error) = outcome else {
            (slot.failures, slot.is_unknown) = (0, false);
            self.report_reachable(slot);
            return debug!(version = board.version, "the board is up to date");
        };
        if board.place.is_direct() && error.is_refusal() {
            // Any other is brought up to date by a tap on it.
            if slot.shown.unwrap_or(board.shown).board.is_none() {
                self.outbox.conversations.hold_for_next_answer(board.place.channel, board.id);
            }
            return debug!("the board waits for the next interaction in its place: {error}");
        }
        let channel = board.place.channel;
        let was_unknown = std::mem::replace(&mut slot.is_unknown, error.code() == Some(code::UNKNOWN_CHANNEL));
        match error.code() {
            // One such answer is too little to end a channel's games on, and only the gateway can say that a server is gone.
            Some(code::UNKNOWN_CHANNEL) if was_unknown => self.report(PlaceEvent::ChannelGone(channel)),
            Some(
                code::UNKNOWN_CHANNEL
                | code::UNKNOWN_SERVER
                | code::NO_ACCESS
                | code::NO_PERMISSION
                | code::THREAD_LOCKED,
            ) => {
                if slot.failures == 0 {
                    warn!("the board cannot reach its channel, so its clock stands still until it can: {error}");
                }
                slot.unreachable = Some(channel);
                self.report(PlaceEvent::Locked(channel));
                self.retry(board.id, slot, if slot.failures < MOST_REFUSALS { Duration::ZERO } else { HOURLY }, true);
            }
            _ if matches!(error, RestError::Limited { .. }) => {
                lock(&self.retries)
                    .insert(board.id, Retry { at: self.outbox.time.now() + error.wait(), was_refused: false });
            }
            _ if error.is_refusal() && slot.failures >= MOST_REFUSALS => {
                warn!("the board is left as it is until it next changes: {error}");
            }
            _ => {
                warn!("the board could not be shown, and will be tried again: {error}");
                if !error.is_refusal() && slot.failures > 0 && !board.place.is_direct() {
                    // Where Discord keeps failing the bot, it is likely to be failing the players too.
                    slot.unreachable = Some(channel);
                    self.report(PlaceEvent::Locked(channel));
                }
                self.retry(board.id, slot, Duration::ZERO, error.is_refusal());
            }
        }
    }

    /// Only the board that found a place out of reach says that it is back. Another may have got there by a token, or
    /// with an edit where a new message is not allowed, and the two would undo each other's reports for ever.
    fn report_reachable(&self, slot: &mut Slot) {
        if let Some(channel) = slot.unreachable.take() {
            self.report(PlaceEvent::Unlocked(channel));
        }
    }

    fn retry(&self, id: BoardId, slot: &mut Slot, at_least: Duration, was_refused: bool) {
        let at = self.outbox.time.now() + backoff(slot.failures, LONGEST_BACKOFF).max(at_least);
        lock(&self.retries).insert(id, Retry { at, was_refused });
        slot.failures = slot.failures.saturating_add(1);
    }

    /// Tries again the boards whose time has come.
    pub fn retry_due(self: &Arc<Self>) {
        let (now, near_ban) = (self.outbox.time.now(), self.outbox.messenger.rest.is_often_refused());
        let due: Vec<_> =
            lock(&self.retries).extract_if(|_, retry| retry.at <= now && !(near_ban && retry.was_refused)).collect();
        due.into_iter().for_each(|(id, _)| self.redraw(id));
    }

    /// Runs the jobs that are due, soon.
    pub fn run_jobs(self: &Arc<Self>) {
        if self.jobs.enqueue() {
            let courier = self.clone();
            self.outbox.work.spawn(async move { courier.jobs.run(&courier.outbox).await });
        }
    }

    /// Keeps the bot's emoji uploaded, and mends the boards that were drawn with a deleted one, for ever.
    pub async fn keep_emoji(self: &Arc<Self>, application: u64) {
        let messenger = &self.outbox.messenger;
        let mend = |since| {
            for id in self.slots.used_since(since) {
                self.slots.entry(id).spoilt.store(true, Relaxed);
                self.redraw(id);
            }
        };
        messenger.emoji.keep(&messenger.rest, application, mend).await;
    }

    /// Tells the core what happened to a server or a channel, in order and despite storage faults.
    pub fn report(&self, event: PlaceEvent) {
        self.outbox.reports.report(event);
    }

    /// Writes reports as they fall due, for ever.
    pub async fn save_reports(&self) {
        self.outbox.reports.keep().await;
    }

    /// Writes every report now.
    pub async fn flush(&self) {
        self.outbox.reports.write(true).await;
    }

    /// Forgets the boards that the database alone describes well enough, and the messages that no token reaches.
    pub async fn sweep(&self) {
        self.panels.sweep(self.outbox.time.now());
        self.outbox.conversations.sweep(self.outbox.time.now());
        let unwritten = self.outbox.reports.unwritten().await;
        let retries = lock(&self.retries);
        self.slots.sweep(|id| unwritten.contains(&id) || retries.contains_key(&id));
    }

    pub fn remembered(&self) -> usize {
        self.slots.len()
    }

    pub fn behind(&self) -> usize {
        lock(&self.retries).len()
    }
}

/// A board's name in the log.
pub(super) struct Game(pub BoardId);

impl std::fmt::Display for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            BoardId::Table(id) => write!(f, "{id}"),
            BoardId::Tournament(id) => write!(f, "tournament-{id}"),
        }
    }
}
