//! The bot without a front end: requests in, replies and changed boards out.

mod clock;
mod computer;
mod overview;
mod places;
mod pool;
mod scheduler;
mod tournaments;
mod work;

use std::sync::Arc;

use tokio::sync::mpsc;
use tracing::Instrument;

pub use clock::Clock;
pub use places::PlaceEvent;
pub use pool::budget;
pub use work::{Fault, Work};

use crate::commands::{self, Cx};
use crate::delivery::{BoardId, Shown};
use crate::ids::ServerId;
use crate::reply::{Board, Reply, Suggestion};
use crate::request::Request;
use crate::store::{self, Store};
use crate::table::Pace;
use crate::tasks::Supervisor;
use crate::view;
use crate::words::say;

/// A handle on the running bot. Clones share it.
#[derive(Clone)]
pub struct App(Arc<Shared>);

/// How the bot is to run.
pub struct Config {
    default_pace: Pace,
}

impl Config {
    pub fn new(default_pace: Pace) -> Self {
        Self { default_pace }
    }
}

struct Shared {
    store: Store,
    clock: Clock,
    supervisor: Supervisor,
    default_pace: Pace,
    pool: pool::Pool,
    thoughts: computer::Thoughts,
    chores: scheduler::Chores,
    changes: mpsc::UnboundedSender<BoardId>,
}

impl App {
    /// Takes up where the last run stopped. The receiver names each board that has changed other
    /// than in a [`Reply::Board`], beginning with those that fell behind; it may repeat one.
    pub async fn start(
        store: Store,
        Config { default_pace }: Config,
    ) -> store::Result<(Self, mpsc::UnboundedReceiver<BoardId>)> {
        let mut db = store.db();
        let (changes, receiver) = mpsc::unbounded_channel();
        let app = Self(Arc::new(Shared {
            clock: Clock::resume(db.clock().await?),
            store,
            supervisor: Supervisor::default(),
            default_pace,
            pool: pool::Pool::default(),
            thoughts: computer::Thoughts::default(),
            chores: scheduler::Chores::default(),
            changes,
        }));
        db.boards_behind().await?.into_iter().for_each(|board| app.announce(board));
        db.tables_thinking().await?.into_iter().for_each(|table| app.let_computer_move(table));
        Ok((app, receiver))
    }

    /// Answers a request. Refusals and faults come back as private replies.
    pub async fn handle(&self, request: Request) -> Reply {
        let span = tracing::info_span!("request", server = %request.server, channel = %request.channel, game = tracing::field::Empty);
        let language = request.language;
        // In a task of its own, so that the work outlives a caller who stops waiting, and a bug
        // costs one answer and no more.
        let task = tokio::spawn(commands::answer(Cx::new(self.work(), request)).instrument(span));
        task.await.unwrap_or_else(|error| {
            tracing::error!(%error, "a request was dropped");
            Reply::Private(view::note(say!(language, "fault-bug")))
        })
    }

    /// Ways to complete the option `focused`, whose text so far is among the request's options.
    pub async fn suggest(&self, request: Request, focused: &str) -> Vec<Suggestion> {
        commands::suggest(Cx::new(self.work(), request), focused).await
    }

    /// A board as it should look now.
    pub async fn board(&self, id: BoardId) -> store::Result<Option<Board>> {
        let board = self.work().board(id).await;
        Ok(Fault::only_storage(board)?.flatten())
    }

    /// Stores what the front end has shown.
    pub async fn shown(&self, reports: &[(BoardId, Shown)]) -> store::Result<()> {
        let mut db = self.0.store.db();
        db.write().await?;
        db.set_shown(reports).await?;
        db.commit().await
    }

    /// The servers that have data, and that the bot is not known to have left.
    pub async fn servers(&self) -> store::Result<Vec<ServerId>> {
        self.0.store.db().servers().await
    }

    pub async fn open_tables(&self) -> store::Result<i64> {
        self.0.store.db().count_open().await
    }

    pub fn clock(&self) -> &Clock {
        &self.0.clock
    }

    pub fn supervisor(&self) -> &Supervisor {
        &self.0.supervisor
    }

    /// Returns once no computer player is thinking.
    pub async fn settle(&self) {
        self.0.thoughts.settled().await;
    }

    /// Lets the computers finish the move in hand, and closes the database.
    pub async fn close(&self) {
        self.0.thoughts.stop();
        self.settle().await;
        if let Err(error) = self.store_clock().await {
            tracing::warn!(%error, "the time of stopping was not stored");
        }
        self.0.store.close().await;
    }

    pub fn work(&self) -> Work {
        Work::new(self.clone())
    }

    fn announce(&self, board: BoardId) {
        // With nobody listening, the board stays behind and is announced at the next start.
        self.0.changes.send(board).ok();
    }
}
