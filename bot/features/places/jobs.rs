//! The jobs that end the games of a place that is gone, and restart those of a server that is back.

use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, ServerId};
use crate::features::tournament::model::CallOff;
use crate::handler::{Fault, NextStep, Transaction};
use crate::store::Owner;
use crate::store::model::Job;
use crate::table::Table;

impl Transaction {
    /// Stops waiting for a board whose place no longer exists.
    pub async fn give_up(&mut self, board: BoardId) -> Result<(), Fault> {
        self.follow_ups.changed.retain(|&changed| changed != board);
        Ok(self.db.give_up_board(board).await?)
    }

    /// Voids a table whose place no longer exists.
    async fn void_unseen(&mut self, table: &mut Table) -> Result<(), Fault> {
        self.void(table).await?;
        self.give_up(BoardId::Table(table.id)).await
    }

    /// Its games end unrated, but a tournament's go back to that tournament's channel.
    pub async fn close_channel(&mut self, channel: ChannelId, cursor: i64) -> NextStep {
        for mut tournament in self.db.open_tournaments(channel).await? {
            self.call_off(&mut tournament, CallOff::Cancelled).await?;
            self.give_up(BoardId::Tournament(tournament.id)).await?;
        }
        let (tables, next) = self.next_tables(Owner::Channel(channel), cursor).await?;
        for mut table in tables {
            if let Some(tournament) = self.running_tournament(table.tournament).await? {
                let events = table.rehouse(tournament.place, self.now) + tournament.venue.event();
                self.apply(&mut table, events).await?;
            } else {
                self.void_unseen(&mut table).await?;
            }
        }
        Ok(next)
    }

    /// If the bot is invited back meanwhile, the games that are left go on.
    pub async fn close_server(&mut self, server: ServerId, cursor: i64) -> NextStep {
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

    pub async fn thaw(&mut self, server: ServerId, cursor: i64) -> NextStep {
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

    /// Notes that the bot is in a server. If it was thought not to be, the server's games go on where they stood.
    pub async fn welcome_back(&mut self, server: ServerId) -> Result<(), Fault> {
        if self.db.set_present(server).await? {
            self.add_job(Job::Thaw(server), 0).await?;
        }
        Ok(())
    }
}
