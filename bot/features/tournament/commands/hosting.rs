//! What a host or a moderator does: starting, inviting, removing, finishing and calling off.

use menagerie_rules::Departure;

use super::find_tournament::Tapped;
use super::find_tournament::{meant, require_open, show_tournament_or, venue};
use crate::base::ids::{MemberId, TournamentId};
use crate::base::reply::Reply;
use crate::base::request::{Nature, Role};
use crate::base::words::{key, say};
use crate::features::access;
use crate::features::access::checks::{require_may_invite, require_may_play_here, require_not_banned};
use crate::features::access::queries::Sanction;
use crate::features::delivery::consent::{self, Reason};
use crate::features::lobby::seating::require_can_post;
use crate::features::moderation::{history, model};
use crate::features::tournament::actions::{
    TOURNAMENT_CANCEL, TOURNAMENT_FINISH, TOURNAMENT_INVITE, TOURNAMENT_REMOVE, TOURNAMENT_START,
};
use crate::features::tournament::ending::{call_off, finish_early};
use crate::features::tournament::model::{Admission, Barred, CallOff, ENTRANTS, Guest, Phase, Tournament};
use crate::features::tournament::queries;
use crate::features::tournament::rounds::{seed, withdraw};
use crate::features::tournament::view::{notices, questions};
use crate::handler::options::MEMBER;
use crate::handler::{Cx, Outcome, Rejection, refusal};
use crate::ui::buttons::{Action, IdPart};
use crate::ui::{note, text};

/// Each invitation is a ping that its member has not asked for.
const MOST_GUESTS: usize = 2 * *ENTRANTS.end();

/// Manage Messages is held channel by channel, so it counts only in the tournament's own and its threads.
fn moderates(cx: &Cx, tournament: &Tournament) -> bool {
    let is_here = [Some(cx.request.channel), cx.request.parent].contains(&Some(tournament.place.channel));
    cx.request.role >= if is_here { Role::Moderator } else { Role::Admin }
}

/// The open tournament that is meant, if the caller is its host or a moderator.
async fn hosted<A: IdPart + Copy>(
    cx: &mut Cx,
    tapped: Tapped,
    pick: (Action<TournamentId, A>, A),
    fits: impl Fn(&Tournament) -> bool,
) -> Outcome<Tournament> {
    let tournament = meant(cx, tapped, pick, |_, it| it.is_open() && fits(it)).await?;
    require_open(cx, &tournament)?;
    require_not_banned(cx).await?;
    if tournament.host == Some(cx.caller()) || moderates(cx, &tournament) {
        return Ok(tournament);
    }
    Err(refusal!(cx, "tournament-host-only"))
}

/// A host who plays could otherwise remove a rival, stop while ahead, or void a game that they are losing.
/// A host who has withdrawn is still partial, since their results stand.
fn require_impartial(cx: &Cx, tournament: &Tournament) -> Outcome<()> {
    if tournament.is_running() && tournament.number_of(cx.caller()).is_some() && !moderates(cx, tournament) {
        return Err(refusal!(cx, "tournament-host-plays"));
    }
    Ok(())
}

/// Records an action for the admins if the caller is a moderator here.
async fn record_if_moderator(
    cx: &mut Cx,
    tournament: &Tournament,
    action: model::Action,
    member: Option<MemberId>,
) -> Outcome<()> {
    if !moderates(cx, tournament) {
        return Ok(());
    }
    history::record(cx, action, model::Target::Member(member)).await
}

pub(super) async fn start(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let mut tournament = hosted(cx, tapped, (TOURNAMENT_START, ()), Tournament::is_gathering).await?;
    if !tournament.is_gathering() {
        return Err(refusal!(cx, "tournament-started"));
    }
    // Whoever starts it is there.
    if let Some(own) = tournament.number_of(cx.caller()) {
        tournament.entrants[own].ready = true;
    }
    let (entered, least) = (tournament.starters().count(), *ENTRANTS.start());
    if entered < least {
        let is_checking_in = matches!(tournament.phase, Phase::CheckIn { .. });
        let key = if is_checking_in { key!("tournament-too-few-checked-in") } else { key!("tournament-too-few") };
        return Err(refusal!(cx, key, entered, least));
    }
    require_can_post(cx)?;
    // Permissions are known only for the channel that a request comes from.
    if cx.request.channel == tournament.place.channel {
        let server = cx.server().await?;
        require_may_play_here(cx, &server).await?;
        tournament.venue = venue(cx);
    }
    seed(&mut cx.tx, &mut tournament).await?;
    show_tournament_or(cx, tournament, say!(cx.language(), "done")).await
}

pub(super) async fn add(cx: &mut Cx) -> Outcome {
    let member = cx.required(MEMBER)?;
    if member.nature != Nature::Person {
        return Err(refusal!(cx, "tournament-no-bots"));
    }
    invite(cx, None, member.id).await
}

/// Why an invitation would do nothing for `member`.
fn obstacle(tournament: &Tournament, member: MemberId) -> Option<Barred> {
    match tournament.admission_as(member, Some(Guest::Invited)) {
        Ok(Admission::CheckIn | Admission::Ready) => Some(Barred::AlreadyIn),
        admission => admission.err(),
    }
}

