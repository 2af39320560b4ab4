//! Schedules the delivery of boards, and retries those that fail.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, debug, error_span, field, warn};

use super::chat_tokens::ChatTokens;
use super::context::Context;
use super::delivery::DeliveryAttempt;
use super::panels::Panels;
use super::reports::ReportQueue;
use super::routing::transport_for;
use super::slots::{Slot, Slots};
use super::state::{Courier, JobRounds, MOST_REFUSALS, Retry};
use crate::app::{App, PlaceEvent};
use crate::base::delivery::BoardId;
use crate::base::reply::Board;
use crate::base::sync::lock;
use crate::discord::directory::Directories;
use crate::discord::messenger::Messenger;
use crate::discord::rest::RestError;
use crate::discord::retry::backoff;
use crate::discord::time::Time;

/// The most boards that may wait on channel routes at once. The others wait without holding their slot.
const CONCURRENT_BOARDS: usize = 32;
const LONGEST_BACKOFF: Duration = Duration::from_secs(10 * 60);
const BUSY_BOARD_INTERVAL: Duration = Duration::from_secs(2);

impl Courier {
    pub fn new(
        app: App,
        messenger: Arc<Messenger>,
        directories: Arc<Directories>,
        time: Arc<Time>,
        work: TaskTracker,
    ) -> Arc<Self> {
        Arc::new(Self {
            context: Context {
                reports: ReportQueue::new(app.clone()),
                app,
                messenger,
                directories,
                time,
                work,
                chat_tokens: ChatTokens::default(),
            },
            slots: Slots::default(),
            panels: Panels::default(),
            jobs: JobRounds::default(),
            by_channel_routes: Semaphore::new(CONCURRENT_BOARDS),
            retries: Mutex::default(),
        })
    }

    /// Brings a board up to date in the background. A board whose delivery panics is left until it next changes.
    pub fn redraw(self: &Arc<Self>, id: BoardId) {
        self.redraw_private_views(id);
        let entry = self.slots.entry(id);
        if !entry.enqueue() {
            return;
        }

        let courier = self.clone();
        self.context.work.spawn(async move {
            let next_edit_at = entry.slot.lock().await.next_edit_at;
            if let Some(until) = next_edit_at {
                tokio::time::sleep(until.saturating_duration_since(courier.context.time.now())).await;
            }

            // An edit by token does not count toward the limit of 50 requests a second, so such a board skips the
            // queue.
            let by_token = entry.slot.lock().await.handle(courier.context.time.now()).is_some();
            let _turn = if by_token { None } else { Some(courier.by_channel_routes.acquire().await) };

            let mut slot = entry.slot.lock().await;
            entry.dequeue();
            slot.needs_redraw |= entry.needs_redraw.swap(false, Relaxed) && slot.layout.is_some();

            let span = error_span!("board", server = field::Empty, channel = field::Empty, game = %BoardLabel(id));
            // The future is boxed, so that a long queue of boards uses little memory.
            let refresh = Box::pin(courier.refresh(id, &mut slot));
            courier.context.app.supervisor().guard("delivery", refresh).instrument(span).await;
        });
    }

    async fn refresh(&self, id: BoardId, slot: &mut Slot) {
        match self.context.app.board(id).await {
            Ok(Some(board)) if transport_for(board.place).postpone(&self.context, &board) => {}
            Ok(Some(board)) => {
                let span = tracing::Span::current();
                span.record("server", board.place.server.map(field::display));
                span.record("channel", field::display(board.place.channel));

                // An earlier process may have left the board's place marked as out of reach.
                let is_left_over =
                    slot.shown.is_none() && board.shown.board.is_some() && board.shown.version < board.version;
                slot.unreachable = slot.unreachable.or(is_left_over.then_some(board.place.channel));

                let outcome =
                    DeliveryAttempt::new(&self.context, transport_for(board.place), slot, &board).catch_up().await;
                self.record_outcome(slot, &board, outcome);
            }
            Ok(None) => self.report_reachable(slot),
            Err(error) => {
                warn!("the board could not be read: {error}");
                self.retry(id, slot, Duration::ZERO, false);
            }
        }
    }

