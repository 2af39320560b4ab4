//! What a member does for themselves: entering, checking in, coming back and leaving.

use menagerie_rules::Departure;

use super::find_tournament;
use super::find_tournament::Tapped;
use super::find_tournament::{meant, require_open, show_tournament_or};
use super::refusals::{barred, refuse};
use crate::base::ids::{MemberId, TournamentId};
use crate::base::reply::Reply;
use crate::base::words::say;
use crate::features::access;
use crate::features::access::checks::require_not_banned;
use crate::features::access::queries::Sanction;
use crate::features::delivery::consent;
use crate::features::lobby::seating::{caller_as_participant, register_member};
use crate::features::tournament::actions::{TOURNAMENT_JOIN, TOURNAMENT_LEAVE};
use crate::features::tournament::model::{Admission, Guest, Tournament};
use crate::features::tournament::rounds::save_tournament;
use crate::features::tournament::view::shortcuts::Shortcut;
use crate::features::tournament::view::{details, notices, questions};
use crate::features::tournament::{queries, rounds};
use crate::handler::{Cx, Outcome};
use crate::store::model::Job;
use crate::ui::{note, text};

/// Enters the caller, checks them in or brings them back, and returns the text that says so. It does not save the
/// tournament.
async fn admit(cx: &mut Cx, tournament: &mut Tournament) -> Outcome<String> {
    require_not_banned(cx).await?;
    let (server, caller, removal) = (cx.request.server, cx.caller(), Sanction::Removal(tournament.id));
    let was_removed = access::queries::has_sanction(&mut cx.tx.db, server, caller, removal).await?;
    // A new draw pings every entrant again, so a member who keeps causing one is treated as a latecomer.
    if tournament.admission(caller) == Ok(Admission::Redraw) && !consent::charge_for_group(&mut cx.tx, caller).await? {
        tournament.has_moves = true;
    }
    let admission =
        if was_removed { tournament.admission_as(caller, Some(Guest::Removed)) } else { tournament.admission(caller) };
    let admission = admission.map_err(|why| barred(cx, tournament, why))?;
    tournament.admit(caller_as_participant(cx).await?, admission, cx.tx.now);
    if admission == Admission::Redraw {
        cx.tx.add_job(Job::Tournament(tournament.id), 0).await?;
    }
    Ok(questions::admitted(tournament, admission, cx.language()))
}

async fn admit_privately(cx: &mut Cx, mut tournament: Tournament) -> Outcome {
    let done = admit(cx, &mut tournament).await?;
    save_tournament(&mut cx.tx, &mut tournament).await?;
    Ok(cx.private(note(done)))
}

pub(super) async fn join(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let mut tournament = meant(cx, tapped, (TOURNAMENT_JOIN, ()), |cx, it| it.admission(cx.caller()).is_ok()).await?;
    if !tournament.is_gathering() {
        return admit_privately(cx, tournament).await;
    }
    let done = admit(cx, &mut tournament).await?;
    show_tournament_or(cx, tournament, done).await
}

pub(super) async fn check_in(cx: &mut Cx, id: TournamentId) -> Outcome {
    let tournament = find_tournament::tournament(cx, id).await?;
    admit_privately(cx, tournament).await
}

pub(super) async fn ready(cx: &mut Cx, id: TournamentId) -> Outcome {
    let tournament = find_tournament::tournament(cx, id).await?;
    if tournament.is_open() && tournament.number_of(cx.caller()).is_none() {
        return Err(refuse(
            cx,
            say!(cx.language(), "tournament-entrants-only"),
            &[Shortcut::Join(&tournament), Shortcut::Look(&tournament)],
        ));
    }
    admit_privately(cx, tournament).await
}

async fn inviting(cx: &mut Cx, id: TournamentId, invitee: MemberId) -> Outcome<Tournament> {
    let tournament = find_tournament::tournament(cx, id).await?;
    if invitee != cx.caller() {
        return Err(refuse(
            cx,
            say!(cx.language(), "tournament-invitation-of-other", who = text::mention(invitee)),
            &[Shortcut::Join(&tournament)],
        ));
    }
    Ok(tournament)
}

pub(super) async fn accept(cx: &mut Cx, id: TournamentId, invitee: MemberId) -> Outcome {
    let mut tournament = inviting(cx, id, invitee).await?;
    admit(cx, &mut tournament).await?;
    save_tournament(&mut cx.tx, &mut tournament).await?;
    Ok(Reply::Update(notices::invitation_answered(&tournament, &cx.request.caller.name, true)))
}

pub(super) async fn decline(cx: &mut Cx, id: TournamentId, invitee: MemberId) -> Outcome {
    let mut tournament = inviting(cx, id, invitee).await?;
    if tournament.expects(invitee) {
        return Err(refuse(cx, say!(cx.language(), "tournament-accepted-already"), &[Shortcut::Leave(&tournament)]));
    }
    if let Some(guest @ Guest::Invited) = tournament.guests.get_mut(&invitee) {
        *guest = Guest::Declined;
        queries::save_tournament(&mut cx.tx.db, &tournament).await?;
    }
    Ok(Reply::Update(notices::invitation_answered(&tournament, &cx.request.caller.name, false)))
}

async fn entered(cx: &mut Cx, tapped: Tapped) -> Outcome<Tournament> {
    let tournament = meant(cx, tapped, (TOURNAMENT_LEAVE, ()), |cx, it| it.expects(cx.caller())).await?;
    require_open(cx, &tournament)?;
    if tournament.expects(cx.caller()) {
        Ok(tournament)
    } else {
        Err(refuse(cx, say!(cx.language(), "tournament-not-in"), &[Shortcut::Look(&tournament)]))
    }
}

pub(super) async fn leave(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let mut tournament = entered(cx, tapped).await?;
    if tournament.is_running() {
        return Ok(cx.private(questions::confirm_withdrawal(&tournament, cx.language())));
    }
    tournament.withdraw(cx.caller());
    show_tournament_or(cx, tournament, say!(cx.language(), "tournament-you-withdrew")).await
}

pub(super) async fn withdraw(cx: &mut Cx, id: TournamentId) -> Outcome {
    let (mut tournament, caller) = (entered(cx, Some(id)).await?, cx.caller());
    rounds::withdraw(&mut cx.tx, &mut tournament, caller, Departure::Resign).await?;
    Ok(cx.private(note(say!(cx.language(), "tournament-you-withdrew"))))
}

/// Leaves a tournament from one of its notices. The answer is private, so the notice stays as it is.
pub(super) async fn drop_out(cx: &mut Cx, id: TournamentId) -> Outcome {
    if entered(cx, Some(id)).await?.is_running() { leave(cx, Some(id)).await } else { withdraw(cx, id).await }
}

/// Turns the caller's reminders of this server's game nights on or off.
pub(super) async fn set_reminders(cx: &mut Cx, id: TournamentId, is_on: bool) -> Outcome {
    let tournament = find_tournament::tournament(cx, id).await?;
    let caller = cx.request.caller.clone();
    register_member(cx, &caller).await?;
    queries::set_reminders(&mut cx.tx.db, cx.request.server, caller.id, is_on).await?;
    Ok(cx.private(details::reminders_set(&tournament, is_on, cx.language())))
}
