//! Gathering players, and closing a table that never began.

use super::{Cancellation, MoveLog, Participant, Player, PublicTable, Seed, Stage, Table, Terms, Timer, Warning};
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
    /// Whether somebody chose the pace explicitly. If so, it also applies to a game against computers.
    pub pace_is_chosen: bool,
    pub host: MemberId,
    pub participants: Vec<Participant>,
    pub seed: Seed,
    pub rematch_of: Option<TableId>,
    pub tournament: Option<TournamentId>,
}

impl NewTable {
    /// Opens the lobby, once the store has given the table an id.
    pub fn open(self, id: TableId, now: Now) -> (Table, Events) {
        let Self { place, language, terms, pace_is_chosen, host, participants, seed, rematch_of, tournament } = self;
        let public = PublicTable {
            id,
            place,
            language,
            terms,
            policy: Policy::choose(place, tournament, &participants),
            stage: Stage::Lobby { host, timer: Timer::default() },
            participants,
            commitment: seed.commitment(),
            revealed_seed: None,
            moves: MoveLog::default(),
            assisted: false,
            undone: 0,
            unrated_by: None,
            pace_is_chosen,
            rematch_of,
            tournament,
            updated_at: now.wall,
        };
        let mut table = Table { public, seed, hand: None, queued_moves: Vec::new() };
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
        if let Some(index) = self.participants.iter().rposition(|participant| participant.player == player) {
            self.participants.remove(index);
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
        let host = self.stage.host();
        let is_invitation = self.is_invitation();

        let mut asks_anew = false;
        for participant in
            self.participants.iter_mut().filter(|participant| participant.id().is_some() && participant.id() != host)
        {
            asks_anew |= participant.ready;
            // In an open lobby, a member keeps their seat until they answer.
            participant.ready = false;
            participant.is_seated = !is_invitation;
        }

        self.terms = terms;
        self.restart_clock(now);
        asks_anew.then_some(Event::Invited).into()
    }

    /// Moves the table to another place. The mover's time restarts, because the players have yet to find it.
    pub fn move_to(&mut self, place: Place, now: Now) -> Events {
        self.place = place;
        self.set_locked(false, now);
        self.restart_clock(now);
        Event::Summoned.into()
    }

    pub(super) fn close(&mut self, stage: Stage, audience: Audience) -> Events {
        self.stage = stage;
        for participant in &mut self.participants {
            participant.is_seated = false;
            participant.offer = None;
        }
        Event::Ended(audience).into()
    }
}

impl PublicTable {
    /// Returns whether this is a lobby that waits for particular members: a challenge or a rematch.
    pub fn is_invitation(&self) -> bool {
        self.stage.is_lobby() && self.participants.iter().any(|participant| !participant.is_seated)
    }

    /// Returns whether this is a lobby that anybody may join.
    pub fn is_open_lobby(&self) -> bool {
        self.stage.is_lobby() && !self.is_invitation()
    }

    /// Returns whether this is a challenge: a lobby, for one member or for anybody, whose game begins as soon as it is
    /// accepted.
    pub fn is_challenge(&self) -> bool {
        self.stage.is_lobby() && self.begins_when_full()
    }

    /// Returns whether the table has left its lobby with only one member, who plays against computers.
    pub fn is_solo(&self) -> bool {
        !self.stage.is_lobby() && self.is_against_computers()
    }

    /// Returns whether this is an open lobby that nobody has joined or left for a while.
    pub fn has_waited(&self) -> bool {
        self.is_open_lobby() && self.stage.timer().is_some_and(|timer| timer.warned != Warning::None)
    }

    /// Returns whether this is an invitation that waits for `member`.
    pub fn invites(&self, member: MemberId) -> bool {
        self.stage.is_lobby() && self.participant(member).is_some_and(|participant| !participant.is_seated)
    }

    /// Returns whether the game is for a fixed number of players, and so begins as soon as they are all seated.
    pub fn begins_when_full(&self) -> bool {
        self.terms.kind.has_fixed_size()
    }

    pub fn is_full(&self) -> bool {
        self.participants.len() >= *self.terms.kind.players().end()
    }

    /// Returns whether a player may ask for a hint or take a move back.
    pub fn allows_assistance(&self) -> bool {
        self.policy.assistance && !self.is_rated()
    }

    /// Adds a player to a lobby.
    pub fn seat(&mut self, participant: Participant, now: Now) {
        self.participants.push(participant);
        self.restart_clock(now);
    }

    /// Records that a member agrees to the current terms.
    pub fn accept(&mut self, member: MemberId) {
        if let Some(participant) = self.participant_mut(member) {
            participant.ready = true;
            participant.is_seated = true;
        }
    }

    /// Returns the players of a rematch that `member` asks for, with the score so far.
    pub fn rematch_participants(&self, member: MemberId) -> Vec<Participant> {
        let again = |old: &Participant| {
            let series = old.series + u32::from(old.has_won() && !self.stage.is_void());
            let participant = Participant {
                series,
                wants_notifications: old.wants_notifications,
                ..Participant::new(old.player, &old.name)
            };
            if old.id().is_some_and(|id| id != member) { participant.invited() } else { participant }
        };
        self.participants.iter().map(again).collect()
    }
}
