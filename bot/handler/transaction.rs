//! The transaction that holds all the changes of one request, time-out or computer's move. Only `app` commits it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::{ConcurrencyLimits, Fault};
use crate::base::delivery::{BoardId, Delivery, DeliveryChange};
use crate::base::ids::{MemberId, TableId};

use crate::base::reply::Board;
use crate::base::time::Now;
use crate::runtime::options::AppOptions;
use crate::runtime::play_clock::Clock;
use crate::runtime::thinking_pool::ThinkingPool;
use crate::store::model::Job;
use crate::store::{Db, Store};
use crate::table::PublicTable;
use crate::table::{Events, NewTable, Table};

/// What every transaction shares.
pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub config: AppOptions,
    pub pool: ThinkingPool,
    pub limits: ConcurrencyLimits,
    /// The function that applies a table's events, which is always `apply` in `app/events.rs`. It is a pointer because
    /// this layer may not import the features, so go-to-definition stops here.
    pub apply: for<'a> fn(&'a mut Transaction, &'a mut Table, TableChange) -> BoxFuture<'a, Result<(), Fault>>,
    /// The function that draws a table's board, which is always `draw` in `features/play/load_board.rs`. It is a
    /// pointer for the same reason, so go-to-definition stops here too.
    pub draw: fn(&Transaction, &PublicTable, Delivery) -> Result<Board, Fault>,
}

/// A change to a table, as the features that react to it see it.
pub struct TableChange {
    pub events: Events,
    /// The member whose request made the change. A timer's or a computer's change has none.
    pub actor: Option<MemberId>,
    /// Whether the reply posts the board as a new message, which can mention somebody.
    pub reposts_board: bool,
}

/// The work to start once a transaction is committed.
#[derive(Default)]
pub struct FollowUps {
    pub changed: Vec<BoardId>,
    /// The tables at which a computer is to move.
    pub thinking: Vec<TableId>,
    /// The jobs that were added, or have steps left.
    pub jobs: Vec<Job>,
    pub has_outbox_jobs: bool,
    pub log_lines: Vec<Box<dyn FnOnce() + Send + Sync>>,
}

pub struct Transaction {
    pub db: Db,
    pub now: Now,
    /// The member whose request this transaction answers.
    pub actor: Option<MemberId>,
    pub follow_ups: FollowUps,
    pub services: Arc<Services>,
    tagged_table: Option<TableId>,
}

impl Transaction {
    pub fn new(services: Arc<Services>) -> Self {
        let db = services.store.db();
        let now = services.clock.now();
        Self { db, now, actor: None, follow_ups: FollowUps::default(), services, tagged_table: None }
    }

    pub fn config(&self) -> AppOptions {
        self.services.config
    }

    /// Adds the game's id to a request's log lines. Only the first call has an effect. Timers and computers log their
    /// game themselves.
    pub fn tag_with_table(&mut self, table: TableId) {
        if self.actor.is_some() && self.tagged_table.is_none() {
            self.tagged_table = Some(table);
            tracing::Span::current().record("game", table.0);
        }
    }

    /// Returns the table that a request is about, as [`Transaction::tag_with_table`] named it.
    pub fn tagged_table(&self) -> Option<TableId> {
        self.tagged_table
    }

    /// Waits for the write lock. Anything that was read before this call may be out of date.
    pub async fn write(&mut self) -> Result<(), Fault> {
        self.db.write().await?;
        self.now = self.services.clock.now();
        Ok(())
    }

    /// Undoes every change since [`Transaction::write`].
    pub async fn undo(&mut self) -> Result<(), Fault> {
        self.follow_ups = FollowUps::default();
        Ok(self.db.undo().await?)
    }

    /// Stores a new table, which gives it its id. The table is announced once its events have been applied.
    pub async fn open_table(&mut self, new: NewTable) -> Result<(Table, Events), Fault> {
        Ok(self.db.insert_table(new, self.now).await?)
    }

    /// Stores a changed table, with all that follows from its `events`: its board, pings, ratings and so on.
    pub async fn apply(&mut self, table: &mut Table, events: Events) -> Result<(), Fault> {
        let change = TableChange { events, actor: self.actor, reposts_board: false };
        (self.services.apply)(self, table, change).await
    }

    /// Makes a table void so that its result does not count, and ends it if it is open.
    pub async fn void(&mut self, table: &mut Table) -> Result<(), Fault> {
        let events = table.make_void(self.now)?;
        self.apply(table, events).await
    }

    /// Gives a board a new version, which is announced once this transaction is committed.
    pub async fn touch(&mut self, board: BoardId, change: DeliveryChange) -> Result<Delivery, Fault> {
        let delivery = self.db.delivery(board).await?.after(change);
        self.db.save_delivery(board, delivery)?;
        self.announce(board);
        Ok(delivery)
    }

    /// Arranges to tell the front end that a board is behind, once this transaction is committed.
    pub fn announce(&mut self, board: BoardId) {
        if !self.follow_ups.changed.contains(&board) {
            self.follow_ups.changed.push(board);
        }
    }

    /// Arranges for `log` to run once this transaction is committed, so that the log reports no change that was undone.
    pub fn log_after_commit(&mut self, log: impl FnOnce() + Send + Sync + 'static) {
        self.follow_ups.log_lines.push(Box::new(log));
    }

    /// Runs `job` in the thinking pool. The job is told how long it may take: `wanted`, or less if many jobs are
    /// waiting. The caller must not hold the write lock.
    pub async fn think<T: Send + 'static>(
        &mut self,
        wanted: Duration,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        debug_assert!(!self.db.is_writing());
        self.db.release();
        self.services.pool.run(wanted, job).await.map_err(Fault::Thinking)
    }
}
