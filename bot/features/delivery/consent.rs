//! Decides whether a ping may be sent, from its receiver's preferences and blocks and from its sender's rate limit.

use std::time::Duration;

use super::queries;
use crate::base::ids::{MemberId, RoleId};
use crate::base::place::Place;
use crate::base::reply::Screen;
use crate::base::time::{HOUR, MINUTE};
use crate::features::access;
use crate::features::access::queries::Sanction;
use crate::handler::{Fault, Transaction};

/// The most pings that one member can cause another within [`BUDGET_WINDOW`].
const MOST_TO_ONE_MEMBER: usize = 3;
pub const BUDGET_WINDOW: Duration = HOUR;

/// The most members whom one member can have pinged within [`BURST_WINDOW`].
const MOST_MEMBERS: usize = 10;
const BURST_WINDOW: Duration = MINUTE.saturating_mul(10);

/// The reason for a ping.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// The caller challenges or invites the receiver, who can refuse such pings by turning challenges off.
    Invitation,
    /// The caller has done something else that could be repeated at will, such as changing a lobby's terms.
    Request,
    /// A game or a tournament that the receiver takes part in has news for them.
    News,
}

impl Reason {
    /// Returns whether such a ping is sent to a member with the given notification preference.
    pub fn reaches(self, wants_notifications: bool) -> bool {
        wants_notifications || self == Self::Invitation
    }
}

/// Returns those of `members` who may be pinged, and charges the caller's budget for each.
pub async fn allowed(
    tx: &mut Transaction,
    place: Place,
    reason: Reason,
    members: Vec<MemberId>,
) -> Result<Vec<MemberId>, Fault> {
    let muted = queries::muted(&mut tx.db, place.server, &members).await?;
    let sender = tx.actor.filter(|_| reason != Reason::News);
    let mut allowed = Vec::new();
    for member in members.into_iter().filter(|member| reason.reaches(!muted.contains(member))) {
        let may_send = match sender {
            Some(sender) => charge(tx, sender, member).await?,
            None => true,
        };
        allowed.extend(may_send.then_some(member));
    }
    Ok(allowed)
}

/// Removes the pings that may not be sent from a message. The message's text still names those members.
pub async fn with_allowed_pings(
    tx: &mut Transaction,
    place: Place,
    reason: Reason,
    screen: Screen,
) -> Result<Screen, Fault> {
    Ok(Screen { pings: allowed(tx, place, reason, screen.pings).await?, ..screen })
}

/// Returns those of `members` who accept a ping on behalf of `sender`. They want notifications, are not banned, and have
/// not blocked the sender.
pub async fn willing(
    tx: &mut Transaction,
    place: Place,
    sender: Option<MemberId>,
    members: Vec<MemberId>,
) -> Result<Vec<MemberId>, Fault> {
    let mut willing = Vec::new();
    for member in allowed(tx, place, Reason::News, members).await? {
        if let Some(server) = place.server
            && access::queries::has_sanction(&mut tx.db, server, member, Sanction::Ban).await?
        {
            continue;
        }
        if let Some(sender) = sender
            && access::queries::has_blocked(&mut tx.db, member, sender).await?
        {
            continue;
        }
        willing.push(member);
    }
    Ok(willing)
}

/// Returns those of a tournament's `entrants` whom `sender` may have pinged, and charges the sender's budget for each.
///
/// The entrants chose to join, so [`MOST_MEMBERS`] does not limit how many of them are told.
pub async fn allowed_entrants(
    tx: &mut Transaction,
    place: Place,
    sender: MemberId,
    entrants: Vec<MemberId>,
) -> Result<Vec<MemberId>, Fault> {
    let now = tx.now.wall;
    let mut allowed = Vec::new();
    for entrant in willing(tx, place, Some(sender), entrants).await? {
        if entrant != sender {
            let spent = queries::spent(&mut tx.db, sender, entrant, now - BUDGET_WINDOW, now).await?;
            if spent.to_receiver >= MOST_TO_ONE_MEMBER {
                continue;
            }
            queries::note_ping(&mut tx.db, sender, entrant, now).await?;
        }
        allowed.push(entrant);
    }
    Ok(allowed)
}

/// Counts a ping of `role`, and returns false if the role has had one in the last [`BUDGET_WINDOW`], from anybody.
pub async fn charge_for_role(tx: &mut Transaction, role: RoleId) -> Result<bool, Fault> {
    // Discord never gives a role and a member the same id, so the role can have a budget like a member's.
    charge_for_group(tx, MemberId(role.0)).await
}

/// Charges `sender` for an action that pings a whole group. Returns false if they have already taken such an action
/// within [`BUDGET_WINDOW`]. The action is stored as a ping from the sender to themselves.
pub async fn charge_for_group(tx: &mut Transaction, sender: MemberId) -> Result<bool, Fault> {
    let now = tx.now.wall;
    let is_first = queries::spent(&mut tx.db, sender, sender, now - BUDGET_WINDOW, now).await?.to_receiver == 0;
    if is_first {
        queries::note_ping(&mut tx.db, sender, sender, now).await?;
    }
    Ok(is_first)
}

/// Charges `sender` for one ping, and returns false if they may not send it.
async fn charge(tx: &mut Transaction, sender: MemberId, receiver: MemberId) -> Result<bool, Fault> {
    let now = tx.now.wall;
    let spent = queries::spent(&mut tx.db, sender, receiver, now - BUDGET_WINDOW, now - BURST_WINDOW).await?;
    let may_send = spent.to_receiver < MOST_TO_ONE_MEMBER
        && spent.other_receivers < MOST_MEMBERS
        && !access::queries::has_blocked(&mut tx.db, receiver, sender).await?;
    if may_send {
        queries::note_ping(&mut tx.db, sender, receiver, now).await?;
    }
    Ok(may_send)
}
