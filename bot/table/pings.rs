//! Whom a change to a table notifies, and when.

use std::time::Duration;

use super::{Pace, Sitter, Table, Tabletop};
use crate::base::delivery::{Audience, News, Ping};
use crate::base::ids::MemberId;
use crate::base::time::Now;

/// Somebody who moved this lately is taken to be watching the board.
const STILL_WATCHING: Duration = Duration::from_secs(120);

/// How long the ping of somebody who is watching is put off, and the same at the `live` pace.
const PUT_OFF: Duration = Duration::from_secs(110);
const PUT_OFF_LIVE: Duration = Duration::from_secs(30);

/// Who caused a change, and how they are answered.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cause {
    pub actor: Option<MemberId>,
    /// Whether the board is about to be posted afresh, and so can mention somebody.
    pub posts_afresh: bool,
}

impl Tabletop {
    /// The members who fit.
    pub(super) fn audience(&self, fits: impl Fn(&Sitter) -> bool) -> Audience {
        let members = self.sitters.iter().enumerate().filter(|(_, sitter)| sitter.id().is_some() && fits(sitter));
        members.map(|(joined, _)| joined).collect()
    }

    /// The members who have a part in the table now.
    pub(super) fn all_seated(&self) -> Audience {
        self.audience(|sitter| sitter.sitting)
    }

    /// The members whom a ping is for.
    pub fn pinged(&self, ping: Ping) -> Vec<MemberId> {
        let willing = |sitter: &Sitter| sitter.id().filter(|_| sitter.wants_notifications);
        match ping {
            Ping::PutOff => Vec::new(),
            Ping::Gather => self.members().collect(),
            Ping::Invitation => self.awaited().filter_map(Sitter::id).collect(),
            // Whoever is away is told when they are back.
            Ping::Turn | Ping::Nearby | Ping::Belated | Ping::Reminder if self.stage.holds().away => Vec::new(),
            Ping::Turn | Ping::Nearby | Ping::Belated | Ping::Reminder => self.awaited().filter_map(willing).collect(),
            Ping::News(_, audience) => {
                let told = self.sitters.iter().enumerate().filter(|&(joined, _)| audience.includes(joined));
                told.filter_map(|(_, sitter)| willing(sitter)).collect()
            }
        }
    }

    fn has_moved_lately(&self, sitter: &Sitter, now: Now) -> bool {
        let last = self.moves.iter().rfind(|played| played.seat.is_some() && played.seat == sitter.seat);
        last.is_some_and(|last| now.wall.since(last.at) <= STILL_WATCHING)
    }

    /// Whether only computers have moved since this player did, and just now.
    fn awaits_computers(&self, sitter: &Sitter, now: Now) -> bool {
        let by_member = |seat| self.sitters.iter().any(|it| it.seat == Some(seat) && it.id().is_some());
        let last = self.moves.iter().filter_map(|played| played.seat).rfind(|&seat| by_member(seat));
        last == sitter.seat && self.has_moved_lately(sitter, now)
    }
}

impl Table {
    /// Replaces the notification that goes out with the change being made.
    pub fn set_ping(&mut self, ping: Option<Ping>) {
        self.for_delivery.ping = Some(ping);
        let is_for_mover = ping.is_some_and(|ping| !matches!(ping, Ping::News(..)));
        if let Some(timer) = self.stage.timer_mut().filter(|_| is_for_mover) {
            timer.ping_at = None;
        }
    }

    /// Spares those who are looking at the board: they are not told what they saw, and their turn's ping is put off.
    pub fn spare_onlookers(&mut self, Cause { actor, posts_afresh }: Cause, now: Now) {
        let is_actor = |sitter: &Sitter| actor.is_some() && sitter.id() == actor;
        match self.for_delivery.ping.flatten() {
            Some(Ping::Turn) if self.awaited().all(|next| is_actor(next) || self.has_moved_lately(next, now)) => {
                self.set_ping(Some(if posts_afresh { Ping::Nearby } else { Ping::PutOff }));
                let wait = if self.terms.pace == Pace::Live { PUT_OFF_LIVE } else { PUT_OFF };
                let is_owed = !posts_afresh && !self.pinged(Ping::Turn).is_empty();
                self.stage.timer_mut().into_iter().for_each(|timer| timer.ping_at = is_owed.then_some(now.play + wait));
            }
            Some(Ping::News(news, audience)) => {
                let ends_in_move = self.moves.iter().next_back().is_some_and(|last| last.seat.is_some());
                let by_computer = news == News::Closed && actor.is_none() && ends_in_move;
                let saw = self.audience(|it| is_actor(it) || by_computer && self.awaits_computers(it, now));
                self.for_delivery.ping = Some(Some(Ping::News(news, audience.without(saw))));
            }
            _ => {}
        }
    }
}
