//! Gathering players, and closing a table that never began.

use super::{Finish, Now, Ping, Player, Seed, Sitter, Stage, Table, Tabletop, Terms, Timer};
use crate::delivery::Shown;
use crate::ids::{ChannelId, MemberId, ServerId, TableId};
use crate::words::Language;

/// Why a table closed before it began. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Cancellation {
    Cancelled,
    Declined,
    Withdrawn,
    Expired,
    Deserted,
}

impl Table {
    /// A lobby with a fresh seed. The first member among `sitters` is its host.
    pub fn new(
        server: ServerId,
        channel: ChannelId,
        language: Language,
        terms: Terms,
        sitters: Vec<Sitter>,
        now: Now,
    ) -> Self {
        let seed = Seed::fresh();
        let mut top = Tabletop {
            id: TableId(0),
            server,
            channel,
            language,
            terms,
            stage: Stage::Lobby,
            host: sitters.iter().filter(|sitter| sitter.ready).find_map(Sitter::id),
            sitters,
            commitment: seed.commitment(),
            opening: None,
            moves: Vec::new(),
            to_move: None,
            timer: Timer::default(),
            ending: None,
            void: false,
            rematch_of: None,
            tournament: None,
            wants_thread: false,
            updated_at: now.wall,
            version: 0,
            ping: None,
            ping_version: 0,
            shown: Shown::default(),
        };
        top.restart_clock(now);
        if top.is_invitation() {
            top.set_ping(Some(Ping::Invitation));
        }
        Self { top, seed, hand: None }
    }

    /// Closes a table that has not begun.
    pub fn cancel(&mut self, why: Cancellation) {
        self.hand = None;
        self.close(Stage::Cancelled, why.to_string());
    }

    /// Takes a player out of a lobby. The host's role passes to whoever joined next.
    pub fn unseat(&mut self, player: Player, now: Now) {
        if let Some(index) = self.sitters.iter().rposition(|sitter| sitter.player == player) {
            self.sitters.remove(index);
        }
        let host = self.host.filter(|&host| self.seats(host)).or(self.members().next());
        self.host = host;
        self.restart_clock(now);
        if self.host.is_none() {
            self.cancel(Cancellation::Deserted);
        }
    }
}

impl Tabletop {
    /// Whether this is a lobby that waits for particular members: a challenge or a rematch.
    pub fn is_invitation(&self) -> bool {
        self.stage == Stage::Lobby && self.sitters.iter().any(|sitter| !sitter.ready)
    }

    /// Whether this is a lobby that anybody may join.
    pub fn is_open_lobby(&self) -> bool {
        self.stage == Stage::Lobby && !self.is_invitation()
    }

    /// Whether this is an invitation that waits for `member`.
    pub fn invites(&self, member: MemberId) -> bool {
        self.stage == Stage::Lobby && self.sitter(member).is_some_and(|sitter| !sitter.ready)
    }

    /// Whether the game is for a fixed number, and so begins as soon as they are there.
    pub fn begins_when_full(&self) -> bool {
        let players = self.terms.kind.players();
        players.start() == players.end()
    }

    pub fn is_full(&self) -> bool {
        self.sitters.len() >= *self.terms.kind.players().end()
    }

    /// Whether the result is to change ratings.
    pub fn is_rated(&self) -> bool {
        self.terms.rated && !self.void && !self.has_computer()
    }

    pub fn allows_hints(&self) -> bool {
        !self.is_rated() && self.tournament.is_none()
    }

    /// Moves the table to a channel that its players have yet to find, so the mover's time starts again.
    pub fn rehouse(&mut self, channel: ChannelId, now: Now) {
        self.channel = channel;
        self.timer.set_locked(false, now);
        self.restart_clock(now);
        self.set_ping(Some(Ping::Gather));
    }

    /// Adds a player to a lobby.
    pub fn seat(&mut self, sitter: Sitter, now: Now) {
        self.sitters.push(sitter);
        self.restart_clock(now);
    }

    /// Notes that an invited member agrees to play.
    pub fn accept(&mut self, member: MemberId) {
        if let Some(sitter) = self.sitter_mut(member) {
            (sitter.ready, sitter.sitting) = (true, true);
        }
    }

    /// The players of a rematch that `member` asks for, with the score so far.
    pub fn rematch_sitters(&self, member: MemberId) -> Vec<Sitter> {
        let again = |old: &Sitter| {
            let series = old.series + u32::from(old.finish == Some(Finish::Win) && !self.void);
            let sitter =
                Sitter { series, wants_notifications: old.wants_notifications, ..Sitter::new(old.player, &old.name) };
            if old.id().is_some_and(|id| id != member) { sitter.invited() } else { sitter }
        };
        self.sitters.iter().map(again).collect()
    }

    pub(super) fn close(&mut self, stage: Stage, ending: String) {
        (self.stage, self.ending, self.to_move) = (stage, Some(ending), None);
        (self.timer, self.wants_thread) = (Timer::default(), false);
        self.sitters.iter_mut().for_each(|sitter| (sitter.sitting, sitter.offer) = (false, None));
        self.set_ping(None);
    }
}
