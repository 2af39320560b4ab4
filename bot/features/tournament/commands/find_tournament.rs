//! Finding the tournament that a request means, and answering with its message.

use crate::base::delivery::BoardId;
use crate::base::ids::TournamentId;
use crate::base::reply::Reply;
use crate::features::tournament::model::{Tournament, Venue};
use crate::features::tournament::view::{self, questions};
use crate::handler::{Cx, Outcome, Rejection, refusal};
use crate::ui::buttons::{Action, IdPart};
use crate::ui::note;

/// The tournament of a tapped button. A command names none.
pub(super) type Tapped = Option<TournamentId>;

impl Cx {
    /// A tournament of this server.
    pub(super) async fn tournament(&mut self, id: TournamentId) -> Outcome<Tournament> {
        let found = self.tx.db.tournament(id).await?.filter(|found| found.place.server == self.place().server);
        found.ok_or_else(|| refusal!(self, "no-tournament"))
    }

    /// The tapped tournament, or else the one that a command `fits`: an open one here, or the last to have ended here,
    /// or one that the caller has entered. Of two open ones the caller is asked to pick, with the buttons of `action`.
    /// If none fits, it is the likeliest, of which the handler can say what is wrong.
    pub(super) async fn meant<A: IdPart + Copy>(
        &mut self,
        tapped: Tapped,
        (action, argument): (Action<TournamentId, A>, A),
        fits: impl Fn(&Self, &Tournament) -> bool,
    ) -> Outcome<Tournament> {
        if let Some(id) = tapped {
            return self.tournament(id).await;
        }
        let (mut fitting, others): (Vec<_>, Vec<_>) = self.nearby().await?.into_iter().partition(|it| fits(self, it));
        fitting.truncate(fitting.iter().filter(|it| it.is_open()).count().max(1));
        if fitting.len() > 1 {
            return Err(Rejection::Refused(Box::new(questions::which(&fitting, action, argument, self.language()))));
        }
        fitting.into_iter().chain(others).next().ok_or_else(|| refusal!(self, "no-tournament"))
    }

    /// The open ones come first.
    async fn nearby(&mut self) -> Outcome<Vec<Tournament>> {
        let (server, caller, db) = (self.request.server, self.request.caller.id, &mut self.tx.db);
        let mut found = Vec::new();
        for channel in [self.request.channel].into_iter().chain(self.request.parent) {
            found.extend(db.open_tournaments(channel).await?);
            found.extend(db.last_tournaments(server, channel).await?);
        }
        if found.is_empty() {
            found = db.tournaments_of(caller, Some(server)).await?;
        }
        found.sort_by_key(|found| !found.is_open());
        Ok(found)
    }

    pub(super) fn require_open(&self, tournament: &Tournament) -> Outcome<()> {
        if tournament.is_open() { Ok(()) } else { Err(refusal!(self, "tournament-closed")) }
    }

    /// Where the games of a tournament in this channel can be played.
    pub(super) fn venue(&self) -> Venue {
        match self.request.parent {
            Some(_) => Venue::OneThread,
            None if self.missing_for_threads().is_some() => Venue::Channel,
            None => Venue::Threads,
        }
    }

    /// Saves a tournament and answers with its message.
    pub(super) async fn show_tournament(&mut self, mut tournament: Tournament) -> Outcome {
        self.tx.save_tournament(&mut tournament).await?;
        let id = BoardId::Tournament(tournament.id);

        Ok(Reply::Board(Box::new(view::board(&tournament, self.tx.db.delivery(id).await?, self.tx.now))))
    }

    /// The same, but a tapped private message becomes `done`, and the tournament's is updated where it is.
    pub(super) async fn show_tournament_or(&mut self, mut tournament: Tournament, done: String) -> Outcome {
        if !self.is_private_tap() {
            return self.show_tournament(tournament).await;
        }
        self.tx.save_tournament(&mut tournament).await?;
        Ok(Reply::Update(note(done)))
    }
}
