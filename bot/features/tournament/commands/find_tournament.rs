//! Finding the tournament that a request means, and answering with its message.

use crate::base::delivery::BoardId;
use crate::base::ids::TournamentId;
use crate::base::reply::Reply;
use crate::features::lobby::seating::missing_for_threads;
use crate::features::tournament::model::{Tournament, Venue};
use crate::features::tournament::queries;
use crate::features::tournament::rounds::save_tournament;
use crate::features::tournament::view::{self, questions};
use crate::handler::{Cx, Outcome, Rejection, refusal};
use crate::ui::buttons::{Action, IdPart};
use crate::ui::note;

/// The tournament of a tapped button. A command names none.
pub(super) type Tapped = Option<TournamentId>;

/// A tournament of this server.
pub(super) async fn tournament(cx: &mut Cx, id: TournamentId) -> Outcome<Tournament> {
    let found = queries::tournament(&mut cx.tx.db, id).await?.filter(|found| found.place.server == cx.place().server);
    found.ok_or_else(|| refusal!(cx, "no-tournament"))
}

/// The tapped tournament, or else the one that a command `fits`: an open one here, or the last to have ended here,
/// or one that the caller has entered. Of two open ones the caller is asked to pick, with the buttons of `action`.
/// If none fits, it is the likeliest, of which the handler can say what is wrong.
pub(super) async fn meant<A: IdPart + Copy>(
    cx: &mut Cx,
    tapped: Tapped,
    (action, argument): (Action<TournamentId, A>, A),
    fits: impl Fn(&Cx, &Tournament) -> bool,
) -> Outcome<Tournament> {
    if let Some(id) = tapped {
        return tournament(cx, id).await;
    }
    let (mut fitting, others): (Vec<_>, Vec<_>) = nearby(cx).await?.into_iter().partition(|it| fits(cx, it));
    fitting.truncate(fitting.iter().filter(|it| it.is_open()).count().max(1));
    if fitting.len() > 1 {
        return Err(Rejection::Refused(Box::new(questions::which(&fitting, action, argument, cx.language()))));
    }
    fitting.into_iter().chain(others).next().ok_or_else(|| refusal!(cx, "no-tournament"))
}

/// The open ones come first.
async fn nearby(cx: &mut Cx) -> Outcome<Vec<Tournament>> {
    let (server, caller, db) = (cx.request.server, cx.request.caller.id, &mut cx.tx.db);
    let mut found = Vec::new();
    for channel in [cx.request.channel].into_iter().chain(cx.request.parent) {
        found.extend(queries::open_tournaments(db, channel).await?);
        found.extend(queries::last_tournaments(db, server, channel).await?);
    }
    if found.is_empty() {
        found = queries::tournaments_of(db, caller, Some(server)).await?;
    }
    found.sort_by_key(|found| !found.is_open());
    Ok(found)
}

pub(super) fn require_open(cx: &Cx, tournament: &Tournament) -> Outcome<()> {
    if tournament.is_open() { Ok(()) } else { Err(refusal!(cx, "tournament-closed")) }
}

/// Where the games of a tournament in this channel can be played.
pub(super) fn venue(cx: &Cx) -> Venue {
    match cx.request.parent {
        Some(_) => Venue::OneThread,
        None if missing_for_threads(cx).is_some() => Venue::Channel,
        None => Venue::Threads,
    }
}

/// Saves a tournament and answers with its message.
pub(super) async fn show_tournament(cx: &mut Cx, mut tournament: Tournament) -> Outcome {
    save_tournament(&mut cx.tx, &mut tournament).await?;
    let id = BoardId::Tournament(tournament.id);

    Ok(Reply::Board(Box::new(view::board(&tournament, cx.tx.db.delivery(id).await?, cx.tx.now))))
}

/// The same, but a tapped private message becomes `done`, and the tournament's is updated where it is.
pub(super) async fn show_tournament_or(cx: &mut Cx, mut tournament: Tournament, done: String) -> Outcome {
    if !cx.is_private_tap() {
        return show_tournament(cx, tournament).await;
    }
    save_tournament(&mut cx.tx, &mut tournament).await?;
    Ok(Reply::Update(note(done)))
}