    /// Records the outcome of an attempt to deliver `board`, and lets the transport handle a failure.
    pub(super) fn record_outcome(&self, slot: &mut Slot, board: &Board, outcome: Result<(), RestError>) {
        slot.next_edit_at = board.screen.is_busy.then(|| self.context.time.now() + BUSY_BOARD_INTERVAL);
        match outcome {
            Ok(()) => {
                slot.failures = 0;
                slot.channel_was_unknown = false;
                self.report_reachable(slot);
                debug!(version = board.version, "the board is up to date");
            }
            Err(error) => transport_for(board.place).on_failure(self, slot, board, &error),
        }
    }

    /// Schedules another try at a board that failed with `error`, unless Discord has refused the board too often.
    pub(super) fn retry_after(&self, id: BoardId, slot: &mut Slot, error: &RestError) {
        if matches!(error, RestError::Limited { .. }) {
            lock(&self.retries).insert(id, Retry { at: self.context.time.now() + error.wait(), was_refused: false });
        } else if error.is_refusal() && slot.failures >= MOST_REFUSALS {
            warn!("the board is left as it is until it next changes: {error}");
        } else {
            warn!("the board could not be shown, and will be tried again: {error}");
            self.retry(id, slot, Duration::ZERO, error.is_refusal());
        }
    }

    /// Reports that a place is reachable again, if this board is the one that reported it as unreachable.
    ///
    /// No other board may report that. It could have succeeded by a token, or by an edit where new messages are
    /// refused, and the two boards would then undo each other's reports for ever.
    fn report_reachable(&self, slot: &mut Slot) {
        if let Some(channel) = slot.unreachable.take() {
            self.report(PlaceEvent::Unlocked(channel));
        }
    }

    /// Counts a failure, and schedules another try after a back-off of `at_least` or more.
    pub(super) fn retry(&self, id: BoardId, slot: &mut Slot, at_least: Duration, was_refused: bool) {
        let at = self.context.time.now() + backoff(slot.failures, LONGEST_BACKOFF).max(at_least);
        lock(&self.retries).insert(id, Retry { at, was_refused });
        slot.failures = slot.failures.saturating_add(1);
    }

    /// Redraws the boards whose retries are due.
    pub fn retry_due(self: &Arc<Self>) {
        let now = self.context.time.now();
        let near_ban = self.context.messenger.rest.is_near_ban();
        let due: Vec<_> =
            lock(&self.retries).extract_if(|_, retry| retry.at <= now && !(near_ban && retry.was_refused)).collect();
        due.into_iter().for_each(|(id, _)| self.redraw(id));
    }

    /// Runs the due outbox jobs in the background.
    pub fn run_jobs(self: &Arc<Self>) {
        if self.jobs.enqueue() {
            let courier = self.clone();
            self.context.work.spawn(async move { courier.jobs.run(&courier.context).await });
        }
    }

    /// Keeps the bot's emoji uploaded, and redraws the boards that showed a deleted emoji. Never returns.
    pub async fn keep_emoji(self: &Arc<Self>, application: u64) {
        let messenger = &self.context.messenger;
        let redraw_since = |since| {
            for id in self.slots.used_since(since) {
                self.slots.entry(id).needs_redraw.store(true, Relaxed);
                self.redraw(id);
            }
        };
        messenger.emoji.keep_uploaded(&messenger.rest, application, redraw_since).await;
    }

    /// Queues a report that tells the app what happened to a server or a channel. Reports are stored in order, and
    /// retried if that fails.
    pub fn report(&self, event: PlaceEvent) {
        self.context.reports.report(event);
    }

    /// Stores reports as they fall due. Never returns.
    pub async fn save_reports(&self) {
        self.context.reports.run().await;
    }

    /// Stores every pending report now.
    pub async fn flush(&self) {
        self.context.reports.write(true).await;
    }

    /// Frees the slots of idle boards whose reports are stored, and the handles of expired tokens.
    pub async fn sweep(&self) {
        self.panels.sweep(self.context.time.now());
        self.context.chat_tokens.sweep(self.context.time.now());
        let unwritten = self.context.reports.unwritten().await;
        let retries = lock(&self.retries);
        self.slots.sweep(|id| unwritten.contains(&id) || retries.contains_key(&id));
    }

    pub fn boards_remembered(&self) -> usize {
        self.slots.len()
    }

    pub fn boards_behind(&self) -> usize {
        lock(&self.retries).len()
    }
}

/// A board's name in the log.
pub(super) struct BoardLabel(pub BoardId);

impl std::fmt::Display for BoardLabel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            BoardId::Table(id) => write!(f, "{id}"),
            BoardId::Tournament(id) => write!(f, "tournament-{id}"),
        }
    }
}
