//! How far a table has come.

use menagerie_rules::Seat;

use super::{Holds, Opening, Timer};
use crate::base::ids::MemberId;
use crate::base::kind::Ending;

/// It displays as the name under which it is stored.
#[derive(Clone, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    /// Gathering players: open to anybody, or waiting for those invited.
    Lobby {
        host: MemberId,
        timer: Timer,
    },
    /// Playing rock-paper-scissors for the first move.
    Hands {
        opening: Opening,
        timer: Timer,
    },
    Running {
        opening: Opening,
        to_move: Seat,
        timer: Timer,
    },
    /// A `void` result counts for nothing.
    Over {
        opening: Opening,
        ending: Ending,
        void: bool,
    },
    /// Closed before it began.
    Cancelled {
        why: Cancellation,
        void: bool,
    },
}

/// Why a table closed before it began. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cancellation {
    Cancelled,
    Declined,
    Withdrawn,
    Expired,
    Deserted,
}

impl Stage {
    /// Whether the table is neither over nor cancelled.
    pub fn is_open(&self) -> bool {
        self.timer().is_some()
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self, Self::Lobby { .. })
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Over { .. })
    }

    pub fn is_void(&self) -> bool {
        matches!(self, Self::Over { void: true, .. } | Self::Cancelled { void: true, .. })
    }

    /// What makes its clock stand still.
    pub fn holds(&self) -> Holds {
        self.timer().map(Timer::holds).unwrap_or_default()
    }

    /// By the players' agreement.
    pub fn is_paused(&self) -> bool {
        self.holds().paused_until.is_some()
    }

    /// Because its place is out of reach, as a locked thread is.
    pub fn is_locked(&self) -> bool {
        self.holds().locked
    }

    /// The stored name of how it ended, or of why it was cancelled.
    pub fn ending_name(&self) -> Option<String> {
        match self {
            Self::Over { ending, .. } => Some(ending.to_string()),
            Self::Cancelled { why, .. } => Some(why.to_string()),
            Self::Lobby { .. } | Self::Hands { .. } | Self::Running { .. } => None,
        }
    }

    pub fn host(&self) -> Option<MemberId> {
        if let Self::Lobby { host, .. } = *self { Some(host) } else { None }
    }

    pub fn to_move(&self) -> Option<Seat> {
        if let Self::Running { to_move, .. } = *self { Some(to_move) } else { None }
    }

    pub fn opening(&self) -> Option<&Opening> {
        match self {
            Self::Hands { opening, .. } | Self::Running { opening, .. } | Self::Over { opening, .. } => Some(opening),
            Self::Lobby { .. } | Self::Cancelled { .. } => None,
        }
    }

    pub fn timer(&self) -> Option<&Timer> {
        match self {
            Self::Lobby { timer, .. } | Self::Hands { timer, .. } | Self::Running { timer, .. } => Some(timer),
            Self::Over { .. } | Self::Cancelled { .. } => None,
        }
    }

    pub fn timer_mut(&mut self) -> Option<&mut Timer> {
        match self {
            Self::Lobby { timer, .. } | Self::Hands { timer, .. } | Self::Running { timer, .. } => Some(timer),
            Self::Over { .. } | Self::Cancelled { .. } => None,
        }
    }
}
