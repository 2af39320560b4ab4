//! Taking a member who is being erased out of the open tournaments.

use menagerie_rules::Departure;

use super::ending::call_off;
use super::model::{CallOff, Tournament};
use super::queries;
use super::rounds::{save_tournament, withdraw};
use crate::base::ids::MemberId;
use crate::handler::{Fault, Transaction};
use crate::store::model::Job;

/// How many tournaments one step changes.
const TOURNAMENTS_PER_STEP: usize = 4;

/// Takes a member out of a few of the tournaments that they have entered or are hosting. Returns whether any may be
/// left.
pub async fn release_some(tx: &mut Transaction, member: MemberId) -> Result<bool, Fault> {
    let mut changed = 0;
    for mut tournament in queries::tournaments_of(&mut tx.db, member, None).await? {
        if tournament.strike(member, tx.now) {
            save_tournament(tx, &mut tournament).await?;
            // The job voids the tables that a new draw has left over.
            if tournament.is_running() {
                tx.add_job(Job::Tournament(tournament.id), 0).await?;
            }
        } else if tournament.lists(member) {
            withdraw(tx, &mut tournament, member, Departure::Resign).await?;
        } else {
            continue;
        }
        changed += 1;
        if changed == TOURNAMENTS_PER_STEP {
            return Ok(true);
        }
    }
    let signups = queries::signups_hosted_by(&mut tx.db, member, TOURNAMENTS_PER_STEP).await?;
    let may_be_more = signups.len() == TOURNAMENTS_PER_STEP;
    for signup in signups {
        replace_host(tx, signup).await?;
    }
    Ok(may_be_more)
}

/// Hands a signup to its first entrant, or calls it off if it has none.
async fn replace_host(tx: &mut Transaction, mut signup: Tournament) -> Result<(), Fault> {
    let Some(heir) = signup.entrants.iter().find_map(|entrant| entrant.player.id()) else {
        return call_off(tx, &mut signup, CallOff::Cancelled).await;
    };
    // A moderator's tournament awards the champion role, so it stays with the moderators.
    signup.host = Some(heir).filter(|_| !signup.plan.by_moderator);
    queries::set_host(&mut tx.db, signup.id, signup.host).await?;
    save_tournament(tx, &mut signup).await
}
