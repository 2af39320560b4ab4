//! One step of each chore.

use std::time::Duration;

use menagerie_rules::Departure;

use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, MemberId, ServerId, TournamentId};
use crate::base::kind::with_game;
use crate::base::time::DAY;
use crate::features::tournament::model::{CallOff, Tournament, Venue};
use crate::features::tournament::rounds::TABLES_A_STEP;
use crate::handler::{Fault, Transaction};
use crate::store::Owner;
use crate::store::model::Chore;
use crate::table::Table;

/// Handled requests are remembered for far longer than Discord redelivers them.
const KEEP_REQUESTS: Duration = DAY;

/// The cursor with which a chore goes on, or `None` once it is done.
type Next = Result<Option<i64>, Fault>;

impl Transaction {
    /// Puts a chore on the list, or takes one that is there back to `cursor`. It is done in the background.
    pub async fn add_chore(&mut self, chore: Chore, cursor: i64) -> Result<(), Fault> {
        let listed = self.db.chore_cursor(chore).await?;
        self.follow_ups.chores.push(chore);
        Ok(self.db.set_chore(chore, Some(listed.map_or(cursor, |listed| listed.min(cursor)))).await?)
    }

    /// Adds a chore and does its first step, which is often all of it. Returns whether it was.
    pub async fn start_chore(&mut self, chore: Chore) -> Result<bool, Fault> {
        self.add_chore(chore, 0).await?;
        self.work_on(chore).await
    }

    /// Does one step of a chore, if it is on the list. Returns whether it is done.
    pub async fn work_on(&mut self, chore: Chore) -> Result<bool, Fault> {
        let Some(cursor) = self.db.chore_cursor(chore).await? else { return Ok(true) };
        let next = Box::pin(self.step(chore, cursor)).await?;
        self.db.set_chore(chore, next).await?;
        Ok(next.is_none())
    }

    async fn step(&mut self, chore: Chore, cursor: i64) -> Next {
        match chore {
            Chore::Rerate(server, kind) => Ok(self.db.rerate(server, kind, cursor).await?),
            Chore::Tournament(id) => self.tend_tournament(id, cursor).await,
            Chore::CloseChannel(channel) => self.close_channel(channel, cursor).await,
            Chore::CloseServer(server) => self.close_server(server, cursor).await,
            Chore::Thaw(server) => self.thaw(server, cursor).await,
            Chore::Absence(member) => self.heed_absence(member, cursor).await,
            Chore::EraseServer(server) if !self.db.is_gone(server).await? => Ok(None),
            Chore::EraseServer(server) => {
                let is_done = self.db.erase_some_of_server(server).await?;
                self.scrub_if(is_done, cursor).await
            }
            Chore::EraseMember(member) => self.erase_member(member, cursor).await,
            Chore::ForgetRequests => {
                Ok((!self.db.forget_some_requests(self.now.wall - KEEP_REQUESTS).await?).then_some(0))
            }
            // No transaction can do it. `app` has, before it takes this step.
            Chore::Scrub(_) => Ok(None),
        }
    }

    /// The next few open tables after `cursor`, but for those that are damaged, and the cursor after them if there may be more.
    pub async fn next_tables(&mut self, of: Owner, cursor: i64) -> Result<(Vec<Table>, Option<i64>), Fault> {
        let (ids, mut tables) = (self.db.open_ids(of, cursor, TABLES_A_STEP).await?, Vec::new());
        for &id in &ids {
            let sound = async {
                let Some(table) = self.db.table(id).await? else { return Ok(None) };
                if table.stage.is_running() {
                    with_game!(table.terms.kind, G => table.game::<G>().map(drop))?;
                }
                Ok(Some(table))
            };
            tables.extend(Fault::only_storage(sound.await)?.flatten());
        }
        Ok((tables, ids.get(TABLES_A_STEP - 1).map(|id| id.0)))
    }

    /// Voids the tables that it no longer waits for, and then opens those that it lacks.
    async fn tend_tournament(&mut self, id: TournamentId, cursor: i64) -> Next {
        let running = self.running_tournament(Some(id)).await?;
        let wanted = running.as_ref().map(Tournament::games).unwrap_or_default();
        let (tables, next) = self.next_tables(Owner::Tournament(id), cursor).await?;
        for mut table in tables.into_iter().filter(|table| !wanted.contains(&table.id)) {
            self.void(&mut table).await?;
        }
        match running {
            Some(mut tournament) if next.is_none() => {
                Ok(self.store_tournament(&mut tournament).await?.then_some(cursor))
            }
            _ => Ok(next),
        }
    }

