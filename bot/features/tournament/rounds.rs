//! Running tournaments: opening each round's tables, and counting their results.

use menagerie_rules::Departure;

use super::model::{Milestone, Tournament};
use super::view::notices;
use crate::base::delivery::{BoardId, DeliveryChange};
use crate::base::ids::{MemberId, TournamentId};
use crate::base::reply::{Board, Screen};
use crate::features::ratings::model::{ALL_TIME, Leaderboard};
use crate::handler::TABLES_A_STEP;
use crate::handler::{Fault, Transaction};
use crate::store::model::Job;
use crate::table::Event;
use crate::table::Tabletop;
use crate::table::rating::Rating;

impl Transaction {
    /// Stores a changed tournament, with all that follows from the change: a break, new tables, or its end.
    pub async fn save_tournament(&mut self, tournament: &mut Tournament) -> Result<(), Fault> {
        if self.store_tournament(tournament).await? {
            self.add_job(Job::Tournament(tournament.id), 0).await?;
        }
        Ok(())
    }

    /// The same, as far as one step goes. Returns whether there may be more tables to open.
    pub async fn store_tournament(&mut self, tournament: &mut Tournament) -> Result<bool, Fault> {
        match tournament.move_on(self.now) {
            Some(Milestone::Break) => self.tell(tournament, [notices::break_begun(tournament, self.now)]).await?,
            Some(Milestone::End) => return self.conclude(tournament).await.map(|()| false),
            None => {}
        }
        let (venue, mut opened) = (tournament.venue, 0);
        while opened < TABLES_A_STEP
            && let Some((new, bout)) = tournament.next_table(self.config().new_seed)
        {
            opened += 1;
            let (mut table, mut events) = self.open_table(new).await?;
            events += table.begin(None, self.now) + venue.event() + Event::Summoned;
            self.apply(&mut table, events).await?;
            bout.game = Some(table.id);
        }
        self.show_tournament(tournament, DeliveryChange::default()).await?;
        Ok(opened == TABLES_A_STEP)
    }

    pub async fn show_tournament(&mut self, tournament: &Tournament, change: DeliveryChange) -> Result<(), Fault> {
        self.db.save_tournament(tournament).await?;
        self.touch(BoardId::Tournament(tournament.id), change).await.map(drop)
    }

    /// Posts in a tournament's channel.
    pub async fn tell(
        &mut self,
        tournament: &Tournament,
        screens: impl IntoIterator<Item = Screen, IntoIter: Send>,
    ) -> Result<(), Fault> {
        for screen in screens {
            self.post(tournament.place, screen).await?;
        }
        Ok(())
    }

    pub async fn running_tournament(&mut self, id: Option<TournamentId>) -> Result<Option<Tournament>, Fault> {
        let Some(id) = id else { return Ok(None) };
        Ok(self.db.tournament(id).await?.filter(Tournament::is_running))
    }

    /// Seeds those who are to start by their ratings, and pairs the first round.
    pub async fn seed(&mut self, tournament: &mut Tournament) -> Result<(), Fault> {
        let ladder =
            tournament.place.server.map(|server| Leaderboard { server, kind: tournament.terms.kind, season: ALL_TIME });
        let starters: Vec<_> = tournament.starters().map(|entrant| ladder.zip(entrant.player.id())).collect();
        let mut points = Vec::new();
        for starter in starters {
            let standing =
                if let Some((ladder, member)) = starter { self.db.standing(ladder, member).await? } else { None };
            points.push(standing.map_or(Rating::default().points(), |standing| standing.points));
        }
        tournament.start(&points, self.now);
        Ok(())
    }

    /// Puts the round before the name of a tournament game's thread.
    pub async fn name_thread(&mut self, table: &Tabletop, mut board: Board) -> Result<Board, Fault> {
        if let Some(name) = &mut board.thread
            && let Some(tournament) = self.running_tournament(table.tournament).await?
        {
            *name = notices::thread_name(&tournament, table);
        }
        Ok(board)
    }

    /// Hands a game that has ended, or has been made void, to its tournament.
    pub async fn count_in_tournament(&mut self, table: &Tabletop) -> Result<(), Fault> {
        let Some(id) = table.tournament else { return Ok(()) };
        let Some(mut tournament) = self.db.tournament(id).await? else { return Ok(()) };
        if table.stage.is_void() {
            return self.discount(tournament, table).await;
        }
        if !tournament.games().contains(&table.id) {
            return Ok(());
        }
        let missed = tournament.count(table);
        self.tell(&tournament, notices::missed(&tournament, &missed)).await?;
        self.save_tournament(&mut tournament).await
    }

    /// Takes a member out of a tournament and out of their game in it, by their own wish or the host's.
    pub async fn withdraw(
        &mut self,
        tournament: &mut Tournament,
        member: MemberId,
        why: Departure,
    ) -> Result<(), Fault> {
        if why == Departure::Removed {
            tournament.remove(member);
        } else {
            tournament.withdraw(member);
        }
        self.save_tournament(tournament).await?;
        let bout = tournament.schedule().zip(tournament.number_of(member)).and_then(|(it, own)| it.bout_of(own));
        if let Some(game) = bout.and_then(|bout| bout.game)
            && let Some(mut table) = self.db.table(game).await?.filter(|table| table.seats(member))
        {
            let events = table.depart(member, why, self.now)?;
            self.apply(&mut table, events).await?;
        }
        Ok(())
    }
}
