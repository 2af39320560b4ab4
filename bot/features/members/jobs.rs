//! The jobs that apply a member's absence, and that erase a member or a server.

use menagerie_rules::Departure;

use crate::base::ids::{MemberId, ServerId};
use crate::handler::{NextStep, Transaction};
use crate::store::Owner;
use crate::store::model::Job;
use crate::table::Events;

impl Transaction {
    pub async fn apply_absence(&mut self, member: MemberId, cursor: i64) -> NextStep {
        let (tables, next) = self.next_tables(Owner::Member(member), cursor).await?;
        for mut table in tables.into_iter().filter(|table| table.waits_for_absences()) {
            self.apply(&mut table, Events::NONE).await?;
        }
        Ok(next)
    }

    pub async fn erase_member(&mut self, member: MemberId, cursor: i64) -> NextStep {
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
            let events = table.depart(member, Departure::Resign, self.now)?;
            self.apply(&mut table, events).await?;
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

    async fn scrub_if(&mut self, is_erased: bool, cursor: i64) -> NextStep {
        if is_erased {
            self.add_job(Job::Scrub(rand::random()), 0).await?;
        }
        Ok((!is_erased).then_some(cursor))
    }

    /// Erases some of a server that removed the bot long ago, unless it has invited the bot back.
    pub async fn erase_server(&mut self, server: ServerId, cursor: i64) -> NextStep {
        if !self.db.is_gone(server).await? {
            return Ok(None);
        }
        let is_done = self.db.erase_some_of_server(server).await?;
        self.scrub_if(is_done, cursor).await
    }
}
