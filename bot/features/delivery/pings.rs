//! Chooses the ping that a change to a table calls for, and its recipients.

use std::time::Duration;

use menagerie_rules::Seat;

use super::consent::Reason;
use crate::base::delivery::{Audience, News, Ping, PingChange};
use crate::base::ids::MemberId;
use crate::base::time::Now;
use crate::handler::TableChange;
use crate::table::{Event, Pace, Participant, PublicTable};

/// A player who moved within this time is assumed to be watching the board.
const STILL_WATCHING: Duration = Duration::from_secs(120);

/// The delay of a turn's ping when the player is assumed to be watching.
const TURN_PING_DELAY: Duration = Duration::from_secs(110);
const LIVE_TURN_PING_DELAY: Duration = Duration::from_secs(30);

/// Returns the members whom `ping` notifies.
pub fn recipients(table: &PublicTable, ping: Ping) -> Vec<MemberId> {
    let willing = |player: &Participant| player.id().filter(|_| Reason::News.reaches(player.wants_notifications));
    let among = |audience: Audience| {
        let players = table.participants.iter().enumerate();
        players.filter(move |&(joined, _)| audience.includes(joined)).map(|(_, participant)| participant)
    };
    match ping {
        Ping::Deferred => Vec::new(),
        Ping::AllPlayers => table.participants.iter().filter(|player| player.is_seated).filter_map(willing).collect(),
        // The `consent` module has already filtered this audience.
        Ping::Invitation(audience) => {
            among(audience).filter_map(Participant::id).filter(|&member| table.awaits(member)).collect()
        }
        Ping::SharedTurn(audience) => among(audience).filter(|player| !player.ready).filter_map(willing).collect(),
        // A player who is away is told when they are back.
        Ping::Turn | Ping::MentionOnly | Ping::DeferredDue | Ping::Reminder | Ping::QueuedMoveFailed => {
            table.awaited().filter(|_| !table.stage.stop_reasons().away).filter_map(willing).collect()
        }
        Ping::News(_, audience) => among(audience).filter_map(willing).collect(),
    }
}

/// Chooses what becomes of the table's ping. The last of the events that calls for a change decides.
///
/// A player who is watching the board is not pinged at once. If it is their turn, this sets a timer on the table, and
/// they are pinged only if they have not moved by then.
pub fn choose(table: &mut PublicTable, change: &TableChange, now: Now) -> PingChange {
    let is_for_mover = |change: PingChange| matches!(change, PingChange::Set(ping) if !matches!(ping, Ping::News(..)));
    if change.events.iter().map(ping_for).any(is_for_mover) {
        table.stage.timer_mut().into_iter().for_each(|timer| timer.nudge_at = None);
    }
    let latest = change.events.iter().map(ping_for).rfind(|&ping| ping != PingChange::Keep);
    match latest.unwrap_or_default() {
        PingChange::Set(ping) => PingChange::Set(skip_watching_players(table, ping, change, now)),
        other => other,
    }
}

fn ping_for(event: Event) -> PingChange {
    let ping = match event {
        Event::Invited => Ping::Invitation(Audience::EVERYBODY),
        Event::Summoned => Ping::AllPlayers,
        Event::TurnBegan => Ping::Turn,
        Event::QueuedMoveFailed => Ping::QueuedMoveFailed,
        Event::TurnIdle => Ping::DeferredDue,
        Event::TurnEnding => Ping::Reminder,
        Event::Offered(audience) => Ping::News(News::Offered, audience),
        Event::Declined(audience) => Ping::News(News::Declined, audience),
        Event::Ended(audience) => Ping::News(News::Closed, audience),
        Event::Abandoned(audience) => Ping::News(News::Abandoned, audience),
        Event::Paused => return PingChange::Clear,
        Event::ThreadRequested
        | Event::PlaceSettled
        | Event::BecameUnreachable
        | Event::Began
        | Event::Moved
        | Event::PlayerOut(_)
        | Event::Voided => return PingChange::Keep,
    };
    PingChange::Set(ping)
}

fn skip_watching_players(table: &mut PublicTable, ping: Ping, change: &TableChange, now: Now) -> Ping {
    let is_actor = |participant: &Participant| change.actor.is_some() && participant.id() == change.actor;
    let is_watching =
        |next: &Participant| is_actor(next) || has_just_moved(table, next, now) || has_just_begun(table, next, now);
    match ping {
        Ping::Turn if table.awaited().all(is_watching) => {
            if change.reposts_board && last_member_to_move(table).is_some() {
                return Ping::MentionOnly;
            }
            let wait = if table.terms.pace == Pace::Live { LIVE_TURN_PING_DELAY } else { TURN_PING_DELAY };
            let nudge_at = (!recipients(table, Ping::Turn).is_empty()).then_some(now.play + wait);
            table.stage.timer_mut().into_iter().for_each(|timer| timer.nudge_at = nudge_at);
            Ping::Deferred
        }
        Ping::Turn if table.awaited().any(is_actor) => Ping::SharedTurn(table.audience(|player| !is_actor(player))),
        Ping::News(news, audience) => {
            let ends_in_move = table.moves.iter().next_back().is_some_and(|last| last.seat.is_some());
            let is_ended_by_computer = news == News::Closed && change.actor.is_none() && ends_in_move;
            let onlookers =
                table.audience(|it| is_actor(it) || is_ended_by_computer && awaits_computers(table, it, now));
            Ping::News(news, audience.without(onlookers))
        }
        _ => ping,
    }
}

fn has_just_moved(table: &PublicTable, participant: &Participant, now: Now) -> bool {
    let last = table.moves.iter().rfind(|played| played.seat.is_some() && played.seat == participant.seat);
    last.is_some_and(|last| now.wall.since(last.at) <= STILL_WATCHING)
}

/// Returns whether this player is the host of a game that has just begun, and only computers have moved in it.
fn has_just_begun(table: &PublicTable, participant: &Participant, now: Now) -> bool {
    let is_host = participant.id().is_some() && participant.id() == table.members().next();
    let is_fresh = table.moves.iter().next().is_some_and(|first| now.wall.since(first.at) <= STILL_WATCHING);
    is_host && is_fresh && last_member_to_move(table).is_none()
}

/// Returns whether this player has just moved, and only computers have moved since.
fn awaits_computers(table: &PublicTable, participant: &Participant, now: Now) -> bool {
    last_member_to_move(table) == participant.seat && has_just_moved(table, participant, now)
}

fn last_member_to_move(table: &PublicTable) -> Option<Seat> {
    let is_members = |seat| table.participants.iter().any(|it| it.seat == Some(seat) && it.id().is_some());
    table.moves.iter().filter_map(|played| played.seat).rfind(|&seat| is_members(seat))
}
