//! A game among people: its lobby, seats, clock, luck and result. Nothing here does I/O.

mod beast;
mod clock;
mod hare;
mod lobby;
mod luck;
mod opening;
mod play;
mod proof;
pub mod rating;
mod seats;

use std::ops::{Deref, DerefMut};

use menagerie_rules::Seat;

pub use clock::{Now, Pace, Timer};
pub use lobby::Cancellation;
pub use luck::Seed;
pub use opening::{First, Hand, Opening};
pub use play::{Playable, Played, Story};
pub use proof::verify;
pub use seats::{Finish, Offer, Player, Sitter};

use crate::delivery::Shown;
use crate::games::Kind;
use crate::ids::{ChannelId, MemberId, ServerId, TableId, TournamentId};
use crate::words::Language;

/// A table with its secrets. Views and computer players are handed only its [`Tabletop`].
pub struct Table {
    pub top: Tabletop,
    pub seed: Seed,
    /// The rock-paper-scissors hand that is in, while the other is not.
    pub hand: Option<Hand>,
}

impl Deref for Table {
    type Target = Tabletop;

    fn deref(&self) -> &Tabletop {
        &self.top
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Tabletop {
        &mut self.top
    }
}

/// All that anybody at a real table could see.
#[derive(Clone, Debug, PartialEq)]
pub struct Tabletop {
    /// Zero until the table is stored.
    pub id: TableId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The language of the public board.
    pub language: Language,
    pub terms: Terms,
    pub stage: Stage,
    pub host: Option<MemberId>,
    /// In the order of joining.
    pub sitters: Vec<Sitter>,
    /// The hash of the seed.
    pub commitment: String,
    pub opening: Option<Opening>,
    pub moves: Vec<Played>,
    pub to_move: Option<Seat>,
    pub timer: Timer,
    /// The name of the game's `Ending`, or of a [`Cancellation`].
    pub ending: Option<String>,
    /// Whether the result counts for nothing.
    pub void: bool,
    pub rematch_of: Option<TableId>,
    pub tournament: Option<TournamentId>,
    pub wants_thread: bool,
    pub updated_at: i64,
    /// Grows with every stored change.
    pub version: i64,
    pub ping: Option<Ping>,
    pub ping_version: i64,
    pub shown: Shown,
}

/// What the players agree to by sitting down.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub kind: Kind,
    /// The game's `Rules`, as in a record.
    pub rules: serde_json::Value,
    pub pace: Pace,
    pub first: First,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    /// Gathering players: open to anybody, or waiting for those invited.
    Lobby,
    /// Playing rock-paper-scissors for the first move.
    Hands,
    Running,
    Over,
    /// Closed before it began.
    Cancelled,
}

/// Why the awaited members are notified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Ping {
    Invitation,
    /// The game has a new home, and every player must be brought there.
    Gather,
    Turn,
    /// A turn of somebody who has just been here: worth a mention, but not a message of its own.
    Nearby,
    Reminder,
}

/// A stored game that cannot be replayed.
#[derive(Debug, thiserror::Error)]
#[error("game {0} is damaged: {1}")]
pub struct Damaged(TableId, String);

impl Tabletop {
    /// Whether the table is neither over nor cancelled.
    pub fn is_open(&self) -> bool {
        !matches!(self.stage, Stage::Over | Stage::Cancelled)
    }

    /// Replaces the notification that goes out with the change being made.
    pub fn set_ping(&mut self, ping: Option<Ping>) {
        (self.ping, self.ping_version) = (ping, self.version + 1);
    }

    fn damaged(&self, cause: impl ToString) -> Damaged {
        Damaged(self.id, cause.to_string())
    }
}
