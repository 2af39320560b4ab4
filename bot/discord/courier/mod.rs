//! Keeps one live message for each board in step with the database.
//!
//! Whoever writes to a board's messages holds its [`Slot`], so writes never overtake each other.

mod delivery;
mod ledger;
mod slots;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span, debug, error_span, field, warn};

use self::delivery::Delivery;
use self::ledger::Ledger;
use self::slots::{Slot, Slots};
use super::exchange::Exchange;
use super::rest::{Failure, Rest, code};
use super::retry::backoff;
use super::sync::lock;
use super::time::Time;
use crate::app::{App, PlaceEvent};
use crate::delivery::BoardId;
use crate::ids::ChannelId;
use crate::place::Place;
use crate::reply::Board;
use crate::words::say;

/// How many boards may wait on channel routes at once. The others wait without holding their slot.
const AT_ONCE: usize = 32;
const LONGEST_BACKOFF: Duration = Duration::from_secs(10 * 60);
/// Discord bans an address that is refused too often, so after about an hour a refused board is
/// left until it changes again or the bot restarts.
const MOST_REFUSALS: u32 = 15;

pub struct Courier {
    app: App,
    rest: Arc<Rest>,
    time: Arc<Time>,
    work: TaskTracker,
    slots: Slots,
    ledger: Ledger,
    lanes: Semaphore,
    /// When each board that could not be shown is tried again.
    retries: Mutex<HashMap<BoardId, Instant>>,
}

impl Courier {
    pub fn new(app: App, rest: Arc<Rest>, time: Arc<Time>, work: TaskTracker) -> Arc<Self> {
        Arc::new(Self {
            ledger: Ledger::new(app.clone()),
            app,
            rest,
            time,
            work,
            slots: Slots::default(),
            lanes: Semaphore::new(AT_ONCE),
            retries: Mutex::default(),
        })
    }

    /// Answers an interaction in `here` with a board.
    pub async fn answer(
        self: &Arc<Self>,
        exchange: &mut Exchange<'_>,
        here: ChannelId,
        mut board: Board,
    ) -> Result<(), Failure> {
        let id = board.id;
        Span::current().record("game", field::display(Game(id)));
        let entry = self.slots.entry(id);
        let mut slot = exchange.in_time(entry.slot.lock()).await;
        if slot.drawn > board.version {
            // A later change was shown first.
            match exchange.in_time(Box::pin(self.app.board(id))).await {
                Ok(Some(newer)) => board = newer,
                _ => return exchange.tell(say!(exchange.language, "discord-posted")).await,
            }
        }
        if board.place.channel != here {
            drop(slot);
            self.nudge(id);
            let channel = format!("<#{}>", board.place.channel);
            return exchange.tell(say!(exchange.language, "discord-board-elsewhere", channel)).await;
        }
        if slot.shown.unwrap_or(board.shown).version >= board.ping_version {
            // Whoever is awaited has been told, and asking for the board again must not pester them.
            board.screen.pings.clear();
        }
        let mut delivery = Delivery::new(self, &mut slot, &board);
        if let Err(failure) = delivery.answer(exchange).await {
            drop(slot);
            // The change is committed, so the board must catch up by another way.
            self.nudge(id);
            if matches!(failure.code(), None | Some(code::ALREADY_ANSWERED | code::UNKNOWN_INTERACTION)) {
                return Err(failure);
            }
            warn!("the board was refused as an answer: {failure}");
            return exchange.tell(say!(exchange.language, "discord-board-late")).await;
        }
        let outcome = delivery.finish().await;
        self.conclude(&mut slot, &board, outcome);
        Ok(())
    }

    /// Brings a board up to date, soon.
    pub fn nudge(self: &Arc<Self>, id: BoardId) {
        let entry = self.slots.entry(id);
        if !entry.enqueue() {
            return;
        }
        let courier = self.clone();
        self.work.spawn(async move {
            // A board that a token reaches is outside the rate limit, and need not queue behind it.
            let by_token = entry.slot.lock().await.access(courier.time.now()).is_some();
            let _lane = if by_token { None } else { Some(courier.lanes.acquire().await) };
            let mut slot = entry.slot.lock().await;
            entry.dequeue();
            // Boxed, so that a long queue of boards stays small.
            Box::pin(courier.refresh(id, &mut slot)).await;
        });
    }

    async fn refresh(self: &Arc<Self>, id: BoardId, slot: &mut Slot) {
        match self.app.board(id).await {
            Ok(Some(board)) => {
                let server = board.place.server.map(field::display);
                let span = error_span!("board", server, channel = %board.place.channel, game = %Game(id));
                let outcome = Delivery::new(self, slot, &board).catch_up().instrument(span.clone()).await;
                span.in_scope(|| self.conclude(slot, &board, outcome));
            }
            Ok(None) => {}
            Err(error) => {
                warn!(game = %Game(id), "the board could not be read: {error}");
                self.retry(id, slot, Duration::ZERO);
            }
        }
    }

    fn conclude(&self, slot: &mut Slot, board: &Board, outcome: Result<(), Failure>) {
        let Err(failure) = outcome else {
            slot.failures = 0;
            return debug!(version = board.version, "the board is up to date");
        };
        if let Some(event) = place_event(&failure, board.place) {
            debug!("the board has nowhere to go: {failure}");
            return self.report(event);
        }
        if let Failure::Limited { wait, .. } = failure {
            lock(&self.retries).insert(board.id, self.time.now() + wait);
        } else if failure.is_refusal() && slot.failures >= MOST_REFUSALS {
            warn!("the board is left as it is until it next changes: {failure}");
        } else {
            warn!("the board could not be shown, and will be tried again: {failure}");
            self.retry(board.id, slot, failure.wait());
        }
    }

    fn retry(&self, id: BoardId, slot: &mut Slot, at_least: Duration) {
        lock(&self.retries).insert(id, self.time.now() + backoff(slot.failures, LONGEST_BACKOFF).max(at_least));
        slot.failures = slot.failures.saturating_add(1);
    }

    /// Tries again the boards whose time has come.
    pub fn retry_due(self: &Arc<Self>) {
        let now = self.time.now();
        let due: Vec<_> = lock(&self.retries).extract_if(|_, at| *at <= now).collect();
        due.into_iter().for_each(|(id, _)| self.nudge(id));
    }

    /// Tells the core what happened to a server or a channel, in order and despite storage faults.
    pub fn report(&self, event: PlaceEvent) {
        self.ledger.report(event);
    }

    /// Writes reports as they fall due, for ever.
    pub async fn keep_books(&self) {
        self.ledger.keep().await;
    }

    /// Writes every report now.
    pub async fn flush(&self) {
        self.ledger.write(true).await;
    }

    /// Forgets the boards that the database alone describes well enough.
    pub async fn sweep(&self) {
        let unwritten = self.ledger.unwritten().await;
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

fn place_event(failure: &Failure, Place { server, channel }: Place) -> Option<PlaceEvent> {
    match failure.code()? {
        code::UNKNOWN_CHANNEL => Some(PlaceEvent::ChannelGone(channel)),
        code::UNKNOWN_SERVER => server.map(PlaceEvent::ServerGone),
        code::THREAD_LOCKED => Some(PlaceEvent::Locked(channel)),
        _ => None,
    }
}

/// A board's name in the log.
struct Game(BoardId);

impl std::fmt::Display for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            BoardId::Table(id) => write!(f, "{id}"),
            BoardId::Tournament(id) => write!(f, "tournament-{id}"),
        }
    }
}
