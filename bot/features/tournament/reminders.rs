//! The pings of a signup: its reminder, its role, a new start time and the call to check in.
//!
//! These functions note in the tournament's plan what they have sent, so the caller must save the tournament.

use super::model::Tournament;
use super::publish::tell;
use super::queries;
use super::view::notices;
use crate::base::ids::{MemberId, RoleId};
use crate::base::reply::Screen;
use crate::features::delivery::consent;
use crate::handler::{Fault, Transaction};

/// Sends a signup's one reminder, to last time's players and to its role.
pub async fn remind(tx: &mut Transaction, signup: &mut Tournament) -> Result<(), Fault> {
    signup.plan.pings.has_reminded = true;
    let members = members_to_remind(tx, signup).await?;
    post_reminder(tx, signup, members).await
}

/// Pings the role that a moderator has just named. On a later night of a series, the role waits for the reminder.
pub async fn ping_new_role(tx: &mut Transaction, signup: &mut Tournament) -> Result<(), Fault> {
    if signup.first_night.is_some() && signup.reminder_at().is_some() {
        return Ok(());
    }
    post_reminder(tx, signup, Vec::new()).await
}

async fn post_reminder(tx: &mut Transaction, signup: &mut Tournament, members: Vec<MemberId>) -> Result<(), Fault> {
    let role = claim_role_ping(tx, signup).await?;
    if members.is_empty() && role.is_none() {
        return Ok(());
    }
    signup.plan.pings.last_reminder = Some(tx.now.wall);
    tx.post(signup.place, notices::reminder(signup, members, role)).await
}

/// Returns the signup's role if it may be pinged now, and counts that ping.
async fn claim_role_ping(tx: &mut Transaction, signup: &mut Tournament) -> Result<Option<RoleId>, Fault> {
    let Some(role) = signup.role_to_ping() else { return Ok(None) };
    let may_ping = consent::charge_for_role(tx, role).await?;
    signup.plan.pings.has_pinged_role = may_ping;
    Ok(may_ping.then_some(role))
}

/// Returns last time's players who accept a reminder. It leaves out those who have entered, been invited or been removed.
async fn members_to_remind(tx: &mut Transaction, signup: &Tournament) -> Result<Vec<MemberId>, Fault> {
    let Some(series) = signup.first_night else { return Ok(Vec::new()) };
    let Some(last_night) = queries::last_night(&mut tx.db, series).await? else { return Ok(Vec::new()) };
    let mut members = Vec::new();
    for member in last_night.players() {
        let knows_already = signup.lists(member) || signup.guests.contains_key(&member);
        if !knows_already && queries::wants_reminders(&mut tx.db, signup.place.server, member).await? {
            members.push(member);
        }
    }
    consent::willing(tx, signup.place, signup.host, members).await
}

/// Tells the other entrants that `organiser` has moved the start.
pub async fn announce_new_time(tx: &mut Transaction, signup: &Tournament, organiser: MemberId) -> Result<(), Fault> {
    let entrants = signup.entrants.iter().filter_map(|entrant| entrant.player.id());
    let others: Vec<MemberId> = entrants.filter(|&member| member != organiser).collect();
    if others.is_empty() {
        return Ok(());
    }
    let members = consent::allowed_entrants(tx, signup.place, organiser, others).await?;
    tx.post(signup.place, notices::new_time(signup, members)).await
}

/// Calls the entrants to check in. Edits can reopen check-in again and again, so a repeated call costs the host's budget.
pub async fn call_to_check_in(tx: &mut Transaction, signup: &Tournament) -> Result<(), Fault> {
    let call = notices::check_in_call(signup);
    let Some(host) = signup.host.filter(|_| signup.plan.pings.has_closed_check_in) else {
        return tell(tx, signup, [call]).await;
    };
    let pings = consent::allowed_entrants(tx, signup.place, host, call.pings).await?;
    tx.post(signup.place, Screen { pings, ..call }).await
}
