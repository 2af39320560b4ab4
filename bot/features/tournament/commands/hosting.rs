//! What a host or a moderator does: starting, inviting, removing, finishing and calling off.

use menagerie_rules::Departure;

use super::find_tournament::Tapped;
use super::find_tournament::{meant, require_open, show_tournament_or, venue};
use super::refusals::{barred, refuse};
use crate::base::ids::{MemberId, TournamentId};
use crate::base::reply::Reply;
use crate::base::request::{AccountKind, Role};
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
use crate::features::tournament::model::{Admission, Barred, CallOff, ENTRANTS, Guest, Tournament};
use crate::features::tournament::queries;
use crate::features::tournament::rounds::{seed, withdraw};
use crate::features::tournament::view::shortcuts::Shortcut;
use crate::features::tournament::view::{notices, questions};
use crate::handler::options::MEMBER;
use crate::handler::{Cx, Outcome};
use crate::ui::buttons::{Action, IdPart};
use crate::ui::{note, text};

/// A tournament's invitations are limited, because each is a ping that the member has not asked for.
const MOST_GUESTS: usize = 2 * *ENTRANTS.end();

/// Whether the caller moderates this tournament. Manage Messages is granted channel by channel, so it counts only in
/// the tournament's channel and its threads.
fn moderates(cx: &Cx, tournament: &Tournament) -> bool {
    let is_here = [Some(cx.request.channel), cx.request.parent].contains(&Some(tournament.place.channel));
    cx.request.role >= if is_here { Role::Moderator } else { Role::Admin }
}

/// Returns the open tournament that the request means, if the caller is its host or a moderator.
async fn hosted<A: IdPart + Copy>(
    cx: &mut Cx,
    tapped: Tapped,
    pick: (Action<TournamentId, A>, A),
    fits: impl Fn(&Tournament) -> bool,
) -> Outcome<Tournament> {
    let tournament = meant(cx, tapped, pick, |_, it| it.is_open() && fits(it)).await?;
    require_open(cx, &tournament)?;
    require_host(cx, &tournament).await?;
    Ok(tournament)
}

pub(super) fn is_host_or_moderator(cx: &Cx, tournament: &Tournament) -> bool {
    tournament.host == Some(cx.caller()) || moderates(cx, tournament)
}

/// Refuses a caller who is banned, or is neither the host nor a moderator.
pub(super) async fn require_host(cx: &mut Cx, tournament: &Tournament) -> Outcome<()> {
    require_not_banned(cx).await?;
    if is_host_or_moderator(cx, tournament) {
        Ok(())
    } else {
        Err(refuse(cx, say!(cx.language(), "tournament-host-only"), &[Shortcut::Look(tournament)]))
    }
}

/// Refuses a host who plays in a running tournament. They could otherwise remove a rival, stop while ahead, or void a
/// game that they are losing. That includes a host who has withdrawn, because their results still count.
fn require_impartial(cx: &Cx, tournament: &Tournament) -> Outcome<()> {
    if tournament.is_running() && tournament.number_of(cx.caller()).is_some() && !moderates(cx, tournament) {
        return Err(refuse(
            cx,
            say!(cx.language(), "tournament-host-plays"),
            &[Shortcut::Look(tournament), Shortcut::Leave(tournament)],
        ));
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
        return Err(refuse(cx, say!(cx.language(), "tournament-started"), &[Shortcut::Look(&tournament)]));
    }
    // An entrant who starts the tournament counts as checked in.
    if let Some(own) = tournament.number_of(cx.caller()) {
        tournament.entrants[own].ready = true;
    }
    let (entered, least) = (tournament.starters().count(), *ENTRANTS.start());
    if entered < least {
        let key = if tournament.is_checking_in() {
            key!("tournament-too-few-checked-in")
        } else {
            key!("tournament-too-few")
        };
        return Err(refuse(
            cx,
            say!(cx.language(), key, entered, least),
            &[Shortcut::Look(&tournament), Shortcut::HowToHost],
        ));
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
    if member.account_kind != AccountKind::Person {
        return Err(refuse(cx, say!(cx.language(), "tournament-no-bots"), &[Shortcut::HowToHost]));
    }
    invite(cx, None, member.id).await
}

/// Returns why `member` could not accept an invitation, if anything stands in the way.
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
        (Some(Barred::AlreadyIn), _) => {
            return Err(refuse(cx, say!(cx.language(), "tournament-invitee-in", who), &[Shortcut::Look(&tournament)]));
        }
        (Some(Barred::Out), _) => {
            return Err(refuse(cx, say!(cx.language(), "tournament-invitee-out", who), &[Shortcut::Look(&tournament)]));
        }
        (Some(why), _) => return Err(barred(cx, &tournament, why)),
        (None, Some(Guest::Invited | Guest::Declined)) => {
            return Err(refuse(
                cx,
                say!(cx.language(), "tournament-invited-before", who),
                &[Shortcut::Look(&tournament)],
            ));
        }
        (None, None) if tournament.guests.len() >= MOST_GUESTS => {
            return Err(refuse(
                cx,
                say!(cx.language(), "tournament-too-many-invited", most = MOST_GUESTS),
                &[Shortcut::Look(&tournament)],
            ));
        }
        (None, Some(Guest::Removed) | None) => {}
    }
    require_may_invite(cx, member, &who).await?;
    access::queries::lift(&mut cx.tx.db, cx.request.server, member, Sanction::Removal(tournament.id)).await?;
    tournament.guests.insert(member, Guest::Invited);
    queries::save_tournament(&mut cx.tx.db, &tournament).await?;
    let invitation = notices::invitation(&tournament, &cx.request.caller.name, member);
    Ok(Reply::Public(consent::with_allowed_pings(&mut cx.tx, tournament.place, Reason::Invitation, invitation).await?))
}

pub(super) async fn remove_named(cx: &mut Cx) -> Outcome {
    ask_remove(cx, None, cx.required(MEMBER)?.id).await
}

/// Returns the tournament from which the caller may remove `member`. A member who has withdrawn can be removed too,
/// because they could otherwise come back.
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
        Err(refuse(
            cx,
            say!(cx.language(), "tournament-no-entrant", who = text::mention(member)),
            &[Shortcut::Look(&tournament)],
        ))
    }
}

/// Removes a member, and asks first if that could cost them a game.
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
    if tournament.is_running() {
        Ok(tournament)
    } else {
        Err(refuse(
            cx,
            say!(cx.language(), "tournament-not-started"),
            &[Shortcut::Look(&tournament), Shortcut::CallOff(&tournament)],
        ))
    }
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
