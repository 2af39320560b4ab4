//! Running tournaments: opening each round's tables, and counting their results.

use menagerie_rules::Departure;

use super::{Fault, Transaction};
use crate::delivery::{BoardId, DeliveryChange, Ping};
use crate::ids::{MemberId, TournamentId};
use crate::model::Chore;
use crate::table::Tabletop;
use crate::tournament::{Phase, Tournament, Venue};

/// How many tables one turn at the writer opens or ends. Each takes some twenty statements.
pub(super) const TABLES_A_STEP: usize = 8;

impl Transaction {
    /// Stores a changed tournament, with all that follows from the change: new tables, or its end.
    pub async fn save_tournament(&mut self, tournament: &mut Tournament) -> Result<(), Fault> {
        if self.store_tournament(tournament).await? {
            self.add_chore(Chore::Tournament(tournament.id), 0).await?;
        }
        Ok(())
    }

    /// The same, as far as one step goes. Returns whether there may be more tables to open.
    pub(super) async fn store_tournament(&mut self, tournament: &mut Tournament) -> Result<bool, Fault> {
        tournament.move_on(self.now);
        let (wants_thread, mut opened) = (tournament.venue == Venue::Threads, 0);
        while opened < TABLES_A_STEP
            && let Some((new, bout)) = tournament.next_table(self.config().new_seed)
        {
            opened += 1;
            let mut table = self.open_table(new).await?;
            table.begin(None, self.now);
            table.set_wants_thread(wants_thread);
            table.set_ping(Some(Ping::Gather));
            self.store(&mut table).await?;
            bout.game = Some(table.id);
        }
        self.db.save_tournament(tournament).await?;
        self.touch(BoardId::Tournament(tournament.id), DeliveryChange::default()).await?;
        Ok(opened == TABLES_A_STEP)
    }

    pub async fn running_tournament(&mut self, id: Option<TournamentId>) -> Result<Option<Tournament>, Fault> {
        let Some(id) = id else { return Ok(None) };
        Ok(self.db.tournament(id).await?.filter(|tournament| tournament.phase == Phase::Running))
    }

    /// Hands a game that has ended, or has been made void, to its tournament.
    pub(super) async fn count_in_tournament(&mut self, table: &Tabletop) -> Result<(), Fault> {
        let Some(mut tournament) = self.running_tournament(table.tournament).await? else { return Ok(()) };
        tournament.count(table);
        self.save_tournament(&mut tournament).await
    }

    /// Takes a member out of a tournament, and resigns their game in it.
    pub async fn withdraw(&mut self, mut tournament: Tournament, member: MemberId) -> Result<(), Fault> {
        tournament.withdraw(member);
        self.save_tournament(&mut tournament).await?;
        if let Some(mut table) = self.db.tournament_tables(tournament.id).await?.into_iter().find(|it| it.seats(member))
        {
            table.depart(member, Departure::Resign, self.now)?;
            self.save(&mut table).await?;
        }
        Ok(())
    }

    /// Calls a tournament off. Its games under way are void; those that ended stay as they are.
    pub async fn call_off(&mut self, tournament: &mut Tournament, why: Phase) -> Result<(), Fault> {
        tournament.phase = why;
        self.save_tournament(tournament).await?;
        self.add_chore(Chore::Tournament(tournament.id), 0).await
    }
}
