//! All that one request, time-out or computer's move changes. Only `app` commits it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::{Fault, Shares};
use crate::base::delivery::{BoardId, ClockCheck, Delivery, DeliveryChange, Ping};
use crate::base::ids::{MemberId, TableId};
use crate::base::place::Place;
use crate::base::reply::Screen;
use crate::base::time::Now;
use crate::features::play;
use crate::runtime::options::Config;
use crate::runtime::play_clock::Clock;
use crate::runtime::thinking_pool::ThinkingPool;
use crate::store::model::{Chore, Errand};
use crate::store::{Db, Store};
use crate::table::{Cause, First, NewTable, Table};

/// What every transaction shares.
pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub config: Config,
    pub pool: ThinkingPool,
    pub shares: Shares,
}

/// What is to be set going once a transaction is committed.
#[derive(Default)]
pub struct FollowUps {
    pub changed: Vec<BoardId>,
    /// The tables at which a computer is to move.
    pub thinking: Vec<TableId>,
    /// Those that were put on the list.
    pub chores: Vec<Chore>,
    /// Whether any was put on the list.
    pub errands: bool,
}

pub struct Transaction {
    pub db: Db,
    pub now: Now,
    pub cause: Cause,
    pub follow_ups: FollowUps,
    pub services: Arc<Services>,
    is_named: bool,
}

impl Transaction {
    pub fn new(services: Arc<Services>) -> Self {
        let (db, now) = (services.store.db(), services.clock.now());
        Self { db, now, cause: Cause::default(), follow_ups: FollowUps::default(), services, is_named: false }
    }

    pub fn config(&self) -> Config {
        self.services.config
    }

    /// Names the game in this transaction's log lines. The first one named stays.
    pub fn concerns(&mut self, table: TableId) {
        if !std::mem::replace(&mut self.is_named, true) {
            tracing::Span::current().record("game", table.0);
        }
    }

    /// Waits for the turn to write. Nothing read before then can be relied on.
    pub async fn write(&mut self) -> Result<(), Fault> {
        self.db.write().await?;
        self.now = self.services.clock.now();
        Ok(())
    }

    /// Forgets all that was done since [`Transaction::write`].
    pub async fn undo(&mut self) -> Result<(), Fault> {
        self.follow_ups = FollowUps::default();
        Ok(self.db.undo().await?)
    }

    /// Gives a new table its id. It is announced once it has been saved.
    pub async fn open_table(&mut self, new: NewTable) -> Result<Table, Fault> {
        Ok(self.db.insert_table(new, self.now).await?)
    }

    /// Ends a table's lobby and settles who moves first.
    pub async fn begin(&mut self, table: &mut Table) -> Result<(), Fault> {
        let pair: Option<[MemberId; 2]> = table.members().collect::<Vec<_>>().try_into().ok();
        let last_winner = match (table.terms.first, pair, table.place.server) {
            (First::Loser | First::Winner, Some(pair), Some(server)) => {
                self.db.last_winner(pair, server, table.terms.kind).await?
            }
            _ => None,
        };
        self.match_computers(table).await?;
        table.begin(last_winner, self.now);
        Ok(())
    }

    /// Stores a changed table, with all that follows from the change: ratings, its board, a
    /// computer's reply and its tournament's next round. It is boxed, or each handler would hold a copy of all that code.
    pub fn save<'a>(&'a mut self, table: &'a mut Table) -> BoxFuture<'a, Result<(), Fault>> {
        Box::pin(async move {
            self.store(table).await?;
            if table.tournament.is_some() && !table.stage.is_open() {
                self.count_in_tournament(table).await?;
            }
            Ok(())
        })
    }

    /// Makes a table count for nothing, and has it taken out of the ratings if it was in them.
    pub async fn void(&mut self, table: &mut Table) -> Result<(), Fault> {
        table.make_void(self.now)?;
        self.save(table).await?;
        if let Some(server) = table.place.server
            && let Some(cursor) = self.db.unrate(table.id, server, table.terms.kind).await?
        {
            self.add_chore(Chore::Rerate(server, table.terms.kind), cursor).await?;
        }
        Ok(())
    }

    /// [`Transaction::save`], short of the tournament.
    pub async fn store(&mut self, table: &mut Table) -> Result<(), Fault> {
        table.updated_at = self.now.wall;
        if table.moves.is_empty() && table.stage.is_running() {
            self.db.fill_in_members(table).await?;
        }
        table.heed_absence(self.now);
        table.spare_onlookers(self.cause, self.now);
        // Only voiding stores a table that was over before.
        if table.stage.is_over() {
            self.move_steps(table).await?;
        }
        let closed = self.db.save_table(table).await?;
        self.concerns(table.id);
        if closed {
            let (server, channel) = (table.place.server.map(tracing::field::display), table.place.channel);
            tracing::info!(server, %channel, game = %table.id, ending = table.stage.ending_name(), "table closed");
        }
        if closed && table.stage.is_over() {
            Box::pin(self.db.rate(table)).await?;
        }
        if table.thinker().is_some() {
            self.follow_ups.thinking.push(table.id);
        }
        let (board, change) = (BoardId::Table(table.id), std::mem::take(&mut table.for_delivery));
        if let Some(member) = change.put_out {
            self.post(table.place, play::view::pings::put_out(table, member)).await?;
        }
        let mut delivery = self.touch(board, change).await?;
        let begins_turn = matches!(change.ping, Some(Some(Ping::Turn | Ping::Nearby | Ping::PutOff | Ping::Gather)));
        if self.config().waits_for_delivery && (begins_turn || closed) {
            let check = ClockCheck::Turn { version: delivery.version, since: self.now.play };
            delivery.clock_check = table.deadline().map(|_| check);
            self.db.save_delivery(board, delivery)?;
        }
        Ok(())
    }

    /// Gives a board a new version, which is announced once this is committed.
    pub async fn touch(&mut self, board: BoardId, change: DeliveryChange) -> Result<Delivery, Fault> {
        let delivery = self.db.delivery(board).await?.after(change);
        self.db.save_delivery(board, delivery)?;
        if !self.follow_ups.changed.contains(&board) {
            self.follow_ups.changed.push(board);
        }
        Ok(delivery)
    }

    /// Has a public message sent once this is committed.
    pub async fn post(&mut self, place: Place, screen: Screen) -> Result<(), Fault> {
        self.add_errand(Errand::Post { place, screen }).await
    }

    pub async fn add_errand(&mut self, errand: Errand) -> Result<(), Fault> {
        self.follow_ups.errands = true;
        Ok(self.db.add_errand(&errand, self.now.wall).await?)
    }

    /// Takes a board off the list of those to announce, because it is seen to some other way.
    pub fn leave_out(&mut self, board: BoardId) {
        self.follow_ups.changed.retain(|&changed| changed != board);
    }

    /// Runs `job` in the computer players' pool. It is told how long it may take: `wanted`, or less
    /// when many are waiting. The turn to write must not be held meanwhile.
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