    /// Stops waiting for a board whose place no longer exists.
    pub async fn give_up(&mut self, board: BoardId) -> Result<(), Fault> {
        self.leave_out(board);
        Ok(self.db.give_up_board(board).await?)
    }

    /// Voids a table whose place no longer exists.
    async fn void_unseen(&mut self, table: &mut Table) -> Result<(), Fault> {
        self.void(table).await?;
        self.give_up(BoardId::Table(table.id)).await
    }

    /// Its games end unrated, but a tournament's go back to that tournament's channel.
    async fn close_channel(&mut self, channel: ChannelId, cursor: i64) -> Next {
        for mut tournament in self.db.open_tournaments(channel).await? {
            self.call_off(&mut tournament, CallOff::Cancelled).await?;
            self.give_up(BoardId::Tournament(tournament.id)).await?;
        }
        let (tables, next) = self.next_tables(Owner::Channel(channel), cursor).await?;
        for mut table in tables {
            if let Some(tournament) = self.running_tournament(table.tournament).await? {
                table.set_wants_thread(tournament.venue == Venue::Threads);
                table.rehouse(tournament.place, self.now);
                self.save(&mut table).await?;
            } else {
                self.void_unseen(&mut table).await?;
            }
        }
        Ok(next)
    }

    /// If the bot is invited back meanwhile, the games that are left go on.
    async fn close_server(&mut self, server: ServerId, cursor: i64) -> Next {
        if !self.db.is_gone(server).await? {
            return Ok(None);
        }
        if let Some(mut tournament) = self.db.any_open_tournament(server).await? {
            tournament.call_off(CallOff::Cancelled);
            self.store_tournament(&mut tournament).await?;
            self.give_up(BoardId::Tournament(tournament.id)).await?;
            return Ok(Some(cursor));
        }
        let (tables, next) = self.next_tables(Owner::Server(server), cursor).await?;
        for mut table in tables {
            self.void_unseen(&mut table).await?;
        }
        Ok(next)
    }

    /// Notes that the bot is in a server. If it was thought not to be, the server's games go on where they stood.
    pub async fn welcome_back(&mut self, server: ServerId) -> Result<(), Fault> {
        if self.db.set_present(server).await? {
            self.add_chore(Chore::Thaw(server), 0).await?;
        }
        Ok(())
    }

    async fn thaw(&mut self, server: ServerId, cursor: i64) -> Next {
        let is_back = !self.db.is_gone(server).await?;
        let Some(since) = self.db.frozen_at(server).await?.filter(|_| is_back) else { return Ok(None) };
        let (tables, next) = self.next_tables(Owner::Server(server), cursor).await?;
        for mut table in tables.into_iter().filter(|table| table.wake_at().is_some()) {
            table.give_back(self.now.play.since(since), self.now);
            // As after any downtime, the board shows its new deadline when it is next drawn.
            self.db.save_table(&table).await?;
        }
        if next.is_none() {
            self.db.set_thawed(server, self.now.play.since(since)).await?;
        }
        Ok(next)
    }

    async fn heed_absence(&mut self, member: MemberId, cursor: i64) -> Next {
        let (tables, next) = self.next_tables(Owner::Member(member), cursor).await?;
        for mut table in tables.into_iter().filter(|table| table.waits_for_absences()) {
            self.save(&mut table).await?;
        }
        Ok(next)
    }

    async fn erase_member(&mut self, member: MemberId, cursor: i64) -> Next {
        // Tournaments first, or a resignation would have them paired again.
        let mut entered = self.db.tournaments_of(member, None).await?.into_iter().filter(|it| it.lists(member));
        if let Some(mut tournament) = entered.next() {
            self.withdraw(&mut tournament, member, Departure::Resign).await?;
        }
        if entered.next().is_some() {
            return Ok(Some(cursor));
        }
        let (tables, next) = self.next_tables(Owner::Member(member), cursor).await?;
        for mut table in tables {
            table.depart(member, Departure::Resign, self.now)?;
            self.save(&mut table).await?;
        }
        if next.is_some() {
            return Ok(next);
        }
        self.withdraw_votes(member).await?;
        self.db.erase_guest(member).await?;
        self.take_champion_role(None, member).await?;
        let is_done = self.db.erase_some_of_member(member).await?;
        self.scrub_if(is_done, cursor).await
    }

    async fn scrub_if(&mut self, is_erased: bool, cursor: i64) -> Next {
        if is_erased {
            self.add_chore(Chore::Scrub(rand::random()), 0).await?;
        }
        Ok((!is_erased).then_some(cursor))
    }
}