pub(super) async fn invite(cx: &mut Cx, tapped: Tapped, member: MemberId) -> Outcome {
    let mut tournament = hosted(cx, tapped, (TOURNAMENT_INVITE, member), |it| obstacle(it, member).is_none()).await?;
    let who = text::mention(member);
    match (obstacle(&tournament, member), tournament.guests.get(&member)) {
        (Some(Barred::AlreadyIn), _) => return Err(refusal!(cx, "tournament-invitee-in", who)),
        (Some(Barred::Out), _) => return Err(refusal!(cx, "tournament-invitee-out", who)),
        (Some(why), _) => return Err(Rejection::saying(questions::barred(why, cx.language()))),
        (None, Some(Guest::Invited | Guest::Declined)) => return Err(refusal!(cx, "tournament-invited-before", who)),
        (None, None) if tournament.guests.len() >= MOST_GUESTS => {
            return Err(refusal!(cx, "tournament-too-many-invited", most = MOST_GUESTS));
        }
        (None, Some(Guest::Removed) | None) => {}
    }
    require_may_invite(cx, member, &who).await?;
    access::queries::lift(&mut cx.tx.db, cx.request.server, member, Sanction::Removal(tournament.id)).await?;
    tournament.guests.insert(member, Guest::Invited);
    queries::save_tournament(&mut cx.tx.db, &tournament).await?;
    let invitation = notices::invitation(&tournament, &cx.request.caller.name, member);
    Ok(Reply::Public(consent::screened(&mut cx.tx, tournament.place, Reason::Invitation, invitation).await?))
}

pub(super) async fn remove_named(cx: &mut Cx) -> Outcome {
    ask_remove(cx, None, cx.required(MEMBER)?.id).await
}

/// The tournament from which the caller may remove `member`. One who has only withdrawn could still come back.
async fn holding(cx: &mut Cx, tapped: Tapped, member: MemberId) -> Outcome<Tournament> {
    let holds = |it: &Tournament| match it.guests.get(&member) {
        Some(Guest::Removed) => false,
        guest => guest == Some(&Guest::Invited) || it.number_of(member).is_some(),
    };
    let tournament = hosted(cx, tapped, (TOURNAMENT_REMOVE, member), holds).await?;
    require_impartial(cx, &tournament)?;
    if holds(&tournament) {
        Ok(tournament)
    } else {
        Err(refusal!(cx, "tournament-no-entrant", who = text::mention(member)))
    }
}

/// Before the start nothing is lost, so nothing is asked.
pub(super) async fn ask_remove(cx: &mut Cx, tapped: Tapped, member: MemberId) -> Outcome {
    let tournament = holding(cx, tapped, member).await?;
    if tournament.is_running() && tournament.expects(member) {
        return Ok(cx.private(questions::confirm_removal(&tournament, member, cx.language())));
    }
    remove(cx, tournament.id, member).await
}

pub(super) async fn remove(cx: &mut Cx, id: TournamentId, member: MemberId) -> Outcome {
    let mut tournament = holding(cx, Some(id), member).await?;
    withdraw(&mut cx.tx, &mut tournament, member, Departure::Removed).await?;
    record_if_moderator(cx, &tournament, model::Action::RemoveEntrant, Some(member)).await?;
    Ok(cx.private(note(say!(cx.language(), "tournament-removed", who = text::mention(member)))))
}

async fn finishable(cx: &mut Cx, tapped: Tapped) -> Outcome<Tournament> {
    let tournament = hosted(cx, tapped, (TOURNAMENT_FINISH, ()), Tournament::is_running).await?;
    require_impartial(cx, &tournament)?;
    if tournament.is_running() { Ok(tournament) } else { Err(refusal!(cx, "tournament-not-started")) }
}

pub(super) async fn ask_finish(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let tournament = finishable(cx, tapped).await?;
    Ok(cx.private(questions::confirm_finishing(&tournament, cx.language())))
}

pub(super) async fn finish(cx: &mut Cx, id: TournamentId) -> Outcome {
    let mut tournament = finishable(cx, Some(id)).await?;
    finish_early(&mut cx.tx, &mut tournament).await?;
    record_if_moderator(cx, &tournament, model::Action::FinishTournament, tournament.host).await?;
    Ok(cx.private(note(say!(cx.language(), "tournament-finished"))))
}

async fn cancellable(cx: &mut Cx, tapped: Tapped) -> Outcome<Tournament> {
    let tournament = hosted(cx, tapped, (TOURNAMENT_CANCEL, ()), |_| true).await?;
    require_impartial(cx, &tournament)?;
    Ok(tournament)
}

pub(super) async fn ask_cancel(cx: &mut Cx, tapped: Tapped) -> Outcome {
    let tournament = cancellable(cx, tapped).await?;
    Ok(cx.private(questions::confirm_cancellation(&tournament, cx.language())))
}

pub(super) async fn cancel(cx: &mut Cx, id: TournamentId) -> Outcome {
    let mut tournament = cancellable(cx, Some(id)).await?;
    call_off(&mut cx.tx, &mut tournament, CallOff::Cancelled).await?;
    record_if_moderator(cx, &tournament, model::Action::CancelTournament, tournament.host).await?;
    Ok(cx.private(note(say!(cx.language(), "tournament-cancelled"))))
}
