//! The running bot: starting it, committing, and stopping it.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use tokio::sync::{Notify, mpsc};

use super::backpressure::Backpressure;
use super::failed_requests::FailedRequests;
use super::workers::Workers;
use crate::base::delivery::BoardId;
use crate::features::play::load_board;
use crate::handler::{ConcurrencyLimits, Fault, Services, Transaction};
use crate::runtime::options::AppOptions;
use crate::runtime::play_clock::Clock;
use crate::runtime::supervisor::Supervisor;
use crate::runtime::thinking_pool::ThinkingPool;
use crate::store::{self, Db, Store};

/// A handle on the running bot. Clones share it.
#[derive(Clone)]
pub struct App(pub(super) Arc<Shared>);

pub(super) struct Shared {
    pub services: Arc<Services>,
    supervisor: Supervisor,
    changes: mpsc::UnboundedSender<BoardId>,
    pub outbox: Notify,
    pub workers: Workers,
    pub failed_requests: FailedRequests,
    pub backpressure: Backpressure,
    /// The play time at which the clock was last stored.
    pub clock_stored: AtomicI64,
    pub swept: AtomicI64,
}

impl App {
    /// Starts the bot from the state in which the last run stopped.
    ///
    /// The receiver yields each board that has changed, other than one that a `Reply::Board` shows. It begins with the
    /// boards that were already behind, and may yield a board twice.
    pub async fn start(store: Store, config: AppOptions) -> store::Result<(Self, mpsc::UnboundedReceiver<BoardId>)> {
        let mut db = store.db();
        let clock = Clock::resume(config.wall_time, db.clock().await?, store.health().corruption_flag());
        // The first sweep waits until the front end has said which servers are back.
        let swept = AtomicI64::new(clock.now().play.0);
        let (changes, receiver) = mpsc::unbounded_channel();

        let app = Self(Arc::new(Shared {
            services: Arc::new(Services {
                store,
                clock,
                config,
                pool: ThinkingPool::default(),
                limits: ConcurrencyLimits::default(),
                apply: super::events::apply,
                draw: load_board::draw,
            }),
            supervisor: Supervisor::default(),
            changes,
            outbox: Notify::new(),
            workers: Workers::default(),
            failed_requests: FailedRequests::default(),
            backpressure: Backpressure::default(),
            clock_stored: AtomicI64::default(),
            swept,
        }));

        db.boards_behind().await?.into_iter().for_each(|board| app.announce(board));
        db.tables_thinking().await?.into_iter().for_each(|table| app.let_computer_move(table));

        // The restart may have fixed whatever made a job fail.
        if let Err(fault) = app.change(async |tx| Ok(tx.db.retry_failed_jobs().await?)).await {
            tracing::warn!("the failed jobs could not be rescheduled: {fault}");
        }
        app.run_jobs();
        Ok((app, receiver))
    }

    pub fn begin(&self) -> Transaction {
        Transaction::new(Arc::clone(&self.0.services))
    }

    /// Commits a transaction, and then starts its follow-up work. Every transaction ends here.
    pub async fn commit(&self, tx: Transaction) -> Result<(), Fault> {
        tx.db.commit().await?;
        tx.follow_ups.log_lines.into_iter().for_each(|log| log());
        tx.follow_ups.changed.into_iter().for_each(|board| self.announce(board));
        tx.follow_ups.thinking.into_iter().for_each(|table| self.let_computer_move(table));
        if !tx.follow_ups.jobs.is_empty() {
            self.run_jobs();
        }
        if tx.follow_ups.has_outbox_jobs {
            self.0.outbox.notify_one();
        }
        Ok(())
    }

    /// Takes the write lock, makes a change and commits it.
    pub(super) async fn change(
        &self,
        make: impl AsyncFnOnce(&mut Transaction) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut tx = self.begin();
        tx.write().await?;
        make(&mut tx).await.inspect_err(|fault| self.note_fault(fault))?;
        self.commit(tx).await
    }

    fn announce(&self, board: BoardId) {
        // With nobody listening, the board stays behind and is announced at the next start.
        self.0.changes.send(board).ok();
    }

    pub(super) fn reader(&self) -> Db {
        self.0.services.store.db()
    }

    pub fn store(&self) -> &Store {
        &self.0.services.store
    }

    /// Lets the store check whether a fault shows that the database is corrupt.
    pub(super) fn note_fault(&self, fault: &Fault) {
        if let Fault::Storage(error) = fault {
            self.store().health().note_error(error);
        }
    }

    pub fn clock(&self) -> &Clock {
        &self.0.services.clock
    }

    pub fn supervisor(&self) -> &Supervisor {
        &self.0.supervisor
    }

    /// Waits until no computer player is thinking and no job is running.
    pub async fn settle(&self) {
        self.0.workers.settled().await;
    }

    /// Lets each computer finish its current move and each job its current step, and then closes the database.
    pub async fn close(&self) {
        self.0.workers.stop();
        self.settle().await;
        if let Err(error) = self.restart_failed_turns().await {
            tracing::warn!(%error, "the fresh turns that failed moves earned were not stored");
        }
        if let Err(error) = self.store_clock().await {
            tracing::warn!(%error, "the time of stopping was not stored");
        }
        self.0.services.store.close().await;
    }
}
