//! Gathering players, and closing a table that never began.

use super::{Cancellation, MoveLog, Player, Seed, Sitter, Stage, Table, Tabletop, Terms, Timer, Warning};
use super::{Event, Events, Policy};
use crate::base::delivery::Audience;
use crate::base::ids::{MemberId, TableId, TournamentId};
use crate::base::place::Place;
use crate::base::time::Now;
use crate::base::words::Language;

/// A table that is yet to be stored, and so has no id.
pub struct NewTable {
    pub place: Place,
    pub language: Language,
    pub terms: Terms,
    /// Whether somebody asked for the pace, so that it holds against computers too.
    pub pace_is_chosen: bool,
    pub host: MemberId,
    pub sitters: Vec<Sitter>,
    pub seed: Seed,
    pub rematch_of: Option<TableId>,
    pub tournament: Option<TournamentId>,
}

impl NewTable {
    /// Its lobby, once the store has given it an id.
    pub fn open(self, id: TableId, now: Now) -> (Table, Events) {
        let Self { place, language, terms, pace_is_chosen, host, sitters, seed, rematch_of, tournament } = self;
        let top = Tabletop {
            id,
            place,
            language,
            terms,
            policy: Policy::choose(place, tournament, &sitters),
            stage: Stage::Lobby { host, timer: Timer::default() },
            sitters,
            commitment: seed.commitment(),
            moves: MoveLog::default(),
            assisted: false,
            undone: 0,
            pace_is_chosen,
            rematch_of,
            tournament,
            updated_at: now.wall,
        };
        let mut table = Table { top, seed, hand: None };
        table.restart_clock(now);
        let events = table.is_invitation().then_some(Event::Invited).into();
        (table, events)
    }
}

impl Table {
    /// Closes a table that has not begun.
    pub fn cancel(&mut self, why: Cancellation) -> Events {
        self.hand = None;
        self.close(Stage::Cancelled { why, void: false }, self.all_seated())
    }

    /// Takes a player out of a lobby. The host's role passes to whoever joined next.
    pub fn unseat(&mut self, player: Player, now: Now) -> Events {
        if let Some(index) = self.sitters.iter().rposition(|sitter| sitter.player == player) {
            self.sitters.remove(index);
        }
        let heir = self.stage.host().filter(|&host| self.seats(host)).or(self.members().next());
        match (&mut self.stage, heir) {
            (Stage::Lobby { host, .. }, Some(heir)) => *host = heir,
            _ => return self.cancel(Cancellation::Deserted),
        }
        self.restart_clock(now);
        Events::NONE
    }

    /// Changes a lobby's terms, and asks every member but the host to agree again.
    pub fn change_terms(&mut self, terms: Terms, now: Now) -> Events {
        let (host, is_invitation) = (self.stage.host(), self.is_invitation());
        let mut asks_anew = false;
        for sitter in self.sitters.iter_mut().filter(|sitter| sitter.id().is_some() && sitter.id() != host) {
            asks_anew |= sitter.ready;
            // In an open lobby they keep their seat meanwhile.
            (sitter.ready, sitter.sitting) = (false, !is_invitation);
        }
        self.terms = terms;
        self.restart_clock(now);
        asks_anew.then_some(Event::Invited).into()
    }

    /// Moves the table to a place that its players have yet to find, so the mover's time starts again.
    pub fn rehouse(&mut self, place: Place, now: Now) -> Events {
        self.place = place;
        self.set_locked(false, now);
        self.restart_clock(now);
        Event::Summoned.into()
    }

    pub(super) fn close(&mut self, stage: Stage, told: Audience) -> Events {
        self.stage = stage;
        self.sitters.iter_mut().for_each(|sitter| (sitter.sitting, sitter.offer) = (false, None));
        Event::Ended(told).into()
    }
}

impl Tabletop {
    /// Whether this is a lobby that waits for particular members: a challenge or a rematch.
    pub fn is_invitation(&self) -> bool {
        self.stage.is_lobby() && self.sitters.iter().any(|sitter| !sitter.sitting)
    }

    /// Whether this is a lobby that anybody may join.
    pub fn is_open_lobby(&self) -> bool {
        self.stage.is_lobby() && !self.is_invitation()
    }

    /// Whether this is an offer of a game that begins as soon as it is taken, to one member or to anybody.
    pub fn is_challenge(&self) -> bool {
        self.stage.is_lobby() && self.begins_when_full()
    }

    /// Whether it has begun with one member and computers alone.
    pub fn is_solo(&self) -> bool {
        !self.stage.is_lobby() && self.is_against_computers()
    }

    /// Whether this is an open lobby that nobody has joined or left for a while.
    pub fn has_waited(&self) -> bool {
        self.is_open_lobby() && self.stage.timer().is_some_and(|timer| timer.warned != Warning::None)
    }

    /// Whether this is an invitation that waits for `member`.
    pub fn invites(&self, member: MemberId) -> bool {
        self.stage.is_lobby() && self.sitter(member).is_some_and(|sitter| !sitter.sitting)
    }

    /// Whether the game is for a fixed number, and so begins as soon as they are there.
    pub fn begins_when_full(&self) -> bool {
        self.terms.kind.has_fixed_size()
    }

    pub fn is_full(&self) -> bool {
        self.sitters.len() >= *self.terms.kind.players().end()
    }

    /// Whether the result is to change ratings.
    pub fn is_rated(&self) -> bool {
        self.terms.rated && !self.stage.is_void() && !self.has_computer()
    }

    /// Whether a player may ask for a hint or take a move back.
    pub fn allows_assistance(&self) -> bool {
        self.policy.assistance && !self.is_rated()
    }

    /// Adds a player to a lobby.
    pub fn seat(&mut self, sitter: Sitter, now: Now) {
        self.sitters.push(sitter);
        self.restart_clock(now);
    }

    /// Notes that a member agrees to play by the terms as they are.
    pub fn accept(&mut self, member: MemberId) {
        if let Some(sitter) = self.sitter_mut(member) {
            (sitter.ready, sitter.sitting) = (true, true);
        }
    }

    /// The players of a rematch that `member` asks for, with the score so far.
    pub fn rematch_sitters(&self, member: MemberId) -> Vec<Sitter> {
        let again = |old: &Sitter| {
            let series = old.series + u32::from(old.has_won() && !self.stage.is_void());
            let sitter =
                Sitter { series, wants_notifications: old.wants_notifications, ..Sitter::new(old.player, &old.name) };
            if old.id().is_some_and(|id| id != member) { sitter.invited() } else { sitter }
        };
        self.sitters.iter().map(again).collect()
    }
}
