//! Finding the tournament that a request means, and answering with its message.

use super::refusals::refuse;
use crate::base::delivery::BoardId;
use crate::base::ids::TournamentId;
use crate::base::reply::Reply;
use crate::base::words::say;
use crate::features::lobby::seating::missing_for_threads;
use crate::features::tournament::model::{Tournament, Venue};
use crate::features::tournament::queries;
use crate::features::tournament::rounds::save_tournament;
use crate::features::tournament::view::shortcuts::Shortcut;
use crate::features::tournament::view::{self, questions};
use crate::handler::{Cx, Outcome, Rejection};
use crate::ui::buttons::{Action, IdPart};
use crate::ui::note;

/// The tournament that a tapped button names. It is `None` for a command.
pub(super) type Tapped = Option<TournamentId>;

/// Loads a tournament, and refuses one that belongs to another server.
pub(super) async fn tournament(cx: &mut Cx, id: TournamentId) -> Outcome<Tournament> {
    let found = queries::tournament(&mut cx.tx.db, id).await?.filter(|found| found.place.server == cx.place().server);
    found.ok_or_else(|| no_tournament(cx))
}

/// Returns the tournament that a request means. A button names it. For a command, it is the nearby tournament that
/// `fits`, and if two open ones fit, the caller is asked to choose with buttons for `action`. If none fits, the
/// likeliest is returned, so that the handler can say what is wrong with it.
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
    fitting.into_iter().chain(others).next().ok_or_else(|| no_tournament(cx))
}

/// Returns the signup of this channel or of the channel that this thread is in, or else a tournament that is running there.
pub(super) async fn open_here(cx: &mut Cx) -> Outcome<Tournament> {
    let mut open = Vec::new();
    for channel in [cx.request.channel].into_iter().chain(cx.request.parent) {
        open.extend(queries::open_tournaments(&mut cx.tx.db, channel).await?);
    }
    open.into_iter().min_by_key(Tournament::is_running).ok_or_else(|| no_tournament(cx))
}

pub(super) fn no_tournament(cx: &Cx) -> Rejection {
    refuse(cx, say!(cx.language(), "no-tournament"), &[Shortcut::HowToHost])
}

/// Returns the tournaments that a command in this channel could mean, the open ones first.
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
    if tournament.is_open() {
        Ok(())
    } else {
        Err(refuse(
            cx,
            say!(cx.language(), "tournament-closed"),
            &[Shortcut::Look(tournament), Shortcut::AllTournaments],
        ))
    }
}

/// Returns where the games of a tournament in this channel can be played.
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

/// Saves a tournament and answers with its message. A tap on a private message is answered with `done` instead, and the
/// tournament's message is updated where it is.
pub(super) async fn show_tournament_or(cx: &mut Cx, mut tournament: Tournament, done: String) -> Outcome {
    if !cx.is_private_tap() {
        return show_tournament(cx, tournament).await;
    }
    save_tournament(&mut cx.tx, &mut tournament).await?;
    Ok(Reply::Update(note(done)))
}
