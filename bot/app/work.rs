//! One piece of work: a request, a time-out or a computer's move, from reading to announcing.

use std::time::Duration;

use super::App;
use crate::delivery::BoardId;
use crate::games::with_game;
use crate::ids::{MemberId, TableId};
use crate::reply::Board;
use crate::store::{self, Db};
use crate::table::{Damaged, First, Now, Pace, Ping, Stage, Table, Tabletop};
use crate::view;

/// Something that went wrong through no fault of a player's.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the database failed: {0}")]
    Storage(#[from] store::Error),
    #[error(transparent)]
    Damaged(#[from] Damaged),
    #[error("a computer player failed: {0}")]
    Thinking(std::io::Error),
}

impl Fault {
    /// Logs a fault that trying again cannot mend, and leaves only those that it may.
    pub(super) fn only_storage<T>(result: Result<T, Self>) -> store::Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::Storage(error))
                if !matches!(error, store::Error::Decode(_) | store::Error::ColumnDecode { .. }) =>
            {
                Err(error)
            }
            Err(fault) => {
                tracing::error!("{fault}");
                Ok(None)
            }
        }
    }
}

/// Nothing that it changes is announced until all of it is committed.
pub struct Work {
    pub db: Db,
    pub now: Now,
    /// Who caused it, and so needs no message to look at the board.
    pub actor: Option<MemberId>,
    app: App,
    changed: Vec<BoardId>,
    thinking: Vec<TableId>,
    is_named: bool,
}

impl Work {
    pub(super) fn new(app: App) -> Self {
        Self {
            db: app.0.store.db(),
            now: app.clock().now(),
            actor: None,
            app,
            changed: Vec::new(),
            thinking: Vec::new(),
            is_named: false,
        }
    }

    pub fn default_pace(&self) -> Pace {
        self.app.0.default_pace
    }

    /// Names the game in this work's log lines. The first one named stays.
    pub fn concerns(&mut self, table: TableId) {
        if !std::mem::replace(&mut self.is_named, true) {
            tracing::Span::current().record("game", table.0);
        }
    }

    /// Waits for the turn to write. Nothing read before then can be relied on.
    pub async fn write(&mut self) -> Result<(), Fault> {
        self.db.write().await?;
        self.now = self.app.clock().now();
        Ok(())
    }

    /// Stores a changed table, with all that follows from the change: ratings, its board, a
    /// computer's reply and its tournament's next round.
    pub async fn save(&mut self, table: &mut Table) -> Result<(), Fault> {
        self.store(table).await?;
        if table.tournament.is_some() && !table.is_open() {
            Box::pin(self.count_in_tournament(table)).await?;
        }
        Ok(())
    }

    /// Makes a table count for nothing, and takes it out of the ratings if it was in them.
    pub async fn void(&mut self, table: &mut Table) -> Result<(), Fault> {
        table.make_void(self.now)?;
        self.db.unrate(table.id, table.server, table.terms.kind).await?;
        self.save(table).await
    }

    /// [`Work::save`], short of the tournament.
    pub(super) async fn store(&mut self, table: &mut Table) -> Result<(), Fault> {
        table.version += 1;
        table.updated_at = self.now.wall;
        if table.ping == Some(Ping::Turn)
            && table.ping_version == table.version
            && table.awaited().all(|next| next.id() == self.actor)
        {
            table.ping = Some(Ping::Nearby);
        }
        let closed = self.db.save_table(table).await?;
        self.concerns(table.id);
        if closed {
            let (server, channel, game, ending) = (table.server, table.channel, table.id, &table.ending);
            tracing::info!(%server, %channel, %game, ending, "table closed");
        }
        if closed && table.stage == Stage::Over {
            self.db.rate(table).await?;
        }
        if table.thinker().is_some() {
            self.thinking.push(table.id);
        }
        self.touch(BoardId::Table(table.id));
        Ok(())
    }

    /// Ends a table's lobby and settles who moves first.
    pub async fn begin(&mut self, table: &mut Table) -> Result<(), Fault> {
        let pair: Option<[MemberId; 2]> = table.members().collect::<Vec<_>>().try_into().ok();
        let last_winner = match pair.filter(|_| matches!(table.terms.first, First::Loser | First::Winner)) {
            Some(pair) => self.db.last_winner(pair, table.server, table.terms.kind).await?,
            None => None,
        };
        table.begin(last_winner, self.now);
        Ok(())
    }

    /// Has a board shown again once this work is committed.
    pub fn touch(&mut self, board: BoardId) {
        if !self.changed.contains(&board) {
            self.changed.push(board);
        }
    }

    /// Takes a board off the list of those to announce, because it is seen to some other way.
    pub fn leave_out(&mut self, board: BoardId) {
        self.changed.retain(|&changed| changed != board);
    }

    /// Forgets all that was done since [`Work::write`].
    pub async fn undo(&mut self) -> Result<(), Fault> {
        self.changed.clear();
        self.thinking.clear();
        Ok(self.db.undo().await?)
    }

    pub async fn commit(&mut self) -> Result<(), Fault> {
        self.db.commit().await?;
        self.changed.drain(..).for_each(|board| self.app.announce(board));
        self.thinking.drain(..).for_each(|table| self.app.let_computer_move(table));
        Ok(())
    }

    pub(super) async fn board(&mut self, id: BoardId) -> Result<Option<Board>, Fault> {
        match id {
            BoardId::Table(id) => self.db.table(id).await?.map(|table| self.board_of(&table)).transpose(),
            BoardId::Tournament(id) => {
                Ok(self.db.tournament(id).await?.map(|it| view::tournament::board(&it, self.now)))
            }
        }
    }

    pub fn board_of(&self, table: &Tabletop) -> Result<Board, Fault> {
        Ok(with_game!(table.terms.kind, G => view::board::board::<G>(table, self.now))?)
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
        self.app.0.pool.run(wanted, job).await.map_err(Fault::Thinking)
    }
}
