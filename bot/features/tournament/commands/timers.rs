//! What a tournament does by itself when its time comes.

use crate::base::delivery::BoardId;
use crate::base::ids::TournamentId;
use crate::base::time::{MINUTE, Now};
use crate::features::tournament::model::{CallOff, Due, ENTRANTS, Step, Tournament, Venue};
use crate::features::tournament::view::{notices, reports};
use crate::handler::{Fault, Transaction};
use crate::ui::link;

impl Transaction {
    /// Does what had come due when the players were last `heard`.
    pub async fn wake_tournament(&mut self, id: TournamentId, heard: Now) -> Result<(), Fault> {
        let Some(mut tournament) = self.db.tournament(id).await? else { return Ok(()) };
        let entered = tournament.starters().count();
        match tournament.due(heard) {
            None => return self.announce_if_housed(tournament).await,
            Some(Due::Announcement) => return self.announce_round(tournament).await,
            Some(Due::Look(set_for)) => return self.look_at_games(tournament, set_for).await,
            Some(Due::Expiry) => return self.call_off(&mut tournament, CallOff::Expired).await,
            Some(Due::Start) if entered < *ENTRANTS.start() => return self.end_with_too_few(tournament, entered).await,
            Some(Due::Start) => self.seed(&mut tournament).await?,
            Some(Due::CheckIn) => {
                tournament.open_check_in(self.now);
                self.tell(&tournament, [notices::check_in_call(&tournament)]).await?;
            }
            Some(Due::NextRound) => {}
        }
        self.save_tournament(&mut tournament).await
    }

    async fn end_with_too_few(&mut self, mut tournament: Tournament, entered: usize) -> Result<(), Fault> {
        self.call_off(&mut tournament, CallOff::TooFew).await?;
        let sequel = self.open_sequel(&tournament).await?;
        self.tell(&tournament, [reports::too_few(&tournament, entered, sequel.as_ref())]).await
    }

    /// Notes that a game has its thread, or will get none. If it is a round's last, the round is announced.
    pub async fn note_housed(&mut self, tournament: Option<TournamentId>) -> Result<(), Fault> {
        let Some(tournament) = self.running_tournament(tournament).await? else { return Ok(()) };
        self.announce_if_housed(tournament).await
    }

    async fn announce_if_housed(&mut self, tournament: Tournament) -> Result<(), Fault> {
        if !matches!(tournament.step(), Some(Step::Seating { .. })) || !tournament.is_seated() {
            return Ok(());
        }
        let boards: Vec<BoardId> = tournament.games().into_iter().map(BoardId::Table).collect();
        let deliveries = self.db.deliveries(&boards).await?;
        // Without a thread to link to, the board itself must be there.
        let needs_board = tournament.venue != Venue::Threads && self.config().waits_for_delivery;
        if deliveries.iter().any(|it| it.wants_thread || needs_board && it.shown.board.is_none()) {
            return Ok(());
        }
        self.announce_round(tournament).await
    }

    async fn announce_round(&mut self, mut tournament: Tournament) -> Result<(), Fault> {
        let mut links = Vec::new();
        for table in self.db.tournament_tables(tournament.id).await? {
            // A thread's link is shorter, and outlasts a board that is posted afresh.
            let mut shown = self.db.delivery(BoardId::Table(table.id)).await?.shown;
            shown.board.take_if(|_| table.place != tournament.place);
            links.push((table.id, link(table.place, shown)));
        }
        self.tell(&tournament, reports::round(&tournament, &links)).await?;
        tournament.play_on(self.now);
        // A thread may have been locked meanwhile.
        tournament.look_by(self.now.play + MINUTE);
        Ok(self.db.save_tournament(&tournament).await?)
    }
}
