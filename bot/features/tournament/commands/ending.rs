//! How a tournament ends, and what becomes of its title.

use crate::base::delivery::{BoardId, DeliveryChange};
use crate::base::ids::{MemberId, ServerId};
use crate::features::tournament::model::{CallOff, Tournament};
use crate::features::tournament::view::reports;
use crate::handler::TABLES_A_STEP;
use crate::handler::{Fault, Transaction};
use crate::store::model::Job;
use crate::table::{Sitter, Tabletop};

/// Has the line that names a tournament's champion sent, or taken back.
const CROWNING: DeliveryChange = DeliveryChange { ping: Some(None), wants_thread: None };

impl Transaction {
    /// Takes in a game that has been made void.
    pub async fn discount(&mut self, mut tournament: Tournament, table: &Tabletop) -> Result<(), Fault> {
        let had_champion = tournament.champion().is_some();
        if !tournament.discount(table.id) {
            return Ok(());
        }
        if !had_champion || tournament.champion().is_some() {
            return self.save_tournament(&mut tournament).await;
        }
        if let Some(server) = tournament.place.server
            && self.db.last_crowning(server).await? == Some(tournament.id)
        {
            self.pass_champion_role(server, &[]).await?;
        }
        self.show_tournament(&tournament, CROWNING).await
    }

    /// Redraws the messages of a member's latest titles, once they are off the standings or back on them.
    pub async fn redraw_titles(&mut self, server: ServerId, member: MemberId) -> Result<(), Fault> {
        // Whoever is put back is not pinged again for each.
        let change = if self.db.is_excluded(server, member).await? { CROWNING } else { DeliveryChange::default() };
        for id in self.db.last_titles(member, server, TABLES_A_STEP).await? {
            self.touch(BoardId::Tournament(id), change).await?;
        }
        Ok(())
    }

    /// Ends a tournament with the standings as they are. Its games under way are void.
    pub async fn finish_early(&mut self, tournament: &mut Tournament) -> Result<(), Fault> {
        tournament.finish(self.now);
        self.conclude(tournament).await?;
        self.add_job(Job::Tournament(tournament.id), 0).await
    }

    /// Stores a tournament that has just ended, honours its champion and opens the next.
    pub async fn conclude(&mut self, tournament: &Tournament) -> Result<(), Fault> {
        self.show_tournament(tournament, CROWNING).await?;
        if let (Some(server), Some(winner)) = (tournament.place.server, tournament.champion().and_then(Sitter::id))
            && tournament.plan.by_moderator
        {
            self.pass_champion_role(server, &[winner]).await?;
        }
        let sequel = self.open_sequel(tournament).await?;
        self.tell(tournament, reports::ended(tournament, sequel.as_ref())).await
    }

    /// Calls a tournament off. Its games under way are void; those that ended stay as they are.
    pub async fn call_off(&mut self, tournament: &mut Tournament, why: CallOff) -> Result<(), Fault> {
        tournament.call_off(why);
        self.show_tournament(tournament, DeliveryChange::default()).await?;
        self.add_job(Job::Tournament(tournament.id), 0).await
    }

    /// Opens the signup for the next of a tournament's series, if there is to be one.
    pub async fn open_sequel(&mut self, tournament: &Tournament) -> Result<Option<Tournament>, Fault> {
        let Some(server) = tournament.place.server else { return Ok(None) };
        let zone = self.db.server(server, None).await?.settings.zone();
        let Some(new) = tournament.sequel(self.now.wall, &zone) else { return Ok(None) };
        let sequel = self.db.insert_tournament(new).await?;
        self.show_tournament(&sequel, DeliveryChange::default()).await?;
        Ok(Some(sequel))
    }
}
